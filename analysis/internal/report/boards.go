package report

import (
	"context"
	"slices"
	"strings"

	"github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/internal/stage"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// addBoards gives each dataset all its leaderboards, and each method its rows of them.
func (d *scorer) addBoards(s scoring) {
	for i, b := range iter.Map(s.ranked, d.placed) {
		if dataset := d.places.MarkerPlace(s.benchmarks[i].DatasetKey); dataset != ask.Nowhere && len(b.Rows) > 0 {
			d.noteContest(s.benchmarks[i], dataset, b)
			d.ofMarkers[dataset].Boards = append(d.ofMarkers[dataset].Boards, b)
		}
	}
	for dataset := range d.ofMarkers {
		for i, b := range d.ofMarkers[dataset].Boards {
			d.noteScores(dataset, i, b)
		}
	}
}

// rankedBoard is a Board whose rows do not yet have places, which change with every new paper.
type rankedBoard struct {
	Board
	methods, papers []string // the key and the id for each row
}

var keptBoards = stage.Kept[rankedBoard]{Name: "boards", Saved: true} // by the benchmark, and the papers with scores in it

// rank returns the board of each benchmark.
func rank(ctx context.Context, m *stage.Memory, benchmarks []ask.Benchmark, loaded []scoredPaper) ([]rankedBoard, error) {
	type scored struct {
		paper  *scoredPaper
		scores []board.Score // on the benchmark's dataset
	}
	papers, digests := map[string][]scored{}, map[string]stage.Digest{} // by benchmark
	for i := range loaded {
		p := &loaded[i]
		own := stage.Of(p.digest, p.Year, p.Arxiv)
		for _, s := range p.datasets {
			for _, b := range s.Benchmarks {
				papers[b.Key] = append(papers[b.Key], scored{paper: p, scores: s.Scores})
				digests[b.Key] += own
			}
		}
	}
	inputs := make([]stage.Digest, len(benchmarks))
	for i := range benchmarks {
		inputs[i] = stage.Of(&benchmarks[i], digests[benchmarks[i].Key])
	}
	return keptBoards.All(m, inputs, func(places []int) ([]rankedBoard, error) {
		boards := make([]rankedBoard, len(places))
		return boards, inParallel(len(places), func(n int) error {
			b := benchmarks[places[n]]
			var own []board.Paper
			for _, s := range papers[b.Key] {
				if scores := board.In(b.Key, s.scores); len(scores) > 0 {
					own = append(own, board.Paper{ID: s.paper.ID, Year: s.paper.Year, Arxiv: s.paper.Arxiv, Scores: scores})
				}
			}
			boards[n] = rankBoard(b, own)
			return ctx.Err()
		})
	})
}

func (d *scorer) placed(b *rankedBoard) Board {
	shown := b.Board
	shown.Rows = slices.Clone(b.Rows)
	for i := range shown.Rows {
		shown.Rows[i].Marker, shown.Rows[i].Paper = d.places.MarkerPlace(b.methods[i]), d.places.PaperPlace(b.papers[i])
	}
	return shown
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

func rankBoard(of ask.Benchmark, papers []board.Paper) (shown rankedBoard) {
	b := board.Rank(of.Lower, papers)
	b.Rows = slices.DeleteFunc(b.Rows, func(r *board.Row) bool { return r.Unranked.Hidden() && r.Unranked != board.Doubtful })
	part, _, _ := strings.Cut(of.Name, " by "+of.Metric)
	if of.Task != "" {
		part += " in " + of.Task
	}
	shown.Board = Board{Key: of.Key, Metric: of.Metric, Part: part, Papers: of.Papers, Lower: b.Lower}
	shown.Notes = []string{ask.DescribeScale(of, b)}
	rows, records := slices.Clone(b.Rows), b.Records()
	for _, r := range rows {
		shown.methods, shown.papers = append(shown.methods, r.MethodKey), append(shown.papers, r.Paper.ID)
		shown.Rows = append(shown.Rows, Row{
			Rank: r.Rank, Method: r.Method, Printed: r.Printed, Setting: r.Setting, Note: ask.RowNote(r),
			Scaled: r.Scaled, Own: r.Own, Checked: r.Checked, Record: slices.Contains(records, r),
			Table: r.Table, Page: r.Page, Reports: len(r.Papers), Address: r.Address,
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
