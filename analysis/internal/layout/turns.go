package layout

import (
	"cmp"
	"math"
	"slices"
)

const (
	// steepRise is how far across a step must go for its middle to lie along those of its neighbours.
	steepRise = 40
	// turnSpread is the share of a gap over which turns are spread.
	turnSpread = 0.5
)

// turns returns where each step turns, as a share of its gap. Steep steps from different slots would all turn in the middle, and merge.
// So the slot that lies furthest ahead, on the side that they go to, turns first.
func (g *grid) turns() map[Edge]float64 {
	type bundle struct{ layer, side int }
	turns, bundles := map[Edge]float64{}, map[bundle][]Edge{}
	for _, step := range g.steps() {
		from, to := g.slots[step.From], g.slots[step.To]
		turns[step] = 0.5
		b := bundle{layer: from.layer, side: cmp.Compare(to.centre, from.centre)}
		bundles[b] = append(bundles[b], step)
	}
	for b, steps := range bundles {
		behind := func(step Edge) float64 { return -float64(b.side) * g.slots[step.From].centre }
		var starts []float64 // of the steep steps
		for _, step := range steps {
			if math.Abs(g.slots[step.To].centre-g.slots[step.From].centre) >= steepRise {
				starts = append(starts, behind(step))
			}
		}
		slices.Sort(starts)
		starts = slices.Compact(starts)
		for _, step := range steps {
			if place := slices.Index(starts, behind(step)); place >= 0 && len(starts) > 1 {
				turns[step] += turnSpread * (float64(place)/float64(len(starts)-1) - 0.5)
			}
		}
	}
	return turns
}
