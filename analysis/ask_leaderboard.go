package analysis

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Ranking says what a leaderboard shows.
type Ranking struct {
	Metric string // empty for the one that most papers report
	Own    bool   // only the numbers that papers give for their own methods
	ByYear bool   // only the best so far, in each year in which it got better
}

// Leaderboard ranks the scores that the papers print for a dataset. Rows that are not to be trusted come last, and have no rank.
func (q Questions) Leaderboard(ctx context.Context, dataset string, how Ranking) (*graph.Table, error) {
	return q.leaderboard(ctx, dataset, how, nil)
}

// leaderboard counts only the papers that have these ids, or all if the list is nil.
func (q Questions) leaderboard(ctx context.Context, dataset string, how Ranking, ids []string) (*graph.Table, error) {
	q.Kind = datasetKind
	d, notes, err := q.first(ctx, dataset)
	if err != nil {
		return nil, err
	}
	params := q.scoped(neo.Params{"key": d.Key, "papers": nil})
	if ids != nil {
		params["papers"] = ids
	}
	spellings, err := neo.All[board.Spelling](ctx, q.db(), "ask/score_metrics", params)
	if err != nil {
		return nil, err
	}
	t := &graph.Table{Columns: slices.Clone(leaderboardColumns), Notes: notes}
	defer noteUnranked(t, spellings)
	metrics := board.Metrics(spellings)
	if len(metrics) == 0 {
		ifEmpty(t, "no table of these papers gives a score on "+d.Name+" with its method and metric")
		return t, nil
	}
	chosen := slices.IndexFunc(metrics, func(m board.Metric) bool { return how.Metric == "" || m.Is(how.Metric) })
	if chosen < 0 {
		return nil, fmt.Errorf("no score on %s has the metric %q; there are %s", d.Name, how.Metric, listMetrics(metrics))
	}
	m := metrics[chosen]
	params["metrics"] = m.Spellings
	papers, err := neo.All[board.Paper](ctx, q.db(), "ask/scores", params)
	if err != nil {
		return nil, err
	}
	b := board.Rank(m, papers)
	t.Notef("%s by %s, from %s. %s", d.Name, m.Name, table.Count(m.Papers, "paper"), describeScale(b))
	fillLeaderboard(t, b, how)
	if others := slices.Delete(metrics, chosen, chosen+1); len(others) > 0 {
		t.Notef("Other metrics, for --metric: %s.", listMetrics(others))
	}
	return t, nil
}

func noteUnranked(t *graph.Table, spellings []board.Spelling) {
	if at := slices.IndexFunc(spellings, func(s board.Spelling) bool { return s.Printed == "" }); at >= 0 {
		t.Notef("Left out for lack of a method or a metric: %s.", table.Count(spellings[at].Scores, "score"))
	}
}

// metricsNamed keeps the list of metrics to two lines.
const metricsNamed = 10

func listMetrics(metrics []board.Metric) string {
	var named []string
	for _, m := range metrics[:min(len(metrics), metricsNamed)] {
		named = append(named, fmt.Sprintf("%s (%s)", m.Name, table.Count(m.Papers, "paper")))
	}
	if more := len(metrics) - len(named); more > 0 {
		named = append(named, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(named, ", ")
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
