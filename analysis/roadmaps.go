package analysis

import (
	"context"
	"math/big"
	"slices"

	"github.com/markergraph/markergraph/internal/store"
)

func (a *analyser) roadmaps(ctx context.Context) error {
	if err := a.WriteRows(ctx, "analyse/roadmap_edges", a.methods); err != nil {
		return err
	}
	least := 1 // papers whose tables must join two methods; in a large corpus one table is chance
	if len(a.papers) >= 1000 {
		least = 2
	}
	for rows := range slices.Chunk(a.methods, 4000) {
		if err := a.Write(ctx, "analyse/roadmap_inferred", store.Params{"rows": rows, "least": least}); err != nil {
			return err
		}
	}
	if err := a.WriteRows(ctx, "analyse/roadmap_reduce", a.methods); err != nil {
		return err
	}
	edges, err := a.Read(ctx, "analyse/lineage_edges", nil)
	if err != nil {
		return err
	}
	return a.WriteRows(ctx, "analyse/lineage_put", direct(edges.Rows))
}

// direct returns the edges that no longer path replaces. Edges come grouped by their ends, parents first.
// Across clusters a method has thousands of ancestors, so this keeps them as bits rather than search for them in Cypher.
func direct(edges [][]any) (kept []any) {
	number, ancestors := map[any]int{}, map[any]*big.Int{}
	for len(edges) > 0 {
		end, n, above := edges[0][1], 0, new(big.Int)
		for ; n < len(edges) && edges[n][1] == end; n++ {
			if parent := edges[n][0]; ancestors[parent] != nil {
				above.Or(above, ancestors[parent])
			}
		}
		for _, e := range edges[:n] {
			if number[e[0]] == 0 {
				number[e[0]] = len(number) + 1
			}
			if above.Bit(number[e[0]]) == 0 {
				kept = append(kept, e)
			}
			above.SetBit(above, number[e[0]], 1)
		}
		ancestors[end], edges = above, edges[n:]
	}
	return kept
}
