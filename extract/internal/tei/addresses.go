package tei

import (
	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/extract/internal/address"
	"github.com/markergraph/markergraph/extract/internal/doc"
)

// readAddresses returns the addresses in the abstract, the paragraphs and the footnotes.
func readAddresses(root *etree.Element) (all []doc.Address) {
	for _, place := range []struct {
		path            string
		front, footnote bool
	}{
		{path: "teiHeader/profileDesc/abstract//p", front: true},
		{path: "text/body/div/p"},
		{path: "text/back/div/div/p"},
		{path: "text/body/note", footnote: true},
	} {
		for _, e := range root.FindElements(place.path) {
			for _, a := range address.InProse(content(e)) {
				a.Front, a.Footnote = place.front, place.footnote
				all = append(all, a)
			}
		}
	}
	return all
}
