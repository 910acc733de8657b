// Package cluster groups methods, metrics and research scenes (3.4). It knows no database.
package cluster

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
)

// Marker is an effective marker.
type Marker struct {
	Key, Name           string
	FormerName          string // before a correction renamed it, which must move no marker
	Kind                marker.Kind
	Type                string // of a method
	Papers              int
	Origin, OriginTitle string
	Parents             []string // the keys of the methods that it builds on
}

// ownName returns the part of its name that tells of a method. Authors do not, as in "Kite et al" or "SGN (Kite 2018)".
func (m Marker) ownName() string {
	name, _, _ := strings.Cut(cmp.Or(m.FormerName, m.Name), " (")
	if strings.HasSuffix(name, " et al") {
		return ""
	}
	return name
}

// Paper is a loaded paper. Its vectors count mentions, by marker.
type Paper struct {
	ID, Title      string
	Uses, Compared sparse.Vector
	Cites          []string
	Task           string // the name of the main one that it addresses, or ""
}

// Options set the numbers of clusters; 0 scales the paper's 500, 50 and 500 to the corpus.
type Options struct {
	Methods, Metrics, Scenes int
	Seed                     uint64
	Plain                    bool               // use the method-scene matrix alone
	Words                    *model.Vocabulary  // tells what names mean
	Progress                 func(done, of int) // may be nil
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

// Placing is a paper's scene cluster, if it fits any, and how many of its scenes each cluster holds.
type Placing struct {
	Scene   *Cluster
	Touches map[*Cluster]int
}

type corpus struct {
	Options
	markers  []Marker
	papers   []Paper
	profiles []sparse.Vector // what each paper is about
	tasks    [][]string      // and its tasks, as aboutTasks gives them
	random   *rand.Rand
}

// Run clusters methods, then metrics, then scenes. It returns a Placing for each paper.
func Run(markers []Marker, papers []Paper, o Options) ([]*Cluster, []Placing) {
	c := &corpus{Options: o, markers: markers, papers: papers, random: rand.New(rand.NewPCG(o.Seed, 0))}
	reached := func(percent int) { // of the usual time
		if o.Progress != nil {
			o.Progress(percent, 100)
		}
	}
	for _, p := range papers {
		c.tasks = append(c.tasks, p.aboutTasks())
	}
	c.profiles = c.paperProfiles()
	reached(5)
	methods, methodLabels := c.methods()
	reached(65)
	metrics, metricLabels := c.metrics(methodLabels)
	reached(70)
	scenes, placings := c.scenes(metricLabels, metrics)
	reached(100)
	return slices.Concat(methods, metrics, scenes), placings
}

// The size of the published study's corpus, and its numbers of clusters.
const (
	publishedPapers         = 122446
	publishedMethodClusters = 500
	publishedMetricClusters = 50
	publishedSceneClusters  = 500
)

// count returns the number of clusters that was given or, for 0, the published one scaled to this corpus.
func (c *corpus) count(given int, published float64) int {
	const (
		growth = 0.6 // subjects multiply more slowly than papers do
		fewest = 2   // one cluster would say nothing
	)
	scale := math.Pow(float64(len(c.papers))/publishedPapers, growth)
	return cmp.Or(given, max(fewest, int(math.Round(published*scale))))
}
