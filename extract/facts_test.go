package extract

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func TestANoteMayStateVenueAndYear(t *testing.T) {
	const note = "Proceedings of CVPR 2031 "
	stated, unstated := Header{Year: 2031, Venue: "CVPR"}, Header{Year: 2030}
	for text, want := range map[string]Header{
		note: stated,
		note + strings.Repeat("x", 300-len(note)): stated,
		note + strings.Repeat("x", 301-len(note)): unstated,
		"Proceedings of CVPR":                     unstated,
		"Copyright 2031":                          unstated,
		"Under review at CVPR 2031":               unstated,
		"Submitted to CVPR 2031":                  unstated,
		"An earlier version was at CVPR 2031":     unstated,
	} {
		if got := headerOf(&doc.Document{Year: 2030, Notes: []string{text}}); got != want {
			t.Errorf("%.50q: got %+v, want %+v", text, got, want)
		}
	}
	if got := headerOf(&doc.Document{Notes: []string{note, "ICML 2032"}}); got != stated {
		t.Errorf("the first note should count: got %+v", got)
	}
	if got := headerOf(&doc.Document{Venue: "ICML", Notes: []string{note}}); got != (Header{Venue: "ICML"}) {
		t.Errorf("the header's own venue should count: got %+v", got)
	}
}

func TestAFileNameOutranksTheHeader(t *testing.T) {
	header := Header{Year: 2031, Venue: "CVPR", ArXiv: "3001.00001"}
	for _, c := range []struct {
		file         string
		header, want Header
	}{
		{file: "a.pdf", header: header, want: header},
		{file: "P19-9999.pdf", header: header, want: Header{Year: 2019, Venue: "ACL", ArXiv: "3001.00001"}},
		{file: "2901.00002.pdf", header: header, want: Header{Year: 2031, Venue: "CVPR", ArXiv: "2901.00002"}},
		{file: "2901.00002.pdf", want: Header{Year: 2029, ArXiv: "2901.00002"}},
	} {
		p := Paper{Header: c.header}
		p.Rename(c.file)
		if got := (Header{Year: p.Year, Venue: p.Venue, ArXiv: p.ArXiv}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.file, got, c.want)
		}
	}
}
