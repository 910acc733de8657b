package analysis

import (
	"context"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/text/names"
)

// What the report leaves out, to stay a file that a browser opens quickly.
const (
	smallCorpus     = 500    // papers; up to here it holds every marker, and beyond only those that two papers use
	effectivePapers = 2      // a name that so many papers use is effective
	reportMarkers   = 80_000 // keeps the page under 40 MB
	reportAliases   = 6      // what fits a line under the marker's name
	littleUsed      = 10     // papers; in a large corpus, a marker with fewer keeps only its first candidates
	firstCandidates = 2      // the origin, and the rival that says how sure it is
)

// storedMarker is a row of report/markers.
type storedMarker struct {
	Key, Name, Kind, Status, Cluster string
	Papers, Votes                    int
	Traced, General                  bool
	Aliases                          []string
	Lookup                           string // its folded spellings, with spaces between
	Years, PapersByYear              []int
	Candidates                       []string // ids of works, the best first
	CandidateVotes                   []int
}

// numbering gives each id a place in a list, in the order in which they come.
type numbering struct {
	ids    []string
	places map[string]int
}

func newNumbering() *numbering { return &numbering{places: map[string]int{}} }

func (n *numbering) place(id string) int {
	if _, seen := n.places[id]; !seen {
		n.places[id] = len(n.ids)
		n.ids = append(n.ids, id)
	}
	return n.places[id]
}

// addMarkers fills what the search finds: the markers, and the works that they name.
func (r *reporter) addMarkers(ctx context.Context) error {
	db, small := r.ask.db(), r.page.Size.Papers <= smallCorpus
	least := effectivePapers
	if small {
		least = 0
	}
	markers, works := newNumbering(), newNumbering()
	err := neo.Each(ctx, db, "report/markers", neo.Params{"least": least, "limit": reportMarkers}, func(s storedMarker) {
		markers.place(s.Key)
		r.page.Markers = append(r.page.Markers, s.shown(works, small))
	})
	if err != nil {
		return err
	}
	papers, err := readUsers(ctx, db, markers.places, least)
	if err != nil {
		return err
	}
	r.page.ByYear = papersByYear(papers)
	addCoUse(r.page.Markers, papers, small)
	type quote struct{ Key, Paper, Sentence string }
	err = neo.Each(ctx, db, "report/evidence", neo.Params{"keys": markers.ids}, func(q quote) {
		m := &r.page.Markers[markers.places[q.Key]]
		m.Evidence = append(m.Evidence, report.Quote{Sentence: q.Sentence, Work: works.place(q.Paper)})
	})
	if err != nil {
		return err
	}
	r.page.Works, err = neo.All[report.Work](ctx, db, "report/works", neo.Params{"ids": works.ids})
	return err
}

// shown returns a marker as the page has it, and numbers the works that it names.
func (s storedMarker) shown(works *numbering, small bool) report.Marker {
	ownSpelling := names.Fold(s.Name) // the page folds the name itself
	m := report.Marker{
		Key: s.Key, Name: s.Name, Kind: s.Kind, Status: s.Status, Cluster: s.Cluster,
		Papers: s.Papers, Votes: s.Votes, Traced: s.Traced, General: s.General,
		Aliases: s.Aliases[:min(len(s.Aliases), reportAliases)],
		Lookup:  slices.DeleteFunc(strings.Fields(s.Lookup), func(spelling string) bool { return spelling == ownSpelling }),
	}
	for i, year := range s.Years {
		m.Years = append(m.Years, report.YearCount{Year: year, Papers: s.PapersByYear[i]})
	}
	candidates := s.Candidates
	if !small && s.Papers < littleUsed {
		candidates = candidates[:min(len(candidates), firstCandidates)]
	}
	for i, id := range candidates {
		m.Candidates = append(m.Candidates, report.Candidate{Work: works.place(id), Votes: s.CandidateVotes[i]})
	}
	return m
}
