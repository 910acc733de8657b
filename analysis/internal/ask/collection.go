package ask

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/analysis/internal/usage"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// Collection holds the loaded papers, the markers, and which paper uses which. It answers for all of them at once what
// With, SpreadOf and Paper ask the database for one, which would take too long to ask for each.
// It names papers and markers by their places in its lists.
type Collection struct {
	Papers  []LoadedPaper // the latest first
	Markers []Marker      // the most used first

	Places
	digests []stage.Digest  // of the markers
	uses    []sparse.Vector // for each paper, its markers
	users   []sparse.Vector // for each marker, its papers
}

// Places finds papers by their ids, and markers by their keys, in the lists of a Collection.
type Places struct{ OfPapers, OfMarkers map[string]int }

// Nowhere is the place of a paper or a marker that a Collection does not hold.
const Nowhere = -1

// EffectivePapers is how many papers must use a name for it to be effective.
const EffectivePapers = 2

// LoadedPaper is a paper of a Collection. What is unknown is zero.
type LoadedPaper struct {
	ID, Title, Venue, Scene, Author, DOI, Arxiv, File, Hash, Country string
	Year                                                             int
	Institution, Sector                                              string // its first author's
	VenueCited                                                       bool   // only citing papers give its venue
}

// IsPDF reports whether it was read from a PDF, and so has pages.
func (p LoadedPaper) IsPDF() bool { return strings.EqualFold(filepath.Ext(p.File), ".pdf") }

// Marker is a marker of a Collection.
type Marker struct {
	Key, Name, Kind, Status, Cluster string
	Papers, Votes                    int
	Traced, General                  bool
	Aliases                          []string
	Lookup                           string // its folded spellings, with spaces between
	Years, PapersByYear              []int
	Candidates                       []string // ids of works, the best first
	CandidateVotes                   []int
}

// LoadedPapers returns all, the latest first.
func (q Questions) LoadedPapers(ctx context.Context) ([]LoadedPaper, error) {
	return neo.All[LoadedPaper](ctx, q.db(), "ask/all_papers", nil)
}

// IDsOf returns those of some papers, in their order.
func IDsOf(papers []LoadedPaper) []string {
	ids := make([]string, len(papers))
	for i, p := range papers {
		ids[i] = p.ID
	}
	return ids
}

// Collection reads all loaded papers, and the most used markers up to the limit, of those that so many papers use at least.
func (q Questions) Collection(ctx context.Context, leastPapers, limit int) (*Collection, error) {
	params := neo.Params{"least": leastPapers, "limit": limit}
	papers, err := q.LoadedPapers(ctx)
	if err != nil {
		return nil, err
	}
	c := &Collection{Papers: papers, Places: Places{OfPapers: map[string]int{}, OfMarkers: map[string]int{}}}
	if err := q.readMarkers(ctx, c, params); err != nil {
		return nil, err
	}
	for i, p := range papers {
		c.OfPapers[p.ID] = i
	}
	for i, m := range c.Markers {
		c.OfMarkers[m.Key] = i
	}
	return c, q.readUses(ctx, c)
}

func (q Questions) readUses(ctx context.Context, c *Collection) error {
	used, err := usage.Of(ctx, q.db(), IDsOf(c.Papers))
	c.uses = make([]sparse.Vector, len(c.Papers))
	for i, p := range used {
		for _, u := range p.Uses {
			if place, held := c.OfMarkers[u.Key]; held {
				c.uses[i] = append(c.uses[i], sparse.Entry{At: int32(place), Value: 1})
			}
		}
	}
	c.users = sparse.Transpose(c.uses, len(c.Markers))
	return err
}

var keptMarkers = keptQuery[Marker]{
	name: "ask/markers_by_key", list: "keys", owner: func(m Marker) string { return m.Key },
	rows: stage.Kept[[]Marker]{Name: "markers", Saved: true},
}

func (q Questions) readMarkers(ctx context.Context, c *Collection, params neo.Params) error {
	type lists struct {
		Keys, Clusters []string
		Digests        []int64
	}
	listed, err := neo.One[lists](ctx, q.db(), "ask/all_markers", params)
	if err != nil {
		return err
	}
	digests := make([]stage.Digest, len(listed.Digests))
	for i, digest := range listed.Digests {
		digests[i] = stage.Digest(digest)
	}
	rows, err := keptMarkers.of(ctx, q, listed.Keys, digests, nil)
	for i, own := range rows {
		for _, m := range own { // one, unless a run has changed the graph
			m.Cluster = listed.Clusters[i]
			c.Markers, c.digests = append(c.Markers, m), append(c.digests, digests[i])
		}
	}
	return err
}

// digestsOf returns those of some of its markers.
func (c *Collection) digestsOf(keys []string) []stage.Digest {
	digests := make([]stage.Digest, len(keys))
	for i, key := range keys {
		digests[i] = c.digests[c.OfMarkers[key]]
	}
	return digests
}

// PaperPlace returns the place of the paper with an id, or Nowhere.
func (c Places) PaperPlace(id string) int { return placeIn(c.OfPapers, id) }

// MarkerPlace returns the place of the marker with a key, or Nowhere.
func (c Places) MarkerPlace(key string) int { return placeIn(c.OfMarkers, key) }

func placeIn(places map[string]int, id string) int {
	if place, held := places[id]; held {
		return place
	}
	return Nowhere
}

// Work is a paper, loaded or only cited. What is unknown is zero.
type Work struct {
	Title              string
	Year               int
	Author, DOI, Arxiv string
	ID                 string // only if it is loaded
}

// Works returns the papers that have some ids, in that order.
func (q Questions) Works(ctx context.Context, ids []string) ([]Work, error) {
	return neo.All[Work](ctx, q.db(), "ask/works_by_id", neo.Params{"ids": ids})
}
