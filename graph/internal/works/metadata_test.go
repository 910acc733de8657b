package works

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func zorbPaper(venue string) []*invent.Paper {
	p := invent.New("Zorb nets", "Alpha", 2018, "US", venue)
	p.DOI, p.ArXiv = "10.1234/zorb", "1701.00001"
	return []*invent.Paper{p}
}

func TestAPreprintNeverOverridesThePublishedPaper(t *testing.T) {
	// The rows hold only what the first release stored.
	for _, row := range []metadata.Row{
		{Venue: "arXiv preprint arXiv:1701.00001", Year: 2017},
		{Title: "Zorb nets", Venue: "CoRR", Year: 2017},
		{DOI: "10.48550/arxiv.1701.00001", Year: 2017},
	} {
		g := resolve(zorbPaper("CVPR"), row)
		if w := g.Works[0]; w.Venue != "CVPR" || w.Year != 2018 || w.DOI != "10.1234/zorb" || len(g.Unmatched) > 0 {
			t.Errorf("%+v gives %+v, unmatched %v", row, w, g.Unmatched)
		}
		g = resolve(zorbPaper(""), metadata.Row{Title: "Zorb nets", Venue: "ICML", Year: 2019}, row)
		if w := g.Works[0]; w.Venue != "ICML" || w.Year != 2019 || len(g.Disagreements) > 0 {
			t.Errorf("after a published row, %+v gives %+v, %q", row, w, g.Disagreements)
		}
		row.Year = 2016
		if w := resolve(zorbPaper(""), row).Works[0]; w.Venue != "" || w.Year != 2016 {
			t.Errorf("with no publication known, %+v gives %+v", row, w)
		}
	}
}

func TestRowsThatDisagreeAreNamed(t *testing.T) {
	g := resolve(zorbPaper(""),
		metadata.Row{Where: "a.csv line 2", DOI: "10.1234/zorb", Year: 2017, Venue: "NIPS", Authors: []string{"A. Zorb"}, EtAl: true},
		metadata.Row{Where: "a.csv line 3", ArXiv: "1701.00001", Year: 2019, Countries: []string{"DE"}},
		metadata.Row{Where: "b.bib line 1", Title: "Zorb nets", Year: 2019, Venue: "NeurIPS", Authors: []string{"Ada Zorb", "Bo Quux"}},
	)
	want := []string{`a.csv line 2 and b.bib line 1 disagree about the year of "Zorb nets": "2017" and "2019"; the second wins`}
	if !slices.Equal(g.Disagreements, want) || g.Works[0].Year != 2019 {
		t.Errorf("got %q, and the year %d", g.Disagreements, g.Works[0].Year)
	}
}

func TestAuthorsOverride(t *testing.T) {
	row := metadata.Row{Title: "Zorb nets", Authors: []string{"Ada Zorb"}}
	if w := resolve(zorbPaper(""), row).Works[0]; !slices.Equal(w.Authors, row.Authors) {
		t.Errorf("got %q", w.Authors)
	}
	row.EtAl = true
	if w := resolve(zorbPaper(""), row).Works[0]; !slices.Equal(w.Authors, []string{"Ada Zorb", "Invented Alpha"}) {
		t.Errorf("with et al., got %q", w.Authors)
	}
}

func TestMetadataOverrides(t *testing.T) {
	row := metadata.Row{Title: "zorb NETS", Year: 2019, Venue: "Advances in Neural Information Processing Systems", Countries: []string{"FR"}}
	g := resolve(zorbPaper("CVPR"), row, metadata.Row{DOI: "10.1/none"})
	if w := g.Works[0]; w.Year != 2019 || w.Venue != "NeurIPS" || w.Tier() != "A" || w.FirstCountry != "FR" || len(g.Unmatched) != 1 {
		t.Errorf("got %+v, unmatched %v", w, g.Unmatched)
	}
}

func TestARowIsAboutOnePaperUnlessItListsFiles(t *testing.T) {
	a, b := invent.New("Zorb", "Alpha", 2018, "", ""), invent.New("Zorb", "Beta", 2018, "", "")
	a.File, b.File = "/papers/a/main.pdf", "/papers/b/main.pdf"
	for _, c := range []struct {
		row     metadata.Row
		matches int
	}{
		{metadata.Row{Title: "Zorb"}, 0},
		{metadata.Row{Files: []string{"main.pdf"}}, 0},
		{metadata.Row{Files: []string{`.\a\main.pdf`}, Title: "Zorb"}, 1},
		{metadata.Row{Files: []string{"a/main.pdf", "b/main.pdf"}}, 2},
	} {
		c.row.Year = 2001
		g := resolve([]*invent.Paper{a, b}, c.row)
		matched := slices.DeleteFunc(g.Works, func(w *Work) bool { return w.Year != 2001 })
		if len(matched) != c.matches || (len(g.Unmatched) == 1) != (c.matches == 0) {
			t.Errorf("%+v matches %d", c.row, len(matched))
		}
	}
}
