package ask

import (
	"cmp"
	"maps"
	"slices"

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
