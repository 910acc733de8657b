package tei

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func TestAddresses(t *testing.T) {
	d := file{
		abstract: `<p>Code: <ref type="url">https://github. com/ada/kite</ref></p>`,
		body:     `<div><p>Kites fly.</p></div><note place="foot">See https://zorb.example/ for more.</note>`,
	}.read(t)
	equal(t, "addresses", d.Addresses, []doc.Address{
		{URL: "https://github.com/ada/kite", Before: "Code:", Front: true},
		{URL: "https://zorb.example", Before: "See", After: "for more.", Footnote: true},
	})
}
