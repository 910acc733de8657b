package main

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/internal/vocab"
)

func init() {
	register(measure{
		name: "headlines", about: "papers' own best scores in the recent folder nlp-classics, against gold/headlines.csv",
		run: func(ctx context.Context, l *lab, r *report) error {
			return r.eachPart(func(r partReport) error { return measureHeadlines(ctx, l, r) })
		},
	})
}

func measureHeadlines(ctx context.Context, l *lab, r partReport) error {
	gold, err := l.recentTable(r, "gold/headlines.csv", "dataset", "metric", "value")
	if err != nil {
		return err
	}
	boards, err := boardsOf(gold, paperOf)
	if err != nil {
		return err
	}
	read, err := l.recentFacts(ctx, r, papersOf(gold)...)
	var s headlineScores
	for _, paper := range papersOf(gold) {
		s.add(r, keep(boards, func(b board) bool { return b.file == paper }), read[paper].Results)
	}
	r.figure("values among all scores", "%v", s.given)
	r.figure("values among the headline scores", "%v", s.headline)
	r.figure("best scores, by value", "%v", s.byValue)
	r.figure("best scores, by value and names", "%v", s.byNames)
	return err
}

// The catalogue's names are often not the paper's, so the truth lies between byValue and byNames.
// It lists only some of a paper's scores, so their precision is a lower bound.
type headlineScores struct {
	given, headline  share
	byValue, byNames overlap
}

// add counts one paper, with the entries that the catalogue has for it.
func (s *headlineScores) add(r mistakeLog, boards []board, results []result) {
	headlines := keep(results, func(x result) bool { return x.Headline })
	for _, b := range boards {
		for _, value := range b.values {
			isGiven := s.given.add(hasScore(valuesOf(results), value))
			if !s.headline.add(hasScore(valuesOf(headlines), value)) && isGiven {
				r.mistake("%s: %v on %q in %q is read, but as no headline", b.file, value, b.dataset, b.metric)
			}
		}
	}
	best := bestScores(keep(headlines, result.sure))
	matchBoards(&s.byValue, boards, best, func(b board, x result) bool { return hasScore(b.values, x.Value) })
	matchBoards(&s.byNames, boards, best, func(b board, x result) bool {
		return hasScore(b.values, x.Value) && alike(x.Dataset, b.dataset) && alike(x.Metric, b.metric)
	})
}

func valuesOf(results []result) (values []float64) {
	for _, x := range results {
		values = append(values, x.Value)
	}
	return values
}

// bestScores returns the best result for each dataset and metric. Higher is better, unless the table or the list of metrics says otherwise.
func bestScores(results []result) (best []result) {
	for _, x := range results {
		metric, _ := vocab.ParseMetric(x.Metric) // an unknown one has no direction
		lower := x.Lower == nil && metric.Direction == vocab.Lower || x.Lower != nil && *x.Lower
		at := slices.IndexFunc(best, func(y result) bool { return fold(x.Dataset) == fold(y.Dataset) && fold(x.Metric) == fold(y.Metric) })
		if at < 0 {
			best = append(best, x)
		} else if lower == (x.Value < best[at].Value) {
			best[at] = x
		}
	}
	return best
}

// matchBoards lets each result answer one entry at most.
func matchBoards(o *overlap, boards []board, best []result, answers func(board, result) bool) {
	o.wanted, o.found = o.wanted+len(boards), o.found+len(best)
	left := slices.Clone(best)
	for _, b := range boards {
		if at := slices.IndexFunc(left, func(x result) bool { return answers(b, x) }); at >= 0 {
			o.both++
			left = slices.Delete(left, at, at+1)
		}
	}
}
