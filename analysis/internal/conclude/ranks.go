package conclude

import (
	"context"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// unranked is a dataset's benchmarks that have changed since the last analysis.
type unranked struct {
	Key        string
	Benchmarks []board.Contest
}

// ranksBatch is about how many benchmarks are read and written at a time. Most have a few scores.
const ranksBatch = 1000

// rankBenchmarks gives each benchmark that has changed the RANKS of its leaderboard.
func (a *analyser) rankBenchmarks(ctx context.Context) error {
	datasets, err := neo.All[unranked](ctx, a.db, "analyse/unranked", neo.Params{"revision": revision})
	for len(datasets) > 0 && err == nil {
		end := 0
		for size := 0; end < len(datasets) && size < ranksBatch; end++ {
			size += len(datasets[end].Benchmarks)
		}
		err, datasets = a.rankDatasets(ctx, datasets[:end]), datasets[end:]
	}
	return err
}

func (a *analyser) rankDatasets(ctx context.Context, datasets []unranked) error {
	var asked []neo.Params
	var benchmarks []board.Contest
	for _, d := range datasets {
		keys := neo.Params{}
		for _, b := range d.Benchmarks {
			keys[b.Key] = true
		}
		asked, benchmarks = append(asked, neo.Params{"key": d.Key, "benchmarks": keys}), append(benchmarks, d.Benchmarks...)
	}
	papers, err := neo.All[board.Paper](ctx, a.db, "analyse/benchmark_scores", neo.Params{"datasets": asked})
	if err != nil {
		return err
	}
	scores := board.ByBenchmark(papers)
	rows := iter.Map(benchmarks, func(b *board.Contest) neo.Params {
		return neo.Params{"key": b.Key, "revision": revision, "ranks": ranksOf(board.Rank(b.Lower, scores[b.Key]))}
	})
	for batch := range slices.Chunk(rows, ranksBatch) {
		if err := a.db.Write(ctx, "conclusions/put_ranks", neo.Params{"rows": batch}); err != nil {
			return err
		}
	}
	return nil
}

func ranksOf(b board.Board) (ranks []neo.Params) {
	for _, r := range b.Rows {
		if r.Rank > 0 {
			ranks = append(ranks, neo.Params{"paper": r.Paper.ID, "properties": neo.Params{
				"rank": r.Rank, "place": len(ranks) + 1, "method": r.Method, "value": r.Value, "scaled": r.Scaled, "own": r.Own,
				"table": table.OrNull(r.Table), "page": table.OrNull(r.Page), "reports": len(r.Papers),
			}})
		}
	}
	return ranks
}
