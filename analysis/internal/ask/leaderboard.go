package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Ranking says what a leaderboard shows. Where a text is empty, it shows what most papers report.
type Ranking struct {
	Metric string
	Subset string // a version or a part of the dataset, such as "2.0" or "STEM"; also "main" or "all"
	Split  string // such as "test" or "dev"; also "unstated" or "all"
	Own    bool   // only the numbers that papers give for their own methods
	ByYear bool   // only the best so far, in each year in which it got better
}

// Leaderboard ranks the scores that the papers print for a dataset. Rows that are not to be trusted come last, and have no rank.
func (q Questions) Leaderboard(ctx context.Context, dataset string, how Ranking) (*graph.Table, error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	t, err := q.leaderboard(ctx, dataset, how, q.chosenIDs())
	return q.noted(t), err
}

// leaderboard counts only the papers that have these ids, or all if the list is nil.
func (q Questions) leaderboard(ctx context.Context, dataset string, how Ranking, ids []string) (*graph.Table, error) {
	d, notes, err := q.firstDataset(ctx, dataset)
	if err != nil {
		return nil, err
	}
	how.Split = cmp.Or(how.Split, board.SplitIn(dataset))
	// A version may be a marker of its own, which the user need not know.
	if how.Subset != "" {
		if version, _, err := q.firstDataset(ctx, d.Name+" "+how.Subset); err == nil && version.Key != d.Key {
			d, dataset, how.Subset, notes = version, version.Name, "", nil
		}
	}
	how.Subset = cmp.Or(how.Subset, board.Edition(dataset, d.Name))
	params := q.scoped(neo.Params{"key": d.Key, "papers": nil})
	if ids != nil {
		params["papers"] = ids
	}
	spellings, err := neo.All[board.Spelling](ctx, q.db(), "ask/score_metrics", params)
	if err != nil {
		return nil, err
	}
	t := &graph.Table{Columns: slices.Clone(leaderboardColumns), Notes: notes}
	if metrics := board.Metrics(spellings); len(metrics) == 0 {
		ifEmpty(t, "no table of these papers gives a score on "+d.Name+" with its method and metric")
	} else if err := q.rank(ctx, t, d, metrics, how, params); err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(spellings, func(s board.Spelling) bool { return s.Printed == "" }); at >= 0 {
		t.Notef("Left out for lack of a method or a metric: %s.", table.Count(spellings[at].Scores, "score"))
	}
	relatives, err := neo.All[reported](ctx, q.db(), "ask/scored_relatives", params)
	if len(relatives) > 0 {
		t.Notef("Datasets with leaderboards of their own: %s.", listReported(relatives, func(r reported) reported { return r }))
	}
	return t, err
}

// firstDataset is like first, and says so if the name is that of a marker of another kind.
func (q Questions) firstDataset(ctx context.Context, name string) (sense, []string, error) {
	q.Kind = datasetKind
	d, notes, err := q.first(ctx, name)
	if unknown := new(UnknownError); !errors.As(err, &unknown) {
		return d, notes, err
	}
	if bare := board.WithoutSplit(name); bare != name && bare != "" {
		return q.firstDataset(ctx, bare)
	}
	q.Kind = ""
	if senses, failed := q.find(ctx, name); failed == nil {
		err = fmt.Errorf("%s is a %s, and a leaderboard is of a dataset", senses[0].Name, senses[0].Kind)
	}
	return sense{}, nil, err
}

// rank fills the table with the ranking by one of a dataset's metrics.
func (q Questions) rank(ctx context.Context, t *graph.Table, d sense, metrics []board.Metric, how Ranking, params neo.Params) error {
	chosen := slices.IndexFunc(metrics, func(m board.Metric) bool { return how.Metric == "" || m.Is(how.Metric) })
	if chosen < 0 {
		return fmt.Errorf("no score on %s has the metric %q; there are %s", d.Name, how.Metric, listMetrics(metrics))
	}
	m := metrics[chosen]
	params["metrics"] = m.Spellings
	papers, err := neo.All[board.Paper](ctx, q.db(), "ask/scores", params)
	if err != nil {
		return err
	}
	board.Label(papers, d.Name)
	s := selection{papers: papers, title: d.Name}
	if err := cmp.Or(s.narrow(board.Subsets, how.Subset), s.narrow(board.Splits, how.Split)); err != nil {
		return fmt.Errorf("by %s, %w", m.Name, err)
	}
	b := board.Rank(m, s.papers)
	t.Notef("%s by %s, from %s. %s", s.title, m.Name, table.Count(len(s.papers), "paper"), describeScale(b))
	fillLeaderboard(t, b, how)
	t.Notes = append(t.Notes, s.notes...)
	if others := slices.Delete(metrics, chosen, chosen+1); len(others) > 0 {
		t.Notef("Other metrics, for --metric: %s.", listMetrics(others))
	}
	return nil
}

func describeScale(b board.Board) string {
	text := fmt.Sprintf("Higher is better, %s.", b.Basis)
	if b.Lower {
		text = fmt.Sprintf("Lower is better, %s.", b.Basis)
	}
	if b.Rescaled {
		text += " Values are as printed; 0.912 ranks as 91.2."
	}
	return text
}

// Board is the ranking by one metric, on one subset and split of a dataset.
type Board struct {
	board.Board
	Metric, Part string // the part is the dataset with its subset and split
	Papers       int
	Notes        []string
}

// Boards returns every ranking that Leaderboard can give for a dataset's scores. Its default is the first.
func Boards(dataset string, papers []board.Paper) (all []Board) {
	for _, m := range board.Metrics(board.Spellings(papers)) {
		whole := selection{papers: m.Narrow(papers), title: dataset}
		board.Label(whole.papers, dataset)
		for _, subset := range whole.each(board.Subsets) {
			for _, s := range subset.each(board.Splits) {
				b := board.Rank(m, s.papers)
				notes := append([]string{describeScale(b)}, s.notes...)
				all = append(all, Board{Board: b, Metric: m.Name, Part: s.title, Papers: len(s.papers), Notes: notes})
			}
		}
	}
	return all
}
