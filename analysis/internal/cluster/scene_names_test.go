package cluster

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
)

func TestASceneIsNamedByWhatMostOfItsPapersShare(t *testing.T) {
	var markers []Marker
	for _, name := range []string{"A", "B", "C", "D"} {
		markers = append(markers, Marker{Name: name, Kind: marker.Dataset})
	}
	a, b, ab, none := vector(1), vector(0, 1), vector(1, 1), vector()
	const detection, segmentation, qa = "object detection", "semantic segmentation", "question answering"
	for _, c := range []struct {
		want          string
		uses          []sparse.Vector // four papers that use A, if nil
		tasks, titles []string
	}{
		{want: "egg sorting (A)", tasks: []string{"egg sorting", "egg sorting", "egg sorting", detection}},
		{want: "semantic segmentation and object detection (A)", tasks: []string{detection, detection, segmentation, segmentation}},
		{want: "question answering (A)", tasks: []string{qa, "reading comprehension", "multi-hop question answering"}},
		{want: "reading comprehension (A)", tasks: []string{qa, "reading comprehension", "reading comprehension", "reading comprehension"}},
		{want: "object detection (A)", tasks: []string{detection, detection}, titles: []string{"", "", "Object Detection at Speed"}},
		{want: "A", tasks: []string{"classification", "classification", "classification"}},
		{want: "A", tasks: []string{detection, qa}},
		{want: "A, B", uses: []sparse.Vector{ab, ab, a}},
		{want: "A, C", uses: []sparse.Vector{ab, ab, vector(0, 0, 1), none}},
		{want: "A, B, C and others", uses: []sparse.Vector{a, b, vector(0, 0, 1), vector(0, 0, 0, 1), none, none}},
		{want: "EEG headsets (A)", titles: []string{"On EEG Headsets", "Cheap EEG Headsets for All", "A STUDY OF EEG HEADSETS: PART 1"}},
	} {
		if c.uses == nil {
			c.uses = []sparse.Vector{a, a, a, a}
		}
		all, unknown := corpus{markers: markers}, make([]string, len(c.uses))
		var papers sparse.Vector
		for i, uses := range c.uses {
			p := Paper{Uses: uses, Task: slices.Concat(c.tasks, unknown)[i], Title: slices.Concat(c.titles, unknown)[i]}
			all.papers, all.tasks = append(all.papers, p), append(all.tasks, p.aboutTasks())
			papers = append(papers, sparse.Entry{At: int32(i)})
		}
		clusters := []*Cluster{{}}
		all.nameScenes(clusters, []sparse.Vector{papers}, [][]int32{{0, 1, 2, 3}})
		check(t, "name", clusters[0].Name, c.want)
	}
}

func TestNoTwoScenesShareAName(t *testing.T) {
	c := corpus{markers: []Marker{{Name: "A", Kind: marker.Dataset}, {Name: "B", Kind: marker.Dataset}}}
	for range 4 {
		c.papers, c.tasks = append(c.papers, Paper{Uses: vector(1)}), append(c.tasks, nil)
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
