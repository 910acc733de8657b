// Package cluster groups methods, metrics and research scenes (3.4). It knows no database.
package cluster

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/analysis/internal/spectral"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
)

// Marker is an effective marker.
type Marker struct {
	Key, Name           string
	Kind                marker.Kind
	Papers              int
	Origin, OriginTitle string
}

// Paper is a loaded paper. Its vectors count mentions, by marker.
type Paper struct {
	ID, Title      string
	Uses, Compared sparse.Vector
	Cites          []string
}

// Options set the numbers of clusters; 0 scales the paper's 500, 50 and 500 to the corpus.
type Options struct {
	Methods, Metrics, Scenes int
	Seed                     uint64
	Plain                    bool              // use the method-scene matrix alone
	Words                    *model.Vocabulary // tells what names mean
}

// Cluster is a group of markers or of scenes.
type Cluster struct {
	ID, Kind, Name string
	Members        []Member // the most used first
	Papers         int
	X, Y           float64 // a scene cluster's place on a map, from 0 to 1
}

// Member is a marker or a scene.
type Member struct {
	Key, Name string
	Papers    int
}

// Placing is a paper's scene cluster, if any, and how many of its scenes each cluster holds.
type Placing struct {
	Scene   *Cluster
	Touches map[*Cluster]int
}

type corpus struct {
	Options
	markers  []Marker
	papers   []Paper
	profiles []sparse.Vector // what each paper is about
	random   *rand.Rand
}

// Run clusters methods, then metrics, then scenes. It returns a Placing for each paper.
func Run(markers []Marker, papers []Paper, o Options) ([]*Cluster, []Placing) {
	c := &corpus{Options: o, markers: markers, papers: papers, random: rand.New(rand.NewPCG(o.Seed, 0))}
	c.profiles = c.paperProfiles()
	methods, methodLabels := c.methods()
	metrics, metricLabels := c.metrics(methodLabels)
	scenes, placings := c.scenes(metricLabels, metrics)
	return slices.Concat(methods, metrics, scenes), placings
}

func (c *corpus) count(given int, paper float64) int {
	return cmp.Or(given, max(2, int(math.Round(paper*math.Pow(float64(len(c.papers))/122446, 0.6)))))
}

// uses returns a copy of each paper's mentions of one kind.
func (c *corpus) uses(kind marker.Kind) []sparse.Vector {
	rows := make([]sparse.Vector, len(c.papers))
	for i, p := range c.papers {
		for _, e := range p.Uses {
			if c.markers[e.At].Kind == kind {
				rows[i] = append(rows[i], e)
			}
		}
	}
	return rows
}

// numbering gives each distinct key the next number.
type numbering[K comparable] struct {
	at   map[K]int32
	keys []K
}

func (n *numbering[K]) of(key K) int32 {
	at, found := n.at[key]
	if !found {
		if n.at == nil {
			n.at = map[K]int32{}
		}
		at, n.keys = int32(len(n.keys)), append(n.keys, key)
		n.at[key] = at
	}
	return at
}

// bag returns a vector with a 1 for each distinct key.
func (n *numbering[K]) bag(keys []K) (v sparse.Vector) {
	for _, key := range keys {
		if e := (sparse.Entry{At: n.of(key), Value: 1}); !slices.Contains(v, e) {
			v = append(v, e)
		}
	}
	return v
}

// group clusters the chosen rows by their neighbours. A cluster that weighs over three times the mean is clustered again.
func (c *corpus) group(rows []sparse.Vector, chosen []int, k int, weight func(int) float64) [][]int {
	total := func(items []int) (sum float64) {
		for _, i := range items {
			sum += weight(i)
		}
		return sum
	}
	mean := total(chosen) / float64(k)
	var split func(items []int, k, depth int) [][]int
	split = func(items []int, k, depth int) (groups [][]int) {
		own := make([]sparse.Vector, len(items))
		for i, item := range items {
			own[i] = rows[item]
		}
		byLabel := map[int][]int{}
		for i, l := range spectral.Cluster(sparse.Neighbours(own, 10), k, c.random) {
			byLabel[l] = append(byLabel[l], items[i])
		}
		for _, l := range slices.Sorted(maps.Keys(byLabel)) {
			if size := total(byLabel[l]); size > 3*mean && depth < 3 && len(byLabel) > 1 {
				groups = append(groups, split(byLabel[l], int(size/(2*mean))+1, depth+1)...)
			} else {
				groups = append(groups, byLabel[l])
			}
		}
		return groups
	}
	return split(chosen, k, 0)
}

// groupByCore clusters the rows that weigh at least so much. The many that a paper or two name in passing
// would outvote them, so each of those joins the nearest cluster afterwards.
func (c *corpus) groupByCore(rows []sparse.Vector, chosen []int, k int, least float64, weight func(int) float64) [][]int {
	core := slices.DeleteFunc(slices.Clone(chosen), func(i int) bool { return weight(i) < least })
	if len(core) < 5*k {
		return c.group(rows, chosen, k, weight)
	}
	groups := c.group(rows, core, k, weight)
	members := make([]sparse.Vector, len(groups))
	for g, group := range groups {
		for _, i := range group {
			members[g] = append(members[g], sparse.Entry{At: int32(i), Value: float32(math.Sqrt(weight(i)))})
		}
	}
	nearest := sparse.Multiply(rows, sparse.Transpose(centres(members, rows), sparse.Width(rows)), 1)
	for _, i := range chosen {
		if g := append(nearest[i], sparse.Entry{})[0].At; weight(i) < least {
			groups[g] = append(groups[g], i)
		}
	}
	return groups
}

// centres returns the mean direction of each group's rows.
func centres(members, rows []sparse.Vector) []sparse.Vector {
	all := sparse.Multiply(members, rows, 400)
	for _, centre := range all {
		centre.Scale(1)
	}
	return all
}

func newCluster(kind string, members []Member) *Cluster {
	slices.SortFunc(members, func(a, b Member) int { return cmp.Or(b.Papers-a.Papers, cmp.Compare(a.Key, b.Key)) })
	c := &Cluster{ID: members[0].Key, Kind: kind, Members: members, Name: members[0].Name}
	for _, m := range members[1:min(3, len(members))] {
		c.Name += ", " + m.Name
	}
	return c
}
