package cluster

import (
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
)

func TestASceneIsNamedByWhatMostOfItsPapersShare(t *testing.T) {
	markers := []Marker{
		{Name: "A", Kind: marker.Dataset}, {Name: "B", Kind: marker.Dataset}, {Name: "C", Kind: marker.Dataset},
		{Name: "D", Kind: marker.Dataset}, {Name: "sorting", Kind: marker.Task}, {Name: "egg sorting", Kind: marker.Task},
	}
	a, b, ab, none := vector(1), vector(0, 1), vector(1, 1), vector()
	sorts, sortsEggs := vector(1, 0, 0, 0, 1), vector(1, 0, 0, 0, 0, 1)
	for _, c := range []struct {
		want   string
		uses   []sparse.Vector
		titles []string
	}{
		{want: "egg sorting (A)", uses: []sparse.Vector{sortsEggs, sortsEggs, sortsEggs}},
		{want: "sorting (A)", uses: []sparse.Vector{sorts, sortsEggs, a}},
		{want: "A", uses: []sparse.Vector{sorts, sorts, a, a}},
		{want: "sorting (A)", uses: []sparse.Vector{sorts, a, a}, titles: []string{"", "Sorting at Speed"}},
		{want: "A, B", uses: []sparse.Vector{ab, ab, a}},
		{want: "A, C", uses: []sparse.Vector{ab, ab, vector(0, 0, 1), none}},
		{want: "A, B, C and others", uses: []sparse.Vector{a, b, vector(0, 0, 1), vector(0, 0, 0, 1), none, none}},
		{want: "EEG headsets (A)", uses: []sparse.Vector{sorts, a, a, a}, titles: []string{
			"On EEG Headsets", "Cheap EEG Headsets for All", "A STUDY OF EEG HEADSETS: PART 1",
		}},
	} {
		all := corpus{markers: markers}
		var papers sparse.Vector
		for i, uses := range c.uses {
			all.papers = append(all.papers, Paper{Uses: uses})
			papers = append(papers, sparse.Entry{At: int32(i)})
		}
		for i, title := range c.titles {
			all.papers[i].Title = title
		}
		clusters := []*Cluster{{}}
		all.nameScenes(clusters, []sparse.Vector{papers}, [][]int32{{0, 1, 2, 3}})
		check(t, "name", clusters[0].Name, c.want)
	}
}

func TestNoTwoScenesShareAName(t *testing.T) {
	c := corpus{markers: []Marker{{Name: "A", Kind: marker.Dataset}, {Name: "B", Kind: marker.Dataset}}}
	for range 4 {
		c.papers = append(c.papers, Paper{Uses: vector(1)})
	}
	clusters := []*Cluster{{}, {}, {}}
	c.nameScenes(clusters, []sparse.Vector{vector(1), vector(0, 1, 1), vector(0, 0, 0, 1)}, [][]int32{{0, 1}, {0, 1}, {0}})
	check(t, "names", []string{clusters[0].Name, clusters[1].Name, clusters[2].Name}, "[A, B A A 2]")
}

func TestASceneIsCalledAfterAMetricThatItsPapersUse(t *testing.T) {
	c := corpus{markers: []Marker{{Name: "famous", Papers: 99}, {Name: "rare"}, {Name: "usual"}, {Name: "of another group"}}}
	metrics := []sparse.Vector{vector(1), vector(0, 9, 1, 1), vector(0, 0, 1, 1), vector(0, 0, 0, 1)}
	check(t, "metric", c.mainMetric(scene{}, vector(0, 1, 1, 1), metrics, []int32{0, 0, 0, 1}).Name, "usual")
}
