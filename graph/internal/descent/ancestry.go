package descent

import "slices"

// ancestry holds each method's parents, by key.
type ancestry map[string][]string

// add takes an edge, unless it would close a cycle.
func (a ancestry) add(e Edge) bool {
	if a.leads(e.Parent, e.Child) {
		return false
	}
	a[e.Child] = append(a[e.Child], e.Parent)
	return true
}

// leads reports whether a method is another, or descends from it.
func (a ancestry) leads(from, to string) bool {
	seen := map[string]bool{from: true}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == to {
			return true
		}
		for _, older := range a[queue[0]] {
			if !seen[older] {
				seen[older] = true
				queue = append(queue, older)
			}
		}
	}
	return false
}

// nearest leaves out each edge to a far ancestor that a nearer parent leads to anyway, if the nearer edge is the likelier one
// or the only one that a sentence supports. A method keeps the parent that it is named after.
func (a ancestry) nearest(all []scoredEdge) (kept []Edge) {
	byChild := map[string][]scoredEdge{}
	for _, e := range all {
		byChild[e.Child] = append(byChild[e.Child], e)
	}
	for _, far := range all {
		replaces := func(near scoredEdge) bool {
			isBetter := near.probability > far.probability
			if near.hasSentence != far.hasSentence {
				isBetter = near.hasSentence
			}
			return isBetter && a.leads(near.Parent, far.Parent)
		}
		if far.isNamedAfter || !slices.ContainsFunc(byChild[far.Child], replaces) {
			kept = append(kept, far.Edge)
		}
	}
	return kept
}
