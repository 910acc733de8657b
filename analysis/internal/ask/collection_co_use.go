package ask

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

// CoUse is another marker, and how many papers use both.
type CoUse struct{ Marker, Papers int }

// With returns for each marker at most so many of the names that it is most used with.
func (c *Collection) With(most int) [][]CoUse {
	named := make([]sparse.Vector, len(c.uses))
	for i, own := range c.uses {
		named[i] = slices.DeleteFunc(slices.Clone(own), func(e sparse.Entry) bool { return c.Markers[e.At].General })
	}
	all := make([][]CoUse, len(c.Markers))
	for i, shared := range sparse.Multiply(c.users, named, most+1) { // a name is itself among them
		for _, other := range shared {
			if int(other.At) != i && len(all[i]) < most {
				all[i] = append(all[i], CoUse{Marker: int(other.At), Papers: int(other.Value)})
			}
		}
	}
	return all
}

// Ring holds the datasets that a method first met in a year.
type Ring struct {
	Year, Count int
	Datasets    []int // the most used of them
}

// SpreadOf returns the effective datasets that a method first met in each year, and names at most so many in each.
func (c *Collection) SpreadOf(method, named int) (rings []Ring) {
	type meeting struct{ year, dataset, papers int } // the first year, and how many papers ever use both
	met := map[int32]meeting{}
	for _, user := range c.users[method] {
		year := c.Papers[user.At].Year
		for _, use := range c.uses[user.At] {
			if m := &c.Markers[use.At]; year > 0 && m.Kind == datasetKind && m.Papers >= EffectivePapers && !m.General {
				before := met[use.At]
				met[use.At] = meeting{year: min(year, cmp.Or(before.year, year)), dataset: int(use.At), papers: before.papers + 1}
			}
		}
	}
	inOrder := func(a, b meeting) int { return cmp.Or(a.year-b.year, b.papers-a.papers, a.dataset-b.dataset) }
	for _, m := range slices.SortedFunc(maps.Values(met), inOrder) {
		if len(rings) == 0 || rings[len(rings)-1].Year != m.year {
			rings = append(rings, Ring{Year: m.year})
		}
		ring := &rings[len(rings)-1]
		if ring.Count++; len(ring.Datasets) < named {
			ring.Datasets = append(ring.Datasets, m.dataset)
		}
	}
	return rings
}

// sceneUsesOfKind is how many markers of one kind a scene's card lists.
const sceneUsesOfKind = 10

// AddUses gives each scene cluster the effective markers that most of its papers use.
func (c *Collection) AddUses(scenes []Scene) {
	papers := map[string]sparse.Vector{} // by scene
	for i, p := range c.Papers {
		papers[p.Scene] = append(papers[p.Scene], sparse.Entry{At: int32(i), Value: 1})
	}
	members := make([]sparse.Vector, len(scenes))
	for i, s := range scenes {
		members[i] = papers[s.ID]
	}
	for i, used := range sparse.Multiply(members, c.uses, len(c.Markers)) {
		used = slices.DeleteFunc(used, func(e sparse.Entry) bool { return c.Markers[e.At].Papers < EffectivePapers || c.Markers[e.At].General })
		slices.SortFunc(used, func(a, b sparse.Entry) int {
			x, y := &c.Markers[a.At], &c.Markers[b.At]
			return cmp.Or(strings.Compare(x.Kind, y.Kind), cmp.Compare(b.Value, a.Value), strings.Compare(x.Name, y.Name), int(a.At-b.At))
		})
		taken := map[string]int{} // by kind
		for _, e := range used {
			if m := &c.Markers[e.At]; taken[m.Kind] < sceneUsesOfKind {
				taken[m.Kind]++
				scenes[i].Uses = append(scenes[i].Uses, SceneUse{Key: m.Key, Papers: int(e.Value)})
			}
		}
	}
}
