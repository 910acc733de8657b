package edges

import (
	"testing"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func linkNames(papers ...*invent.Paper) ([]*works.Work, markers.Result) {
	catalog, collector := works.NewCatalog(), markers.NewCollector()
	for _, p := range papers {
		references := works.Summarise(&p.Paper)
		collector.Add(catalog.Add(references), markers.Summarise(&p.Paper, references))
	}
	all := catalog.Resolve(nil).Works
	return all, collector.Link(all, nil)
}

func ballots(papers ...*invent.Paper) map[string]int64 {
	all, linked := linkNames(papers...)
	SetBallots(all, linked, 1)
	byName := map[string]int64{}
	for _, m := range linked.Markers {
		byName[m.Name] = m.Ballot
	}
	return byName
}

func TestABallotChangesWithItsOwnVotesAndTheYearsOfItsCandidates(t *testing.T) {
	zorb := func(year int) *invent.Paper {
		return invent.New("A first account of counting boats", "Ames", year, "", "")
	}
	quux := invent.New("Sorting letters without any labels", "Bell", 2016, "", "")
	user := func(origin *invent.Paper) *invent.Paper {
		return invent.New("A use of three methods", "Cole", 2019, "", "").
			Uses("method", "ZorbNet", origin).Uses("method", "QuuxNet", quux).Uses("method", "FluxNet")
	}
	first := ballots(user(zorb(2015)))
	if first["ZorbNet"] == 0 || first["FluxNet"] != 0 {
		t.Errorf("only a marker with a candidate has a ballot: %v", first)
	}
	voter := invent.New("Another use of one of them", "Dunn", 2020, "", "").Uses("method", "ZorbNet", zorb(2015))
	for change, now := range map[string]map[string]int64{"a vote": ballots(user(zorb(2015)), voter), "a year": ballots(user(zorb(2014)))} {
		if now["ZorbNet"] == first["ZorbNet"] || now["QuuxNet"] != first["QuuxNet"] {
			t.Errorf("after %s: %v, and before: %v", change, now, first)
		}
	}
}
