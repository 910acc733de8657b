package analysis

import (
	"context"
	"math/big"
	"slices"

	"github.com/markergraph/markergraph/internal/neo"
)

// An edge is inferred from the tables that hold two methods. In a large corpus one such table is chance, so it takes two papers.
const (
	largeCorpus   = 1000 // papers
	tablesInSmall = 1
	tablesInLarge = 2
)

// descent is a roadmap's edge, between the keys of two methods.
type descent struct{ Parent, Child string }

// roadmaps draws the edges between methods, and reduces them within clusters and across them.
func (a *analyser) roadmaps(ctx context.Context) error {
	return inTurn(
		func() error { return neo.WriteRows(ctx, a.db, "analyse/roadmap_edges", a.methods) },
		func() error { return a.inferEdges(ctx) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/roadmap_reduce", a.methods) },
		func() error { return neo.WriteRows(ctx, a.db, "analyse/roadmap_datasets", a.methods) },
		func() error { return a.markDirect(ctx) },
	)
}

func (a *analyser) inferEdges(ctx context.Context) error {
	least := tablesInSmall
	if len(a.papers) >= largeCorpus {
		least = tablesInLarge
	}
	for batch := range slices.Chunk(a.methods, neo.BatchSize) {
		if err := a.db.Write(ctx, "analyse/roadmap_inferred", neo.Params{"rows": batch, "least": least}); err != nil {
			return err
		}
	}
	return nil
}

func (a *analyser) markDirect(ctx context.Context) error {
	edges, err := neo.All[descent](ctx, a.db, "analyse/lineage_edges", nil)
	if err != nil {
		return err
	}
	var rows []neo.Params
	for _, e := range direct(edges) {
		rows = append(rows, neo.Params{"parent": e.Parent, "child": e.Child})
	}
	return neo.WriteRows(ctx, a.db, "analyse/lineage_put", rows)
}

// direct returns the edges that no longer path replaces. Edges come grouped by child, and a parent's own group comes earlier.
// Across clusters a method has thousands of ancestors, so this keeps them as bits rather than search for them in Cypher.
func direct(edges []descent) (kept []descent) {
	bitOf, ancestorsOf := map[string]int{}, map[string]*big.Int{}
	for _, group := range byChild(edges) {
		ancestors := new(big.Int)
		for _, e := range group {
			if above := ancestorsOf[e.Parent]; above != nil {
				ancestors.Or(ancestors, above)
			}
		}
		for _, e := range group {
			if _, known := bitOf[e.Parent]; !known {
				bitOf[e.Parent] = len(bitOf)
			}
			if ancestors.Bit(bitOf[e.Parent]) == 0 {
				kept = append(kept, e)
			}
			ancestors.SetBit(ancestors, bitOf[e.Parent], 1)
		}
		ancestorsOf[group[0].Child] = ancestors
	}
	return kept
}

// byChild cuts edges into the runs that share a child.
func byChild(edges []descent) (groups [][]descent) {
	start := 0
	for i, e := range edges {
		if i+1 == len(edges) || edges[i+1].Child != e.Child {
			groups = append(groups, edges[start:i+1])
			start = i + 1
		}
	}
	return groups
}
