package cluster

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/nmf"
	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
)

// The shares of what describes a method. The method-scene matrix separates fields poorly, so it counts least.
const (
	factorShare  = 0.1  // its factors of the method-scene matrix
	subjectShare = 0.4  // what the papers that use it are about
	rivalShare   = 0.3  // the methods that it is compared with
	descentShare = 0.1  // itself and those that it builds on
	termShare    = 0.2  // the words of its name and of its origin's title
	meaningShare = 0.45 // the vectors of those words
)

// These cosines were set by reading the clusters of a corpus: under them, members and halves were seldom of one family.
const (
	leastMethodFit      = 0.27
	leastMethodLikeness = 0.42
	leastMethodKinship  = 0.23
)

// methodWeight grows slowly with a method's papers, so that much used methods get finer clusters.
func methodWeight(papers int) float64 {
	const damping = 0.3
	return math.Pow(float64(papers), damping)
}

// methods clusters the methods, and also returns each marker's place among the clusters, or outside.
func (c *corpus) methods() ([]*Cluster, []int32) {
	const (
		corePapers = 5 // a method with fewer is too little known to shape a cluster
		meanSize   = 5 // methods; by default, clusters are not so many that the mean is much smaller
	)
	methods := c.ofKind(marker.Method)
	// For each method, the papers that use it, weighted by how much of each paper it is.
	users := sparse.Transpose(sparse.TFIDF(c.uses(marker.Method)), len(c.markers))
	parts := []sparse.Part{{Rows: c.sceneFactors(methods, users), Share: factorShare}}
	if !c.Plain {
		const subjectEntries = 50 // keeps the rows sparse
		parts = append(parts,
			sparse.Part{Rows: sparse.Multiply(users, c.profiles, subjectEntries), Share: subjectShare},
			sparse.Part{Rows: c.rivals(methods), Share: rivalShare},
			sparse.Part{Rows: c.descent(methods), Share: descentShare},
			sparse.Part{Rows: c.nameTerms(methods), Share: termShare},
			sparse.Part{Rows: c.embeddings(methods), Share: meaningShare},
		)
	}
	k := c.count(c.Methods, publishedMethodClusters)
	if c.Methods == 0 {
		k = min(k, len(methods)/meanSize+1)
	}
	g := grouping{
		rows:   sparse.Join(parts...),
		weight: func(i int) float64 { return methodWeight(c.markers[i].Papers) },
		random: c.random,
	}
	if c.Plain {
		return c.markerClusters(marker.Method, g.byCore(methods, k, methodWeight(corePapers)))
	}
	g.leastFit, g.leastLikeness, g.leastKinship = leastMethodFit, leastMethodLikeness, leastMethodKinship
	var groups [][]int
	for _, family := range c.families(methods) {
		share := math.Round(float64(k) * g.total(family) / g.total(methods))
		groups = append(groups, g.byCore(family, max(1, int(share)), methodWeight(corePapers))...)
	}
	clusters, labels := c.markerClusters(marker.Method, groups)
	for i, group := range groups {
		clusters[i].Name = firstNames(c.mainMembers(group, g.fits(group)))
	}
	return clusters, labels
}

// mainMembers ranks a group's methods by their use and by how well they fit. The most used alone may be one that many fields
// share, as KNN is among the networks for point clouds.
func (c *corpus) mainMembers(group []int, fits []float32) (ranked []Member) {
	const (
		damping      = 0.6 // lets half the fit weigh as much as ten times the papers
		authorsShare = 0.1 // a method that is known only by its authors tells a reader little
	)
	scores := make(sparse.Vector, len(group))
	for i, item := range group {
		m := c.markers[item]
		scores[i] = sparse.Entry{At: int32(item), Value: float32(math.Pow(float64(m.Papers), damping)) * fits[i] * fits[i]}
		if m.ownName() == "" {
			scores[i].Value *= authorsShare
		}
	}
	for _, e := range scores.Top(namesShown) {
		ranked = append(ranked, Member{Name: c.markers[e.At].Name})
	}
	return ranked
}

// families parts methods by type, since a loss is of no family of networks, however often they are used together.
// Models and techniques stay together: papers compare the one with the other.
func (c *corpus) families(methods []int) (families [][]int) {
	var numbers numbering[string]
	for _, i := range methods {
		at := int(numbers.of(marker.Family(c.markers[i].Type)))
		if at == len(families) {
			families = append(families, nil)
		}
		families[at] = append(families[at], i)
	}
	return families
}

// sceneFactors describes methods by their strongest factors in the NMF of the method-scene matrix.
func (c *corpus) sceneFactors(methods []int, users []sparse.Vector) []sparse.Vector {
	const (
		mainMarkers = 5  // datasets, and metrics, of a paper; their pairs grow with the square
		keptScenes  = 60 // of a method, and
		keptFactors = 6  // its factors: both keep the rows sparse

		// The rank grows with the corpus, in steps of the kernels' width, up to a bound on the time.
		rankStep      = 16
		papersPerStep = 500
		maxRank       = 128
		updates       = 20 // only the order of the strongest factors matters, so they need not converge
	)
	_, held := c.paperScenes(mainMarkers, func(metric int32) int32 { return metric })
	matrix := sparse.TFIDF(sparse.Multiply(users, held, keptScenes))
	rank := min(maxRank, rankStep*(1+len(c.papers)/papersPerStep))
	w, _ := nmf.Factorize(matrix, rank, updates, c.random)
	factors := make([]sparse.Vector, len(matrix))
	for _, i := range methods {
		if len(matrix[i]) == 0 {
			continue
		}
		all := make(sparse.Vector, rank)
		for j, strength := range w.Row(i) {
			all[j] = sparse.Entry{At: int32(j), Value: float32(math.Sqrt(float64(strength)))}
		}
		factors[i] = all.Top(keptFactors)
	}
	return factors
}

// rivals describes methods by those that papers compare them with. A method takes part in its own origin's comparison.
func (c *corpus) rivals(methods []int) []sparse.Vector {
	const keptRivals = 40 // keeps the rows sparse
	paperAt := map[string]int{}
	compared := make([]sparse.Vector, len(c.papers))
	for i, p := range c.papers {
		paperAt[p.ID] = i
		compared[i] = slices.Clone(p.Compared)
	}
	for _, i := range methods {
		if origin, loaded := paperAt[c.markers[i].Origin]; loaded {
			compared[origin] = append(compared[origin], sparse.Entry{At: int32(i), Value: 1})
		}
	}
	for _, row := range compared {
		row.Scale(1)
	}
	return sparse.TFIDF(sparse.Multiply(sparse.Transpose(compared, len(c.markers)), compared, keptRivals))
}

// descent makes a method like its parents and their other children.
func (c *corpus) descent(methods []int) []sparse.Vector {
	var keys numbering[string]
	rows := make([]sparse.Vector, len(c.markers))
	for _, i := range methods {
		rows[i] = keys.bag(append([]string{c.markers[i].Key}, c.markers[i].Parents...))
	}
	return sparse.TFIDF(rows)
}

// nameTerms describes methods by the words of their names and of their origins' titles.
func (c *corpus) nameTerms(methods []int) []sparse.Vector {
	var words numbering[string]
	rows := make([]sparse.Vector, len(c.markers))
	for _, i := range methods {
		rows[i] = words.bag(append(terms(c.markers[i].ownName()), terms(c.markers[i].OriginTitle)...))
	}
	return sparse.TFIDF(rows)
}
