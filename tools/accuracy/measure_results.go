package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

func init() {
	register(measure{name: "results", about: "scores in papers/real-pdfs.tar.xz, against gold/table-cells.csv", run: measureResults})
}

// result is one of the `results` in a line of `extract`.
type result struct {
	Page                    int
	Method, Dataset, Metric string
	Value                   float64
	Own                     bool
}

func measureResults(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/table-cells.csv", "folder", "file", "page", "method", "dataset", "metric", "value", "own")
	if err != nil {
		return err
	}
	extracted, err := l.tableFacts(ctx, gold)
	if err != nil {
		return err
	}
	results, err := resultsIn(extracted, func(file string) string { return path.Join(filepath.Base(filepath.Dir(file)), filepath.Base(file)) })
	if err != nil {
		return err
	}
	s, err := scoreCells(gold, results, r)
	r.figure("found", "%v", s.found)
	r.figure("precision: found, of those given", "%v", s.precision)
	r.figure("own, of those found", "%v", s.own)
	return err
}

// resultsIn returns the results in a file of facts, by a key that is made of each paper's file.
func resultsIn(facts string, key func(file string) string) (map[string][]result, error) {
	results := map[string][]result{}
	return results, eachLine(facts, func(line []byte) error {
		var paper struct {
			File    string
			Results []result
		}
		err := json.Unmarshal(line, &paper)
		results[key(paper.File)] = paper.Results
		return err
	})
}

type cellScores struct{ found, precision, own share }

func scoreCells(gold []record, results map[string][]result, r *report) (s cellScores, err error) {
	for _, g := range gold {
		value, err := strconv.ParseFloat(g["value"], 64)
		if err != nil {
			return s, fmt.Errorf("the value of a cell of %s: %w", paperOf(g), err)
		}
		given := slices.DeleteFunc(slices.Clone(results[paperOf(g)]), func(x result) bool { return !sameNumber(x.Value, value) })
		found := slices.IndexFunc(given, func(x result) bool { return x.means(g) })
		onPage := slices.IndexFunc(given, func(x result) bool { return strconv.Itoa(x.Page) == g["page"] })
		cell := fmt.Sprintf("%s: %s of %q on %q in %q", paperOf(g), g["value"], g["method"], g["dataset"], g["metric"])
		switch {
		case s.found.add(found >= 0):
			s.precision.add(true)
			if !s.own.add(given[found].Own == (g["own"] == "1")) {
				r.mistake("%s has own %v", cell, given[found].Own)
			}
		case onPage >= 0:
			s.precision.add(false)
			r.mistake("%s is given for %q on %q in %q", cell, given[onPage].Method, given[onPage].Dataset, given[onPage].Metric)
		default:
			r.mistake("%s is missed", cell)
		}
	}
	return s, nil
}

func (x result) means(g record) bool {
	return alikeOne(x.Method, g["method"]) && alikeOne(x.Dataset, g["dataset"]) && (g["metric"] == "" || alikeOne(x.Metric, g["metric"]))
}

func alikeOne(text, alternatives string) bool {
	return slices.ContainsFunc(strings.Split(alternatives, "|"), func(other string) bool { return alike(text, other) })
}

// sameNumber allows for the rounding of a product such as 100 × 0.912.
func sameNumber(a, b float64) bool { return math.Abs(a-b) <= 1e-9*math.Abs(b) }
