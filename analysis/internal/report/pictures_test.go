package report

import (
	"fmt"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/network"
)

func TestARoadmapDrawsTheArrowsBetweenItsMostUsedMethods(t *testing.T) {
	edges := []network.Edge{{Cluster: "small", From: "A", To: "B", FromYear: 2019, ToYear: 2020}}
	for i := range pictureArrows + 5 {
		name := fmt.Sprint("m", i)
		edges = append(edges, network.Edge{Cluster: "large", From: "Root", To: name, FromYear: 2019, ToYear: 2020, FromPapers: 99, ToPapers: i})
	}
	all, err := roadmaps(t.Context(), nil, edges)
	if err != nil || len(all) != 2 {
		t.Fatalf("got %d roadmaps, %v", len(all), err)
	}
	large, small := all[0], all[1]
	if len(large.Arrows) != pictureArrows || len(large.Boxes) != pictureArrows+1 {
		t.Errorf("got %d arrows and %d boxes", len(large.Arrows), len(large.Boxes))
	}
	for _, a := range large.Arrows {
		if e := edges[a.Edge]; e.Cluster != "large" || e.ToPapers < 5 || a.Line == "" {
			t.Errorf("%+v is drawn as %q", e, a.Line)
		}
	}
	if small.Cluster != "small" || small.Boxes[0].Name != "A" || small.Boxes[1].Name != "B" {
		t.Errorf("the small roadmap is %+v", small)
	}
}
