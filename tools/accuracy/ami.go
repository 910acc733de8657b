package main

import (
	"math"

	"gonum.org/v1/gonum/stat/combin"
)

// A member is something that has both a label in the reference data and a cluster.
type member struct{ name, label, cluster string }

// adjustedMutualInformation is 1 if the clusters are the labels, and about 0 if they agree only by chance:
//
//	AMI = (MI - E[MI]) / (mean(H(labels), H(clusters)) - E[MI])
//
// It follows Vinh, Epps and Bailey, JMLR 2010, with the arithmetic mean, as scikit-learn does.
func adjustedMutualInformation(members []member) float64 {
	labels, clusters, joint := map[string]int{}, map[string]int{}, map[[2]string]int{}
	for _, m := range members {
		labels[m.label]++
		clusters[m.cluster]++
		joint[[2]string{m.label, m.cluster}]++
	}
	n := len(members)
	if len(joint) == len(labels) && len(joint) == len(clusters) {
		return 1 // the same groups, for which the formula can be 0/0
	}
	expected := 0.0
	for _, labelSize := range labels {
		for _, clusterSize := range clusters {
			expected += expectedInformation(labelSize, clusterSize, n)
		}
	}
	both := entropy(labels, n) + entropy(clusters, n)
	mutual := both - entropy(joint, n)
	return (mutual - expected) / (both/2 - expected)
}

func entropy[K comparable](sizes map[K]int, n int) (sum float64) {
	for _, size := range sizes {
		p := float64(size) / float64(n)
		sum -= p * math.Log(p)
	}
	return sum
}

// expectedInformation is what a label of size a and a cluster of size b add to the mutual information when the n members
// are shuffled. The number that they then share is hypergeometric.
func expectedInformation(a, b, n int) (sum float64) {
	for shared := max(1, a+b-n); shared <= min(a, b); shared++ {
		chance := math.Exp(logChoose(a, shared) + logChoose(n-a, b-shared) - logChoose(n, b))
		sum += chance * float64(shared) / float64(n) * math.Log(float64(n*shared)/float64(a*b))
	}
	return sum
}

func logChoose(n, k int) float64 { return combin.LogGeneralizedBinomial(float64(n), float64(k)) }
