package main

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/tools/labels"
)

// result is one of the `results` in a line of `extract`.
type result struct {
	labels.Result
	Table string
	Value float64
	Lower *bool
}

// completeOldResults gives results without a box the fields that came with it, so that older releases have comparable figures.
// A result is doubtful if it lacks a name, and every own result is a headline.
func (f *facts) completeOldResults() {
	const firstFormatWithBoxes = 3
	if f.Format >= firstFormatWithBoxes {
		return
	}
	taken := map[*factsCell]bool{}
	var previous *factsCell
	for i := range f.Results {
		x := &f.Results[i]
		x.Doubtful, x.Headline = x.Method == "" || x.Dataset == "" || x.Metric == "", x.Own
		if cell := f.cellOf(*x, previous, taken); cell != nil {
			x.Box, taken[cell], previous = cell.Box, true, cell
		}
	}
}

// cellOf returns the cell that prints a result's value. Results follow the order of their cells,
// so it looks on from the previous result's cell. It takes one that another result has only if there is no other.
func (f *facts) cellOf(x result, previous *factsCell, taken map[*factsCell]bool) *factsCell {
	var all []*factsCell
	for _, t := range f.Tables {
		if t.Page != x.Page || t.Number != x.Table {
			continue
		}
		for _, row := range t.Rows {
			for c := range row {
				all = append(all, &row[c])
			}
		}
	}
	start, digits := max(slices.Index(all, previous), 0), strings.TrimLeft(x.Printed, "+-")
	var shared *factsCell
	for _, cell := range slices.Concat(all[start:], all[:start]) {
		text := strings.ReplaceAll(cell.Text, ",", "")
		switch {
		case !strings.Contains(text, digits) || !slices.Contains(cellNumber.FindAllString(text, -1), digits):
		case !taken[cell]:
			return cell
		case shared == nil:
			shared = cell
		}
	}
	return shared
}

// withValue returns the results that have a value.
func withValue(results []result, value float64) []result {
	return keep(results, func(x result) bool { return sameNumber(x.Value, value) })
}

func keep[T any](all []T, holds func(T) bool) (kept []T) {
	for _, one := range all {
		if holds(one) {
			kept = append(kept, one)
		}
	}
	return kept
}

// sameNumber allows for the rounding of a product such as 100 × 0.912.
func sameNumber(a, b float64) bool { return math.Abs(a-b) <= 1e-9*math.Abs(b) }

// hasScore takes 0.912 and 91.2 for one score.
func hasScore(scores []float64, want float64) bool {
	return slices.ContainsFunc(scores, func(s float64) bool {
		return sameNumber(s, want) || sameNumber(100*s, want) || sameNumber(s, 100*want)
	})
}
