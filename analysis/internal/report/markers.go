package report

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/text/names"
)

// What the report leaves out, to stay a file that a browser opens quickly.
const (
	completeUpTo    = 2000   // papers; beyond these it holds only the markers that two papers use, and its details lie in a folder
	smallCorpus     = 500    // papers; up to here "Used with" also lists what a single paper uses with a marker
	effectivePapers = 2      // a name that so many papers use is effective
	reportMarkers   = 80_000 // in a report that is not complete; keeps the page under 40 MB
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

// find returns the place of an id, or Nowhere.
func (n *numbering) find(id string) int {
	if place, seen := n.places[id]; seen {
		return place
	}
	return Nowhere
}

// addMarkers fills what the search finds: the markers, and the works that they name.
func (r *Report) addMarkers(ctx context.Context) error {
	db, small := r.db(), r.Page.Size.Papers <= smallCorpus
	least, limit := effectivePapers, reportMarkers
	if r.Page.Complete {
		least, limit = 0, math.MaxInt32
	}
	markers, works := r.markers, newNumbering()
	err := neo.Each(ctx, db, "report/markers", neo.Params{"least": least, "limit": limit}, func(s storedMarker) {
		markers.place(s.Key)
		r.Page.Markers = append(r.Page.Markers, s.shown(works, r.Page.Complete))
	})
	if err != nil {
		return err
	}
	papers, err := readUsers(ctx, db, markers.places, least)
	if err != nil {
		return err
	}
	r.users, r.Page.ByYear = papers, papersByYear(papers)
	addCoUse(r.Page.Markers, papers, small)
	r.Page.Works, err = neo.All[Work](ctx, db, "report/works", neo.Params{"ids": works.ids})
	return err
}

// shown returns a marker as the page has it, and numbers the works that it names.
func (s storedMarker) shown(works *numbering, complete bool) Marker {
	ownSpelling := names.Fold(s.Name) // the page folds the name itself
	m := Marker{
		Key: s.Key, Name: s.Name, Kind: s.Kind, Status: s.Status, Cluster: s.Cluster,
		Papers: s.Papers, Votes: s.Votes, Traced: s.Traced, General: s.General,
		Aliases: s.Aliases[:min(len(s.Aliases), reportAliases)],
		Lookup:  slices.DeleteFunc(strings.Fields(s.Lookup), func(spelling string) bool { return spelling == ownSpelling }),
	}
	for i, year := range s.Years {
		m.Years = append(m.Years, YearCount{Year: year, Papers: s.PapersByYear[i]})
	}
	candidates := s.Candidates
	if !complete && s.Papers < littleUsed {
		candidates = candidates[:min(len(candidates), firstCandidates)]
	}
	for i, id := range candidates {
		m.Candidates = append(m.Candidates, Candidate{Work: works.place(id), Votes: s.CandidateVotes[i]})
	}
	return m
}
