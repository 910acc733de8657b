package consensus

import (
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

func TestAListEndsBeforeAMisreadName(t *testing.T) {
	for name, stays := range map[string]bool{
		"Bo M?ller": false, "Bo Mu¨ller": false, "Bo Roe-man": false, "Roe": false, "Bo Roe Roe": false, "Bo De": true,
		"Bo Roe K.-I. Team": false, "Kites: Bo Roe": false, "Bo Roevi’c": false, "Bo Roe-poeman": true,
		"Bo Müller": true, "Wei Wei": true, "Bo-wei Roe-Poe": true, "Bo O’Roe": true, "ZorbAI": true,
		"Kite Team": true, "Bo Roe-i-Poe": true,
	} {
		got := wholeAuthors(bib.Entry{Authors: []string{"Ada Doe", name, "Cy Poe"}})
		if got.EtAl == stays || len(got.Authors) != 1+2*oneIf(stays) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	if got := wholeAuthors(bib.Entry{Authors: []string{"Zorb"}}); len(got.Authors) != 1 {
		t.Errorf("a sole author of one word became %+v", got)
	}
}
