package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Leaderboard ranks the scores of one benchmark on a dataset. Rows that are not to be trusted come last, and have no rank.
// The dataset may be empty if the Ranking has a benchmark's key.
func (q Questions) Leaderboard(ctx context.Context, dataset string, how Ranking) (*table.Answer[Placing], error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	c, err := q.contests(ctx, dataset, how)
	if err != nil {
		return nil, err
	}
	a := &table.Answer[Placing]{Notes: append(q.filterNotes(), c.notes...)}
	var b board.Board
	if len(c.fitting) == 0 {
		a.Notef("The table is empty: no table of these papers gives a score on %s with its method and metric.", c.dataset.Name)
	} else if b, err = q.fillLeaderboard(ctx, a, c); err != nil {
		return nil, err
	}
	if c.unplaced > 0 {
		a.Notef("Left out for lack of a method or a metric: %s.", table.Count(c.unplaced, "score"))
	}
	if err := q.noteAbsent(ctx, a, c, b); err != nil {
		return nil, err
	}
	return a, q.noteRelatives(ctx, a, c.dataset)
}

// contests is a dataset's benchmarks among the chosen papers, the one of most papers first.
type contests struct {
	dataset      sense
	how          Ranking // with what the typed name of the dataset adds
	all, fitting []Benchmark
	unplaced     int // the scores that are in none
	notes        []string
}

// contests finds the dataset that a user names, and the benchmarks on it that fit.
func (q Questions) contests(ctx context.Context, dataset string, how Ranking) (c contests, err error) {
	if dataset == "" {
		dataset, _, _ = strings.Cut(how.Benchmark, "/")
	}
	if c.dataset, c.notes, err = q.firstDataset(ctx, dataset); err != nil {
		return c, err
	}
	type row struct {
		Benchmark Benchmark
		Scores    int
	}
	err = neo.Each(ctx, q.db(), "ask/dataset_benchmarks", q.scoped(neo.Params{"key": c.dataset.Key}), func(r row) {
		if r.Benchmark.Key == "" {
			c.unplaced += r.Scores
		} else {
			c.all = append(c.all, r.Benchmark)
		}
	})
	if err != nil {
		return c, err
	}
	SortBenchmarks(c.all)
	// A version may be a marker of its own, which the user need not know.
	if how.Subset != "" && !slices.ContainsFunc(c.all, func(b Benchmark) bool { return b.onSubset(how.Subset) }) {
		if version, _, err := q.firstDataset(ctx, c.dataset.Name+" "+how.Subset); err == nil && version.Key != c.dataset.Key {
			how.Subset = ""
			return q.contests(ctx, version.Name, how)
		}
	}
	c.how = how.withName(dataset, c.dataset.Name)
	c.fitting, err = c.how.Choose(c.all)
	return c, err
}

// withName adds what a typed name says beyond that of its dataset: "Cityscapes val", "WMT14 En-De", "SQuAD 1.1".
func (how Ranking) withName(typed, dataset string) Ranking {
	if how.Benchmark != "" || names.Fold(typed) == names.Fold(dataset) {
		return how
	}
	parsed := vocab.ParseDatasetName(typed)
	how.Split = cmp.Or(how.Split, parsed.Split)
	for _, remark := range parsed.Remarks {
		if _, isSplit := vocab.ParseSplit(remark); !isSplit {
			how.Where = append(slices.Clip(how.Where), remark)
		}
	}
	if version := vocab.Addition(names.Trim(marker.Dataset, parsed.Name), dataset); !vocab.IsYear(version) { // most tables give no year
		how.Subset = cmp.Or(how.Subset, version)
	}
	return how
}

// firstDataset is like first, and says so if the name is that of a marker of another kind. A split or a condition after the
// name is no part of it, unless a marker is called so.
func (q Questions) firstDataset(ctx context.Context, name string) (sense, []string, error) {
	q.Kind = datasetKind
	bare := vocab.ParseDatasetName(name).Name
	if bare != name && bare != "" && !strings.HasSuffix(name, ")") { // a lesser homonym's name ends so
		if d, notes, err := q.first(ctx, bare); err == nil {
			return d, notes, nil
		}
	}
	d, notes, err := q.first(ctx, name)
	if unknown := new(UnknownError); !errors.As(err, &unknown) {
		return d, notes, err
	}
	known, _ := vocab.LookupDataset(bare)
	for _, other := range append([]string{bare}, known.Spellings...) {
		if d, notes, failed := q.first(ctx, other); failed == nil {
			return d, notes, nil
		}
	}
	q.Kind = ""
	if senses, failed := q.find(ctx, name); failed == nil {
		err = fmt.Errorf("%s is a %s, and a leaderboard is of a dataset", senses[0].Name, senses[0].Kind)
	}
	return sense{}, nil, err
}

// rank makes the board of some benchmarks on one dataset, among the chosen papers. Unless parts are mixed, there is one.
func (q Questions) rank(ctx context.Context, benchmarks ...Benchmark) (board.Board, error) {
	var keys []string
	for _, b := range benchmarks {
		keys = append(keys, b.Key)
	}
	papers, err := neo.All[board.Paper](ctx, q.db(), "ask/scores", q.scoped(neo.Params{"key": benchmarks[0].DatasetKey, "benchmarks": keys}))
	return board.Rank(benchmarks[0].Lower, papers), err
}

// fillLeaderboard gives the answer the rows and notes of the first benchmark that fits.
func (q Questions) fillLeaderboard(ctx context.Context, a *table.Answer[Placing], c contests) (board.Board, error) {
	chosen := c.fitting[0]
	mixed := c.how.mixedWith(chosen, c.fitting)
	b, err := q.rank(ctx, mixed...)
	if err != nil {
		return b, err
	}
	if len(mixed) == 1 {
		a.Notef("%s, from %s. %s", chosen.Name, table.Count(chosen.Papers, "paper"), DescribeScale(chosen, b))
	} else {
		a.Notef("This ranking mixes splits or subsets: %s. %s", listValues(mixed, func(b Benchmark) string { return b.Name }),
			DescribeScale(chosen, b))
	}
	shown := b
	shown.Rows = slices.Clone(b.Rows)
	addPlacings(a, shown, mixed, c.how)
	var others []string
	for _, other := range c.all {
		if other.Key != chosen.Key && len(others) < maxListed && (other.Papers > 0 || c.how.All) {
			others = append(others, withPapers(flagsFor(other, c.all), other.Papers))
		}
	}
	if len(others) > 0 {
		a.Notef("Other benchmarks on %s, each by these flags alone: %s. `markergraph benchmarks` lists all.", c.dataset.Name,
			strings.Join(others, "; "))
	}
	return b, nil
}

// DescribeScale says which way a board is ranked, and why.
func DescribeScale(benchmark Benchmark, b board.Board) string {
	text := fmt.Sprintf("Higher is better, %s.", benchmark.Basis)
	if b.Lower {
		text = fmt.Sprintf("Lower is better, %s.", benchmark.Basis)
	}
	if at := slices.IndexFunc(b.Rows, func(r *board.Row) bool { return r.Scaled != r.Value }); at >= 0 {
		text += fmt.Sprintf(" Values are as printed, on several scales: %s ranks as %v.", b.Rows[at].Printed, b.Rows[at].Scaled)
	}
	return text
}

// noteAbsent names the papers that use the dataset, but print none of the board's ranked numbers and none of its other ones.
func (q Questions) noteAbsent(ctx context.Context, a *table.Answer[Placing], c contests, b board.Board) error {
	present := map[string]bool{}
	for _, r := range b.Rows {
		for _, p := range r.Papers {
			present[p.ID] = present[p.ID] || !r.Unranked.Hidden() || r.Unranked == board.OtherNumber || c.how.All
		}
	}
	type user struct {
		ID, Title string
		Scored    bool
	}
	titles := map[bool][]string{}
	err := neo.Each(ctx, q.db(), "ask/dataset_users", q.scoped(neo.Params{"key": c.dataset.Key}), func(u user) {
		if !present[u.ID] {
			titles[u.Scored] = append(titles[u.Scored], u.Title)
		}
	})
	for _, scored := range []bool{false, true} {
		why := map[bool]string{false: "is used, but no score on it was read,", true: "has only other benchmarks, or unranked scores,"}[scored]
		list := listFew(titles[scored], "; ")
		if c.how.All {
			list = strings.Join(titles[scored], "; ")
		}
		if list != "" {
			a.Notef("%s %s in %s: %s.", c.dataset.Name, why, table.Count(len(titles[scored]), "paper"), list)
		}
	}
	return err
}

func (q Questions) noteRelatives(ctx context.Context, a *table.Answer[Placing], d sense) error {
	type relative struct {
		Name   string
		Papers int
	}
	var listed []string
	err := neo.Each(ctx, q.db(), "ask/scored_relatives", q.scoped(neo.Params{"key": d.Key}), func(r relative) {
		listed = append(listed, withPapers(r.Name, r.Papers))
	})
	if len(listed) > 0 {
		a.Notef("Datasets with leaderboards of their own: %s.", strings.Join(listed, ", "))
	}
	return err
}
