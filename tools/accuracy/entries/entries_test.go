package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

func TestASeedDrawsTheSameWorksOfAnAtlas(t *testing.T) {
	entries, err := readEntries("../../../analysis/internal/atlas/builtin.atlas")
	if err != nil {
		t.Fatal(err)
	}
	drawn := draw(entries, 5, 1)
	if len(drawn) != 5 || drawn[0].Title == "" || !cmp.Equal(drawn, draw(entries, 5, 1)) || cmp.Equal(drawn, draw(entries, 5, 2)) {
		t.Errorf("got %+v", drawn)
	}
}

func TestAnEntryStandsAboveItsSources(t *testing.T) {
	usual := bib.Entry{Title: "Zorb-Net", Authors: []string{"A Doe"}, Year: 2020}
	s := newSearch([]bib.Entry{{Title: "ZorbNet"}})
	s.add(bibliography{Entry: bib.Entry{Title: "ZORBNET"}, File: "/a.pdf", Reader: "builtin", References: []bib.Entry{{Title: "Kites"}}})
	s.add(bibliography{File: "/b.xml", Reader: "grobid", References: []bib.Entry{{Title: "Zorbnet", Venue: "ICML"}, usual, usual}})
	const want = `   first page: "ZORBNET" <- "a.pdf" by builtin
   2 cite: "Zorb-Net | A Doe | 2020" <- "b.xml" by grobid
   and 1 rarer ones
`
	if diff := cmp.Diff(want, s.found[0].text(1)); diff != "" {
		t.Error(diff)
	}
}
