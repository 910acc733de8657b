package cluster

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

const (
	layoutSteps = 300
	springs     = 4    // from each cluster to those most like it; more would draw all into one heap
	stiffness   = 6    // of a spring between equal clusters, where the push between any two is 1/distance
	gravity     = 0.6  // keeps clusters without springs on the map
	softening   = 1e-3 // keeps the push finite where two clusters meet
	timeStep    = 0.1  // a move is this share of the force,
	longestMove = 2    // up to a length that cools from this to 0, so that the map comes to rest
	tiny        = 1e-9 // keeps a divisor from 0
)

// layOut places clusters on a map, by springs between those that are alike (Fruchterman and Reingold, 1991).
// Gonum's layouts walk maps in random order, so a seed would not fix their result.
func layOut(clusters []*Cluster, centres []sparse.Vector, random *rand.Rand) {
	near := sparse.Neighbours(centres, springs)
	places := make([]r2.Vec, len(clusters))
	for i := range places {
		places[i] = r2.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}
	}
	for step := range layoutSteps {
		limit := longestMove * (1 - float64(step)/layoutSteps)
		for i, force := range forces(places, near) {
			places[i] = r2.Add(places[i], r2.Scale(min(timeStep, limit/(r2.Norm(force)+tiny)), force))
		}
	}
	reach := tiny
	for _, p := range places {
		reach = max(reach, math.Abs(p.X), math.Abs(p.Y))
	}
	for i, p := range places {
		clusters[i].X = 0.5 + p.X/(2*reach)
		clusters[i].Y = 0.5 + p.Y/(2*reach)
	}
}

// forces sums gravity, the push of all others, and the pull of the springs, for each place.
func forces(places []r2.Vec, near []sparse.Vector) []r2.Vec {
	sums := make([]r2.Vec, len(places))
	for i, place := range places {
		sums[i] = r2.Sub(sums[i], r2.Scale(gravity, place))
		for _, other := range places {
			apart := r2.Sub(place, other)
			sums[i] = r2.Add(sums[i], r2.Scale(1/(r2.Norm2(apart)+softening), apart))
		}
		for _, e := range near[i] {
			pull := r2.Scale(stiffness*float64(e.Value), r2.Sub(places[e.At], place))
			sums[i] = r2.Add(sums[i], pull)
			sums[e.At] = r2.Sub(sums[e.At], pull)
		}
	}
	return sums
}
