package layout

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/graphviz"
)

// Graphviz straightens a step the more, the more it weighs. A long arrow is easiest to follow if it is straight.
const (
	boxWeight  = 1
	laneWeight = 4
)

const (
	margin = 8
	// gapPerRise widens a gap in which arrows go far across, so that they do not merge into one steep line.
	gapPerRise = 0.12
)

// Graphviz's order depends on the order in which it is told of the steps, so a picture that may be printed gets several tries.
const (
	MostTries      = 8
	printableEdges = 60
	crossingCost   = 150 // a crossing disturbs as much as an arrow that goes so many points further across
)

// placeAcross has Graphviz order each layer for few crossings and place its slots for short arrows, and keeps the tidiest try.
func (g *grid) placeAcross(ctx context.Context, tries int) error {
	if len(g.slots) == len(g.layers) { // a chain is a straight line, and most lineages are one
		g.slots = g.slotsAt(nil)
		return ctx.Err()
	}
	steps, random := g.steps(), rand.New(rand.NewPCG(1, 1))
	best, least := g.slots, math.Inf(1)
	for try := 0; try == 0 || try < tries && len(g.routes) <= printableEdges; try++ {
		centres, err := graphviz.Across(ctx, g.dot(steps))
		if err != nil {
			return err
		}
		slots := g.slotsAt(centres)
		if cost := g.layoutCost(slots, steps); cost < least {
			best, least = slots, cost
		}
		random.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	}
	g.slots = best
	return ctx.Err()
}

func (g *grid) weight(step Edge) int {
	if g.isLane(step.To) {
		return laneWeight
	}
	return boxWeight
}

// slotsAt returns the slots at Graphviz's centres, moved to begin beside the axis.
func (g *grid) slotsAt(centres map[string]float64) []slot {
	slots, first := slices.Clone(g.slots), math.Inf(1)
	for i := range slots {
		slots[i].centre = centres[fmt.Sprintf("s%d", i)]
		first = min(first, slots[i].centre-slots[i].breadth/2)
	}
	for i := range slots {
		slots[i].centre += g.axis - first
	}
	return slots
}

// layoutCost sums how far the steps go across, by their weights, and what their crossings cost.
func (g *grid) layoutCost(slots []slot, steps []Edge) (cost float64) {
	for i, a := range steps {
		from, to := slots[a.From], slots[a.To]
		cost += float64(g.weight(a)) * math.Round(math.Abs(to.centre-from.centre))
		for _, b := range steps[:i] {
			if other := slots[b.From]; other.layer == from.layer && (other.centre-from.centre)*(slots[b.To].centre-to.centre) < 0 {
				cost += crossingCost
			}
		}
	}
	return cost
}

// dot describes the grid by numbers alone, so that no text of a paper reaches Graphviz. A chain of points holds the layers in order.
func (g *grid) dot(steps []Edge) string {
	const anyLength = 1000 // inches
	var out strings.Builder
	fmt.Fprintf(&out, "digraph { splines=none; nodesep=%.4f\n", g.spacing/graphviz.PointsPerInch)
	fmt.Fprintf(&out, "ratio=compress; size=\"%.2f,%d\"\n", g.room/graphviz.PointsPerInch, anyLength) // no broader than the room, if it can be
	out.WriteString("node [shape=box, label=\"\", fixedsize=true, width=0.02]\n")
	for _, step := range steps {
		fmt.Fprintf(&out, "s%d -> s%d [weight=%d]\n", step.From, step.To, g.weight(step))
	}
	members := make([][]string, len(g.layers))
	for i, s := range g.slots {
		fmt.Fprintf(&out, "s%d [width=%.4f]\n", i, s.breadth/graphviz.PointsPerInch)
		members[s.layer] = append(members[s.layer], fmt.Sprintf("s%d", i))
	}
	for i := range g.layers {
		fmt.Fprintf(&out, "{ rank=same; layer%d; %s }\n", i, strings.Join(members[i], "; "))
		if i > 0 {
			fmt.Fprintf(&out, "layer%d -> layer%d\n", i-1, i)
		}
	}
	return out.String() + "}"
}

// placeAlong sets the layers one after another.
func (g *grid) placeAlong() {
	rises := make([]float64, len(g.layers)) // in the gap after each layer
	for _, step := range g.steps() {
		from, to := g.slots[step.From], g.slots[step.To]
		rises[from.layer] = max(rises[from.layer], math.Abs(to.centre-from.centre))
	}
	next := float64(margin)
	for i := range g.layers {
		g.layers[i].start = next
		gap := g.gap
		if g.layers[i].ofCaptions || i+1 < len(g.layers) && g.layers[i+1].ofCaptions {
			gap *= captionGap
		}
		next += g.layers[i].length + math.Round(gap+gapPerRise*rises[i])
	}
}

func (l layer) end() float64 { return l.start + l.length }
