package atlas

import (
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

func TestNoIdentifierStandsOnTwoWorksOfTheBuiltInAtlas(t *testing.T) {
	a, err := Open("")
	if err != nil {
		t.Fatal(err)
	}
	owners := map[string]*bib.Entry{}
	for line := range a.lines {
		senses := a.senses([]int32{int32(line)})
		if len(senses) == 0 || senses[0].Origin == nil {
			continue
		}
		work := senses[0].Origin
		for _, id := range []string{work.DOI, work.ArXiv} {
			if other := owners[id]; other != nil && id != "" {
				t.Errorf("%s stands on %q and on %q", id, other.Title, work.Title)
			}
			owners[id] = work
		}
	}
	if len(owners) < 1000 {
		t.Errorf("only %d identifiers were read", len(owners))
	}
}
