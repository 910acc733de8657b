package ask

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

func TestACollectionFindsCoUseAndSpread(t *testing.T) {
	const method, first, later, often, once, general = 0, 1, 2, 3, 4, 5
	c := &Collection{Markers: []Marker{
		method: {Kind: "method"}, general: {Kind: "dataset", Papers: 2, General: true},
		first: {Kind: "dataset", Papers: 4}, later: {Kind: "dataset", Papers: 2},
		often: {Kind: "dataset", Papers: 3}, once: {Kind: "dataset", Papers: 1},
	}}
	paper := func(year int, markers ...int32) {
		var uses sparse.Vector
		for _, m := range markers {
			uses = append(uses, sparse.Entry{At: m, Value: 1})
		}
		c.Papers, c.uses = append(c.Papers, LoadedPaper{Year: year}), append(c.uses, uses)
	}
	paper(2019, method, often, first)
	paper(2015, method, first, once)
	paper(2017, method, first, later, often, general)
	paper(2018, method, often, first)
	paper(0, method, later, general)
	c.users = sparse.Transpose(c.uses, len(c.Markers))

	with := []CoUse{{Marker: first, Papers: 4}, {Marker: often, Papers: 3}, {Marker: later, Papers: 2}, {Marker: once, Papers: 1}}
	// A paper with no year, and a dataset that is not effective, are in no ring.
	rings := []Ring{{Year: 2015, Count: 1, Datasets: []int{first}}, {Year: 2017, Count: 2, Datasets: []int{often}}}
	if diff := cmp.Diff(with, c.With(9)[method]) + cmp.Diff(with[:2], c.With(2)[method]) + cmp.Diff(rings, c.SpreadOf(method, 1)); diff != "" {
		t.Error(diff)
	}
}
