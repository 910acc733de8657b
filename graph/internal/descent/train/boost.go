package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/descent"
)

// Gradient boosting of the logistic loss, with Newton steps and splits from histograms (Chen and Guestrin, KDD 2016).
const (
	treeCount    = 300
	treeDepth    = 4
	treeRate     = 0.05
	featureShare = 0.35 // of the features, how many each tree may use
	pairShare    = 0.7  // and of the pairs
	leafPenalty  = 8.0  // L2, on a leaf's value
	bins         = 32
	// chiefWeight is what a method's chief parent counts for, since a lineage without it misleads.
	chiefWeight = 1.5
)

// gradient is the loss's first and second derivative, summed over some pairs.
type gradient struct{ first, second float64 }

func (s gradient) plus(o gradient) gradient  { return gradient{s.first + o.first, s.second + o.second} }
func (s gradient) minus(o gradient) gradient { return gradient{s.first - o.first, s.second - o.second} }
func (s gradient) step() float64             { return -s.first / (s.second + leafPenalty) }
func (s gradient) gain() float64             { return -s.first * s.step() }

// column is one feature of all pairs, in bins. A pair is in the first bin whose threshold is not below its value.
type column struct {
	thresholds []float32
	bins       []uint8
}

func columnOf(pairs []pair, feature int) column {
	values := make([]float32, len(pairs))
	for i := range pairs {
		values[i] = pairs[i].features[feature]
	}
	sorted := slices.Sorted(slices.Values(values))
	distinct := slices.Compact(slices.Clone(sorted))
	var c column
	for i := range bins / 2 { // by pairs, and by values, for a feature that is nearly always 0
		c.thresholds = append(c.thresholds, sorted[i*len(sorted)/(bins/2)], distinct[i*len(distinct)/(bins/2)])
	}
	slices.Sort(c.thresholds)
	c.thresholds = slices.Compact(c.thresholds)
	for _, v := range values {
		bin, _ := slices.BinarySearch(c.thresholds, v)
		c.bins = append(c.bins, uint8(bin))
	}
	return c
}

// grower grows one tree after another.
type grower struct {
	columns   []column
	gradients []gradient // of each pair
	features  []int      // that this tree may use
}

func boost(pairs []pair) (trees []descent.Tree) {
	if len(pairs) == 0 {
		return nil
	}
	g := grower{gradients: make([]gradient, len(pairs))}
	for feature := range descent.AllFeatures {
		g.columns = append(g.columns, columnOf(pairs, feature))
	}
	odds, random := make([]float64, len(pairs)), rand.New(rand.NewPCG(1, 1))
	for range treeCount {
		var rows []int
		for i := range pairs {
			if random.Float64() < pairShare {
				probability, weight := descent.Logistic(odds[i]), 1+(chiefWeight-1)*number(pairs[i].chief)
				g.gradients[i] = gradient{weight * (probability - number(pairs[i].right)), weight * probability * (1 - probability)}
				rows = append(rows, i)
			}
		}
		g.features = random.Perm(len(g.columns))[:int(featureShare*float64(len(g.columns)))]
		const leaves = 1 << treeDepth
		t := descent.Tree{Features: make([]int, leaves-1), Thresholds: make([]float32, leaves-1), Leaves: make([]float32, leaves)}
		g.grow(&t, 0, rows)
		for i := range pairs {
			odds[i] += float64(t.Leaves[t.Leaf(&pairs[i].features)])
		}
		trees = append(trees, t)
	}
	return trees
}

// grow fills in a node and all below it. One that has no split sends all its pairs to the left.
func (g *grower) grow(t *descent.Tree, node int, rows []int) {
	var total gradient
	for _, i := range rows {
		total = total.plus(g.gradients[i])
	}
	if node >= len(t.Features) {
		t.Leaves[node-len(t.Features)] = float32(math.Round(1e4*treeRate*total.step()) / 1e4)
		return
	}
	left, right := rows, []int(nil)
	t.Thresholds[node] = 1 // feature 0 is never more
	if feature, bin, found := g.bestSplit(rows, total); found {
		t.Features[node], t.Thresholds[node], left = feature, g.columns[feature].thresholds[bin], nil
		for _, i := range rows {
			if int(g.columns[feature].bins[i]) <= bin {
				left = append(left, i)
			} else {
				right = append(right, i)
			}
		}
	}
	g.grow(t, 2*node+1, left)
	g.grow(t, 2*node+2, right)
}

// bestSplit takes none that goes against its feature's monotone constraint.
func (g *grower) bestSplit(rows []int, total gradient) (feature, bin int, found bool) {
	best := total.gain()
	for _, s := range g.features {
		var histogram [bins + 1]gradient
		c := &g.columns[s]
		for _, i := range rows {
			histogram[c.bins[i]] = histogram[c.bins[i]].plus(g.gradients[i])
		}
		var left gradient
		for b := range c.thresholds {
			left = left.plus(histogram[b])
			right := total.minus(left)
			isMonotone := float64(descent.AllFeatures[s].Monotone)*(right.step()-left.step()) >= 0
			if gain := left.gain() + right.gain(); isMonotone && gain > best {
				best, feature, bin, found = gain, s, b, true
			}
		}
	}
	return feature, bin, found
}
