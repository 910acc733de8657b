package main

import (
	"errors"
	"slices"
)

// commonest returns the key with the highest count; of equals, the first in the alphabet.
func commonest(counts map[string]int) (best string) {
	for _, key := range sortedKeys(counts) {
		if counts[key] > counts[best] {
			best = key
		}
	}
	return best
}

// inLargeLabels keeps the members whose label has at least so many.
func inLargeLabels(members []member, least int) []member {
	sizes := map[string]int{}
	for _, m := range members {
		sizes[m.label]++
	}
	return slices.DeleteFunc(slices.Clone(members), func(m member) bool { return sizes[m.label] < least })
}

// scoreClusters reports how well clusters follow labels. A member whose label is not its cluster's commonest is listed as an error.
func scoreClusters(r *report, what string, members []member) error {
	if len(members) == 0 {
		return errors.New("none of the labelled " + what + " has a cluster")
	}
	labels, sizes, labelsIn := set{}, map[string]int{}, map[string]map[string]int{}
	for _, m := range members {
		if labelsIn[m.cluster] == nil {
			labelsIn[m.cluster] = map[string]int{}
		}
		labelsIn[m.cluster][m.label]++
		sizes[m.cluster]++
		labels[m.label] = true
	}
	r.figure("AMI of the "+what, "%.3f (%d %s, %d labels)", adjustedMutualInformation(members), len(members), what, len(labels))
	r.figure(what+" in the largest cluster", "%v", share{sizes[commonest(sizes)], len(members)})
	for _, m := range members {
		if usual := commonest(labelsIn[m.cluster]); m.label != usual {
			r.mistake("%q is %q, but its cluster %s is mostly %q", m.name, m.label, m.cluster, usual)
		}
	}
	return nil
}
