package report

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// What the report leaves out, to stay a file that a browser opens quickly.
const (
	completeUpTo    = 2000   // papers; beyond these it holds only the markers that two papers use, and its details lie in a folder
	smallCorpus     = 500    // papers; up to here "Used with" also lists what a single paper uses with a marker
	reportMarkers   = 80_000 // in a report that is not complete; keeps the page under 40 MB
	reportAliases   = 6      // what fits a line under the marker's name
	littleUsed      = 10     // papers; in a large corpus, a marker with fewer keeps only its first candidates
	firstCandidates = 2      // the origin, and the rival that says how sure it is
)

const (
	usedWith = 10 // how many markers a marker's view lists under "Used with"
	// In a large corpus, most markers have two or three users, and their lists would fill the page. So a list
	// leaves out what only one paper uses with the marker, and is at most a little longer than its users are many.
	leastShared  = 2
	beyondUsers  = 2
	ringDatasets = 6 // the places for names on a ring
)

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

// readCollection reads the papers, and the markers that the page has room for.
func (r *Report) readCollection(ctx context.Context) (err error) {
	least, limit := ask.EffectivePapers, reportMarkers
	if r.Page.Complete {
		least, limit = 0, math.MaxInt32
	}
	if r.all, err = r.askKeeping().Collection(ctx, least, limit); err == nil {
		r.places = r.all.Places
	}
	return err
}

// addMarkers fills what the search finds: the markers.
func (r *Report) addMarkers(context.Context) error {
	works := newNumbering()
	for place, with := range r.all.With(usedWith) {
		m := shownMarker(r.all.Markers[place], works, r.Page.Complete)
		if m.With = with; r.Page.Size.Papers > smallCorpus {
			m.With = worthRoom(with, m.Papers)
		}
		if m.Kind == methodKind && !m.General && marker.Sure(m.Status) {
			m.Rings = r.all.SpreadOf(place, ringDatasets)
		}
		r.Page.Markers = append(r.Page.Markers, m)
	}
	r.workIDs = works.ids
	return nil
}

// worthRoom shortens the list of a marker that has so many users.
func worthRoom(with []ask.CoUse, users int) []ask.CoUse {
	with = slices.DeleteFunc(with, func(other ask.CoUse) bool { return other.Papers < leastShared })
	return with[:min(len(with), users+beyondUsers)]
}

// shownMarker returns a marker as the page has it, and numbers the works that it names.
func shownMarker(s ask.Marker, works *numbering, complete bool) Marker {
	ownSpelling := names.Fold(s.Name) // the page folds the name itself
	m := Marker{
		Key: s.Key, Name: s.Name, Kind: s.Kind, Status: s.Status, Cluster: s.Cluster,
		Papers: s.Papers, Votes: s.Votes, Traced: s.Traced, General: s.General,
		Aliases: s.Aliases[:min(len(s.Aliases), reportAliases)],
		Lookup:  slices.DeleteFunc(strings.Fields(s.Lookup), func(spelling string) bool { return spelling == ownSpelling }),
	}
	for i, year := range s.Years {
		m.Years = append(m.Years, ask.YearCount{Year: year, Papers: s.PapersByYear[i]})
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
