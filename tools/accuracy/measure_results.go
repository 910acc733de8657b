package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
)

func init() {
	register(measure{name: "results", about: "scores in papers/real-pdfs.tar.xz, against gold/table-cells.csv", run: measureResults})
}

var cellColumns = []string{"folder", "file", "page", "method", "dataset", "metric", "value", "own"}

func measureResults(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/table-cells.csv", cellColumns...)
	if err != nil {
		return err
	}
	read, err := l.factsOf(ctx, realPDFs, papersOf(gold)...)
	if err != nil {
		return err
	}
	s, err := scoreCells(gold, read, r)
	r.figure("found", "%v", s.found)
	r.figure("precision: found, of those given", "%v", s.precision)
	r.figure("found and sure", "%v", s.sure)
	r.figure("precision of the sure", "%v", s.surePrecision)
	r.figure("own, of those found", "%v", s.own)
	return err
}

type cellScores struct{ found, precision, sure, surePrecision, own, headline share }

func scoreCells(gold []record, read map[string]facts, r mistakeLog) (s cellScores, err error) {
	for _, g := range gold {
		given, err := resultsFor(g, read)
		if err != nil {
			return s, err
		}
		if fault := s.add(g, given); fault != "" {
			r.mistake("%s: %s of %q on %q in %q %s", paperOf(g), g["value"], g["method"], g["dataset"], g["metric"], fault)
		}
	}
	return s, nil
}

// resultsFor returns the results of a row's paper that have its value.
func resultsFor(g record, read map[string]facts) ([]result, error) {
	value, err := strconv.ParseFloat(g["value"], 64)
	if err != nil {
		return nil, fmt.Errorf("the value of a cell of %s: %w", paperOf(g), err)
	}
	return withValue(read[paperOf(g)].Results, value), nil
}

// add counts a cell, given the results that have its value, and says what is wrong with them.
func (s *cellScores) add(g record, given []result) (fault string) {
	found := keep(given, func(x result) bool { return x.means(g) })
	onPage := keep(given, func(x result) bool { return x.onPageOf(g) })
	isSure := s.sure.add(slices.ContainsFunc(found, result.sure))
	if isSure || slices.ContainsFunc(onPage, result.sure) {
		s.surePrecision.add(isSure)
	}
	if !s.found.add(len(found) > 0) {
		if len(onPage) == 0 {
			return "is missed"
		}
		s.precision.add(false)
		return fmt.Sprintf("is given for %q on %q in %q, doubtful %v", onPage[0].Method, onPage[0].Dataset, onPage[0].Metric, onPage[0].Doubtful)
	}
	s.precision.add(true)
	x := found[max(slices.IndexFunc(found, func(x result) bool { return x.onPageOf(g) }), 0)]
	rightOwn := s.own.add(x.Own == (g["own"] == "1"))
	rightHeadline := g["headline"] == "" || s.headline.add(x.Headline == (g["headline"] == "1"))
	if !rightOwn || !rightHeadline || !isSure {
		return fmt.Sprintf("has own %v, headline %v and doubtful %v", x.Own, x.Headline, x.Doubtful)
	}
	return ""
}

func (x result) sure() bool { return !x.Doubtful }

func (x result) onPageOf(g record) bool { return strconv.Itoa(x.Page) == g["page"] }

// means reports whether a result has the method, dataset and metric of a row, where the row has them.
func (x result) means(g record) bool {
	fits := func(text, column string) bool { return g[column] == "" || alikeOne(text, g[column]) }
	return fits(x.Method, "method") && fits(x.Dataset, "dataset") && fits(x.Metric, "metric")
}
