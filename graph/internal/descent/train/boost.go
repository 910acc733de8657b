package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/descent"
)

// Gradient boosting of the logistic loss, with Newton steps and splits from histograms (Chen and Guestrin, KDD 2016).
const (
	treeCount   = 300
	treeDepth   = 4
	treeRate    = 0.05
	signShare   = 0.35 // of the signs, how many each tree may use
	pairShare   = 0.7  // and of the pairs
	leafPenalty = 8.0  // L2, on a leaf's value
	bins        = 32
	// chiefWeight is what a method's chief parent counts for, since a lineage without it misleads.
	chiefWeight = 1.5
)

// slope is the loss's first and second derivative, summed over some pairs.
type slope struct{ first, second float64 }

func (s slope) plus(o slope) slope  { return slope{s.first + o.first, s.second + o.second} }
func (s slope) minus(o slope) slope { return slope{s.first - o.first, s.second - o.second} }
func (s slope) step() float64       { return -s.first / (s.second + leafPenalty) }
func (s slope) gain() float64       { return -s.first * s.step() }

// column is one sign of all pairs, in bins. A pair is in the first bin whose bound is not below its value.
type column struct {
	bounds []float32
	bins   []uint8
}

func columnOf(pairs []pair, sign int) column {
	values := make([]float32, len(pairs))
	for i := range pairs {
		values[i] = pairs[i].signs[sign]
	}
	sorted := slices.Sorted(slices.Values(values))
	distinct := slices.Compact(slices.Clone(sorted))
	var c column
	for i := range bins / 2 { // by pairs, and by values, for a sign that is nearly always 0
		c.bounds = append(c.bounds, sorted[i*len(sorted)/(bins/2)], distinct[i*len(distinct)/(bins/2)])
	}
	slices.Sort(c.bounds)
	c.bounds = slices.Compact(c.bounds)
	for _, v := range values {
		bin, _ := slices.BinarySearch(c.bounds, v)
		c.bins = append(c.bins, uint8(bin))
	}
	return c
}

// grower grows one tree after another.
type grower struct {
	columns []column
	slopes  []slope // of each pair
	signs   []int   // that this tree may use
}

func boost(pairs []pair) (trees []descent.Tree) {
	if len(pairs) == 0 {
		return nil
	}
	g := grower{slopes: make([]slope, len(pairs))}
	for sign := range descent.AllSigns {
		g.columns = append(g.columns, columnOf(pairs, sign))
	}
	odds, random := make([]float64, len(pairs)), rand.New(rand.NewPCG(1, 1))
	for range treeCount {
		var rows []int
		for i := range pairs {
			if random.Float64() < pairShare {
				chance, weight := descent.Logistic(odds[i]), 1+(chiefWeight-1)*number(pairs[i].chief)
				g.slopes[i] = slope{weight * (chance - number(pairs[i].right)), weight * chance * (1 - chance)}
				rows = append(rows, i)
			}
		}
		g.signs = random.Perm(len(g.columns))[:int(signShare*float64(len(g.columns)))]
		const leaves = 1 << treeDepth
		t := descent.Tree{Signs: make([]int, leaves-1), Bounds: make([]float32, leaves-1), Leaves: make([]float32, leaves)}
		g.grow(&t, 0, rows)
		for i := range pairs {
			odds[i] += float64(t.Leaves[t.Leaf(&pairs[i].signs)])
		}
		trees = append(trees, t)
	}
	return trees
}

// grow fills in a node and all below it. One that has no split sends all its pairs to the left.
func (g *grower) grow(t *descent.Tree, node int, rows []int) {
	var total slope
	for _, i := range rows {
		total = total.plus(g.slopes[i])
	}
	if node >= len(t.Signs) {
		t.Leaves[node-len(t.Signs)] = float32(math.Round(1e4*treeRate*total.step()) / 1e4)
		return
	}
	left, right := rows, []int(nil)
	t.Bounds[node] = 1 // sign 0 is never more
	if sign, bin, found := g.bestSplit(rows, total); found {
		t.Signs[node], t.Bounds[node], left = sign, g.columns[sign].bounds[bin], nil
		for _, i := range rows {
			if int(g.columns[sign].bins[i]) <= bin {
				left = append(left, i)
			} else {
				right = append(right, i)
			}
		}
	}
	g.grow(t, 2*node+1, left)
	g.grow(t, 2*node+2, right)
}

// bestSplit takes none that goes against its sign's trend.
func (g *grower) bestSplit(rows []int, total slope) (sign, bin int, found bool) {
	best := total.gain()
	for _, s := range g.signs {
		var histogram [bins + 1]slope
		c := &g.columns[s]
		for _, i := range rows {
			histogram[c.bins[i]] = histogram[c.bins[i]].plus(g.slopes[i])
		}
		var left slope
		for b := range c.bounds {
			left = left.plus(histogram[b])
			right := total.minus(left)
			withTrend := float64(descent.AllSigns[s].Trend)*(right.step()-left.step()) >= 0
			if gain := left.gain() + right.gain(); withTrend && gain > best {
				best, sign, bin, found = gain, s, b, true
			}
		}
	}
	return sign, bin, found
}
