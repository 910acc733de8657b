package cluster

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

func TestAHeavyStrayLeavesThoughItDrawsTheCentre(t *testing.T) {
	g, items := blocks(4, 1, 900)
	g.leastFit, g.leastKinship = 0.5, 0.2
	group := items[:5]
	if !slices.Contains(slices.Concat(g.fitting([][]int{group})...), 4) {
		t.Fatal("the stray does not even fit the centre")
	}
	check(t, "groups", g.withoutStrays([][]int{group}), "[[0 1 2 3]]")
}

func TestOutsidersThatAreAkinGetGroupsOfTheirOwn(t *testing.T) {
	g, items := blocks(8, 1, 1)
	g.leastFit, g.leastKinship = 0.5, 0.2
	g.rows = append(g.rows, sparse.Vector{{At: 9, Value: 1}})
	g.weight = func(int) float64 { return 1 }
	check(t, "groups", sorted(g.smallFamilies(append(items, 16))), [][]int{items[:8], items[8:]})
}

func TestAMethodIsLikeItsParentAndItsSiblings(t *testing.T) {
	c := corpus{markers: []Marker{{Key: "a"}, {Key: "b", Parents: []string{"a"}}, {Key: "c", Parents: []string{"a"}}, {Key: "d"}}}
	rows := c.descent([]int{0, 1, 2, 3})
	for other, alike := range map[int]bool{0: true, 2: true, 3: false} {
		check(t, c.markers[other].Key, rows[1].Dot(rows[other].Map()) > 0.9, alike)
	}
}
