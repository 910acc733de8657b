package cluster

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
)

// layOut places clusters on a map, by springs between those that are alike (Fruchterman and Reingold, 1991).
// Gonum's layouts walk maps in random order, so a seed would not fix their result.
func layOut(clusters []*Cluster, centres []sparse.Vector, random *rand.Rand) {
	const steps = 300
	near, at := sparse.Neighbours(centres, 4), make([]r2.Vec, len(clusters))
	for i := range at {
		at[i] = r2.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}
	}
	for step := range steps {
		forces := make([]r2.Vec, len(at))
		for i := range at {
			forces[i] = r2.Sub(forces[i], r2.Scale(0.6, at[i]))
			for j := range at {
				apart := r2.Sub(at[i], at[j])
				forces[i] = r2.Add(forces[i], r2.Scale(1/(r2.Norm2(apart)+1e-3), apart))
			}
			for _, e := range near[i] {
				pull := r2.Scale(6*float64(e.Value), r2.Sub(at[e.At], at[i]))
				forces[i], forces[e.At] = r2.Add(forces[i], pull), r2.Sub(forces[e.At], pull)
			}
		}
		for i, f := range forces {
			at[i] = r2.Add(at[i], r2.Scale(min(0.1, 2*(1-float64(step)/steps)/(r2.Norm(f)+1e-9)), f))
		}
	}
	reach := 1e-9
	for _, p := range at {
		reach = max(reach, math.Abs(p.X), math.Abs(p.Y))
	}
	for i, p := range at {
		clusters[i].X, clusters[i].Y = 0.5+p.X/(2*reach), 0.5+p.Y/(2*reach)
	}
}
