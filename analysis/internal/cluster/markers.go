package cluster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
)

// namesShown is how many members name a cluster: enough to tell its subject, and few enough for a table's cell.
const namesShown = 3

// metrics clusters the metrics by the method clusters that they are used with.
func (c *corpus) metrics(methodLabels []int32) ([]*Cluster, []int32) {
	const keptClusters = 20 // of a metric, which keeps the rows sparse
	methodClusters := c.uses(marker.Method)
	for i, row := range methodClusters {
		row = slices.DeleteFunc(row, func(method sparse.Entry) bool { return methodLabels[method.At] == outside }).Scale(1)
		methodClusters[i] = row
		for j, method := range row {
			row[j].At = methodLabels[method.At]
		}
	}
	users := sparse.Transpose(c.uses(marker.Metric), len(c.markers))
	g := grouping{
		rows:   sparse.TFIDF(sparse.Multiply(users, methodClusters, keptClusters)),
		weight: func(int) float64 { return 1 },
		random: c.random,
	}
	return c.markerClusters(marker.Metric, g.all(c.ofKind(marker.Metric), c.count(c.Metrics, publishedMetricClusters)))
}

// markerClusters names groups of markers and counts their papers. It also returns each marker's place among them, or outside.
func (c *corpus) markerClusters(kind marker.Kind, groups [][]int) (clusters []*Cluster, labels []int32) {
	labels = labelsOf(groups, len(c.markers))
	for _, group := range groups {
		var members []Member
		for _, i := range group {
			m := c.markers[i]
			members = append(members, Member{Key: m.Key, Name: m.Name, Papers: m.Papers})
		}
		clusters = append(clusters, newCluster(kind.String(), members))
	}
	for _, used := range c.uses(kind) {
		touched := map[int32]bool{}
		for _, e := range used {
			touched[labels[e.At]] = true
		}
		delete(touched, outside)
		for g := range touched {
			clusters[g].Papers++
		}
	}
	return clusters, labels
}

// newCluster puts the most used members first. They give the cluster its id and its name.
func newCluster(kind string, members []Member) *Cluster {
	slices.SortFunc(members, func(a, b Member) int { return cmp.Or(b.Papers-a.Papers, cmp.Compare(a.Key, b.Key)) })
	return &Cluster{ID: members[0].Key, Kind: kind, Members: members, Name: firstNames(members)}
}

func firstNames(members []Member) string {
	var shown []string
	for _, m := range members[:min(namesShown, len(members))] {
		shown = append(shown, m.Name)
	}
	return strings.Join(shown, ", ")
}
