package link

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
		g := linkAll(zorbPaper("CVPR"), "", row)
		if w := g.Works[0]; w.Venue != "CVPR" || w.Year != 2018 || w.DOI != "10.1234/zorb" || len(g.Unmatched) > 0 {
			t.Errorf("%+v gives %+v, unmatched %v", row, w, g.Unmatched)
		}
		g = linkAll(zorbPaper(""), "", metadata.Row{Title: "Zorb nets", Venue: "ICML", Year: 2019}, row)
		if w := g.Works[0]; w.Venue != "ICML" || w.Year != 2019 || len(g.Disagreements) > 0 {
			t.Errorf("after a published row, %+v gives %+v, %q", row, w, g.Disagreements)
		}
		row.Year = 2016
		if w := linkAll(zorbPaper(""), "", row).Works[0]; w.Venue != "" || w.Year != 2016 {
			t.Errorf("with no publication known, %+v gives %+v", row, w)
		}
	}
}

func TestRowsThatDisagreeAreNamed(t *testing.T) {
	g := linkAll(zorbPaper(""), "",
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
	if w := linkAll(zorbPaper(""), "", row).Works[0]; !slices.Equal(w.Authors, row.Authors) {
		t.Errorf("got %q", w.Authors)
	}
	row.EtAl = true
	if w := linkAll(zorbPaper(""), "", row).Works[0]; !slices.Equal(w.Authors, []string{"Ada Zorb", "Invented Alpha"}) {
		t.Errorf("with et al., got %q", w.Authors)
	}
}

func TestCommentsAreNoPartOfNames(t *testing.T) {
	const doubt = "put a space after the # of a comment, or the new name in quotes"
	for line, want := range map[string]correction{
		"rename Quux => Flim # as in the paper": {name: "Quux", target: "Flim"},
		"ignore Junk\t# a => b":                 {name: "Junk"},
		"ignore Junk #":                         {name: "Junk"},
		"rename C# => #Params # why":            {name: "C#", target: "#Params"},
		`rename flux => "Top # of flux" # why`:  {name: "flux", target: "Top # of flux"},
		"rename Quux => Flim #why":              {name: "Quux", target: "Flim #why", problem: doubt},
		"rename Quux => # later":                {name: "Quux", problem: "write it as: rename NAME => OTHER"},
	} {
		if got := parseCorrections(line)[0]; got.name != want.name || got.target != want.target || got.problem != want.problem {
			t.Errorf("%q: got %+v", line, got)
		}
	}
}
