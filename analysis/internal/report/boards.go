package report

import (
	"context"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/internal/stage"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// addBoards gives each dataset all its leaderboards, and each method its rows of them. It needs the papers' scores.
func (d *scorer) addBoards(ctx context.Context) error {
	boards, err := d.rank(ctx)
	for i, b := range boards {
		if dataset := d.places.MarkerPlace(d.benchmarks[i].DatasetKey); dataset != ask.Nowhere && len(b.Rows) > 0 {
			d.noteContest(d.benchmarks[i], dataset, b)
			d.ofMarkers[dataset].Boards = append(d.ofMarkers[dataset].Boards, b)
		}
	}
	for dataset := range d.ofMarkers {
		for i, b := range d.ofMarkers[dataset].Boards {
			d.noteScores(dataset, i, b)
		}
	}
	return err
}

var keptBoards = stage.Kept[Board]{Name: "boards"} // by the benchmark, the catalog, and the papers with scores on its dataset

// rank returns the board of each benchmark.
func (d *scorer) rank(ctx context.Context) ([]Board, error) {
	papers, digests := map[string][]board.Paper{}, map[string]stage.Digest{} // by dataset
	for i, p := range d.catalog.Loaded {
		for _, s := range d.scored[i] {
			papers[s.Key] = append(papers[s.Key], board.Paper{ID: p.ID, Title: p.Title, Year: p.Year, Arxiv: p.Arxiv, Scores: s.Scores})
			digests[s.Key] = stage.Of(digests[s.Key], d.digests[i])
		}
	}
	inputs := make([]stage.Digest, len(d.benchmarks))
	for i, b := range d.benchmarks {
		inputs[i] = stage.Of(b, d.catalogued, digests[b.DatasetKey])
	}
	return keptBoards.All(d.ask.Memory.IfLasting(), inputs, func(places []int) ([]Board, error) {
		var ranked []board.Paper
		for _, i := range places {
			key := d.benchmarks[i].DatasetKey
			ranked, papers[key] = append(ranked, papers[key]...), nil
		}
		scores, boards := board.ByBenchmark(ranked), make([]Board, len(places))
		return boards, inParallel(len(places), func(n int) error {
			b := d.benchmarks[places[n]]
			boards[n] = d.shownBoard(b, scores[b.Key])
			return ctx.Err()
		})
	})
}

// noteContest lists a dataset's next board, if it has a leader, under the benchmark's task and the broader ones.
func (d *scorer) noteContest(of ask.Benchmark, dataset int, b Board) {
	leader := slices.IndexFunc(b.Rows, func(r Row) bool { return r.Rank == 1 })
	if leader < 0 {
		return
	}
	keys := []string{of.TaskKey}
	task, _ := vocab.LookupTask(of.Task)
	for _, broader := range task.Path()[1:] {
		keys = append(keys, "task:"+names.Fold(broader))
	}
	for _, key := range keys {
		if place := d.places.MarkerPlace(key); place != ask.Nowhere {
			d.ofMarkers[place].Contests = append(d.ofMarkers[place].Contests, Contest{
				Dataset: dataset, Board: len(d.ofMarkers[dataset].Boards), Papers: b.Papers, Part: b.Part, Metric: b.Metric,
				Leader: b.Rows[leader].Method, Printed: b.Rows[leader].Printed,
			})
		}
	}
}

func (d *scorer) shownBoard(of ask.Benchmark, papers []board.Paper) Board {
	b := board.Rank(of.Lower, papers)
	b.Rows = slices.DeleteFunc(b.Rows, func(r *board.Row) bool { return r.Unranked.Hidden() && r.Unranked != board.Doubtful })
	part, _, _ := strings.Cut(of.Name, " by "+of.Metric)
	if of.Task != "" {
		part += " in " + of.Task
	}
	shown := Board{Key: of.Key, Metric: of.Metric, Part: part, Papers: of.Papers, Lower: b.Lower, Notes: []string{ask.DescribeScale(of, b)}}
	rows, records := slices.Clone(b.Rows), b.Records()
	for _, r := range rows {
		shown.Rows = append(shown.Rows, Row{
			Rank: r.Rank, Marker: d.places.MarkerPlace(r.MethodKey), Method: r.Method, Printed: r.Printed, Setting: r.Setting, Note: ask.RowNote(r),
			Scaled: r.Scaled, Own: r.Own, Checked: r.Checked, Record: slices.Contains(records, r),
			Paper: d.places.PaperPlace(r.Paper.ID), Table: r.Table, Page: r.Page, Reports: len(r.Papers), Address: r.Address,
		})
	}
	b.KeepOwn()
	for i, r := range rows {
		if r.Own {
			shown.Rows[i].OwnRank = r.Rank
		}
	}
	return shown
}

// noteScores gives the methods of a board their rows. It is the board with that number among those of the dataset.
func (d *scorer) noteScores(dataset, number int, b Board) {
	ranked := 0
	for _, r := range b.Rows {
		ranked += min(r.Rank, 1)
	}
	for _, r := range b.Rows {
		if r.Marker != ask.Nowhere {
			m := &d.ofMarkers[r.Marker]
			m.Scores = append(m.Scores, Score{
				Dataset: dataset, Board: number, Part: b.Part, Metric: b.Metric, Rank: r.Rank, Of: ranked,
				Method: r.Method, Printed: r.Printed, Setting: r.Setting, Own: r.Own, Paper: r.Paper, Table: r.Table, Page: r.Page,
				Address: r.Address, Checked: r.Checked,
			})
		}
	}
}
