package main

import (
	"context"
	"slices"
)

func init() {
	register(measure{
		name: "recent-cells", about: "scores in recent papers, against gold/recent-cells.csv and recent-others.csv (model-labelled)",
		run: measureRecentCells,
	})
}

func measureRecentCells(ctx context.Context, l *lab, whole *report) error {
	r := whole.on(workPart) // the two tables have no blind paper
	gold, err := l.recentTable(r, "gold/recent-cells.csv", append(cellColumns, "headline")...)
	if err != nil {
		return err
	}
	others, err := l.recentTable(r, "gold/recent-others.csv", "page", "value", "what")
	if err != nil {
		return err
	}
	read, err := l.recentFacts(ctx, r, papersOf(slices.Concat(gold, others))...)
	if err != nil {
		return err
	}
	s, err := scoreCells(gold, read, r)
	if err != nil {
		return err
	}
	r.figure("found", "%v", s.found)
	r.figure("found and sure", "%v", s.sure)
	r.figure("precision of the sure", "%v", s.surePrecision)
	r.figure("own, of those found", "%v", s.own)
	r.figure("headline, of those found", "%v", s.headline)
	passed, err := scoreOthers(others, read, r)
	r.figure("no scores but sure", "%v", passed)
	return err
}

// scoreOthers counts the numbers that are no scores, and yet stand in a sure result of their page.
func scoreOthers(others []record, read map[string]facts, r mistakeLog) (passed share, err error) {
	for _, g := range others {
		given, err := resultsFor(g, read)
		if err != nil {
			return passed, err
		}
		if passed.add(slices.ContainsFunc(given, func(x result) bool { return x.sure() && x.onPageOf(g) })) {
			r.mistake("%s: %s is no score, but %q", paperOf(g), g["value"], g["what"])
		}
	}
	return passed, nil
}
