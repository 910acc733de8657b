package ask

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/usage"
	"github.com/markergraph/markergraph/internal/neo"
)

// useIndex says which paper uses which of the markers that two papers use. Questions count in it where a filter chooses the papers:
// the database would take seconds to follow the millions of USES of a large collection.
type useIndex struct {
	Papers  []indexedPaper
	Markers []indexedMarker // by name and key
}

// indexedPaper is a row of ask/indexed_papers, with its uses.
type indexedPaper struct {
	ID   string
	Year int // 0 if unknown

	uses []indexedUse
}

// indexedMarker is a row of ask/indexed_markers.
type indexedMarker struct {
	Key, Name, Kind, Type string
	Papers                int
	General               bool
	Origin, Status        string
}

type indexedUse struct {
	marker   int32 // its place
	compared bool
	baseline bool // the paper compares with it, and neither claims it nor is its origin
}

// keptIndex is made by each report, so a question only loads it.
var keptIndex = neo.Derived[bool, *useIndex]{
	Name: "index", Saved: true, Reads: []*neo.Layer{neo.Origins},
	Read: func(ctx context.Context, db *neo.DB, _ bool) (_ *useIndex, err error) {
		x := &useIndex{}
		if x.Markers, err = neo.All[indexedMarker](ctx, db, "ask/indexed_markers", nil); err != nil {
			return nil, err
		}
		slices.SortFunc(x.Markers, func(a, b indexedMarker) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key)) })
		if x.Papers, err = neo.All[indexedPaper](ctx, db, "ask/indexed_papers", nil); err != nil {
			return nil, err
		}
		return x, x.readUses(ctx, db)
	},
}

func (x *useIndex) readUses(ctx context.Context, db *neo.DB) error {
	ids, places := make([]string, len(x.Papers)), make(map[string]int32, len(x.Markers))
	for i, p := range x.Papers {
		ids[i] = p.ID
	}
	for i, m := range x.Markers {
		places[m.Key] = int32(i)
	}
	used, err := usage.Of(ctx, db, ids)
	for i, p := range used {
		own := make([]indexedUse, 0, len(p.Uses))
		for _, u := range p.Uses {
			if at, indexed := places[u.Key]; indexed {
				own = append(own, indexedUse{marker: at, compared: u.Compared, baseline: u.Baseline && x.Markers[at].Origin != ids[i]})
			}
		}
		x.Papers[i].uses = own
	}
	return err
}

func (q Questions) useIndex(ctx context.Context) (*useIndex, error) {
	return keptIndex.Now(ctx, q.db(), true)
}

// chosen yields the papers that a question's years and filter let through.
func (x *useIndex) chosen(q Questions) iter.Seq[*indexedPaper] {
	var ids map[string]bool
	if q.chosen != nil {
		ids = make(map[string]bool, len(q.chosen.ids))
		for _, id := range q.chosen.ids {
			ids[id] = true
		}
	}
	return func(yield func(*indexedPaper) bool) {
		for i := range x.Papers {
			if p := &x.Papers[i]; q.takesYear(p.Year) && (ids == nil || ids[p.ID]) && !yield(p) {
				return
			}
		}
	}
}

// count returns for each marker how many of some papers have a use of it that passes a test.
func (x *useIndex) count(papers iter.Seq[*indexedPaper], counts func(indexedUse) bool) []int {
	users := make([]int, len(x.Markers))
	for p := range papers {
		for _, u := range p.uses {
			if counts(u) {
				users[u.marker]++
			}
		}
	}
	return users
}

func anyUse(indexedUse) bool       { return true }
func asCompared(u indexedUse) bool { return u.compared }
func asBaseline(u indexedUse) bool { return u.baseline }

// mostUsed returns the places of the markers that have users and pass a test: those with most first, and equals by name.
func (x *useIndex) mostUsed(users []int, wanted func(*indexedMarker) bool) (places []int) {
	for at, n := range users {
		if n > 0 && wanted(&x.Markers[at]) {
			places = append(places, at)
		}
	}
	slices.SortFunc(places, func(a, b int) int { return cmp.Or(users[b]-users[a], a-b) })
	return places
}
