package main

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/tools/labels"
)

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestScoreCells(t *testing.T) {
	cell := func(value, metric, own string) record {
		return record{
			"folder": "f", "file": "a.pdf", "page": "3",
			"method": "Ours|Zorb", "dataset": "Reef", "metric": metric, "value": value, "own": own, "headline": own,
		}
	}
	read := decode[map[string]facts](t, `{"f/a.pdf": {"results": [
		{"page": 3, "method": "ZorbNet", "dataset": "Reef", "metric": "F1", "value": 71.2, "own": true},
		{"page": 3, "method": "Zorb", "dataset": "Reef", "metric": "F1", "value": 50, "own": true, "headline": true, "doubtful": true},
		{"page": 4, "method": "Other", "dataset": "Reef", "metric": "F1", "value": 60.5}]}}`)
	gold := []record{
		cell("71.20", "F1", "1"), cell("71.2", "", "0"), cell("71.2", "BLEU", "1"), cell("60.5", "F1", "1"),
		cell("50", "F1", "1"), cell("50", "BLEU", "1"),
	}
	got, err := scoreCells(gold, read, &report{})
	want := cellScores{
		found: share{3, 6}, precision: share{3, 5}, sure: share{2, 6}, surePrecision: share{2, 3}, own: share{2, 3}, headline: share{2, 3},
	}
	if got != want || err != nil {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
	others := []record{cell("71.2", "", ""), cell("50", "", ""), cell("60.5", "", "")}
	if passed, err := scoreOthers(others, read, &report{}); passed != (share{1, 3}) || err != nil {
		t.Errorf("got %v and %v, but only 71.2 is sure and on its page", passed, err)
	}
}

func TestScoreBoards(t *testing.T) {
	results := decode[map[string][]result](t, `{"a": [
		{"dataset": "Reef", "metric": "F1", "value": 0.912, "own": true}, {"dataset": "Reef", "metric": "BLEU", "value": 20, "own": true},
		{"dataset": "Reef", "metric": "BLEU", "value": 25, "own": true}, {"dataset": "Reef", "metric": "BLEU", "value": 30, "own": true},
		{"dataset": "Reef", "metric": "AUC", "value": 80}]}`)
	recall, precision := scoreBoards([]board{
		{file: "a", dataset: "Reef test", metric: "F1", values: []float64{91.2, 88}},
		{file: "a", dataset: "Reef", metric: "BLEU", values: []float64{25}},
		{file: "a", dataset: "Reef", metric: "AUC", values: []float64{80}},
	}, results, &report{})
	if recall != (share{2, 4}) || precision != (share{1, 2}) {
		t.Errorf("got recall %v and precision %v, want 2 of 4 and 1 of 2", recall, precision)
	}
}

func TestOldResultsFindTheirCells(t *testing.T) {
	f := decode[facts](t, `{"format": 2,
		"tables": [{"number": "1", "page": 2, "rows": [
			[{"text": "Zorb 11.5", "box": [1]}, {"text": "1.5", "box": [2]}, {"text": "7.0/8.0", "box": [3]}],
			[{"text": "1.5 ± 0.1", "box": [4]}, {"text": "1,200", "box": [5]}]]}],
		"results": [
			{"table": "1", "page": 2, "printed": "1.5", "method": "Zorb", "dataset": "Reef", "metric": "F1", "own": true},
			{"table": "1", "page": 2, "printed": "7.0"}, {"table": "1", "page": 2, "printed": "8.0"},
			{"table": "1", "page": 2, "printed": "1.5"}, {"table": "1", "page": 2, "printed": "1200"},
			{"table": "2", "page": 2, "printed": "1.5"}]}`)
	f.completeOldResults()
	var boxes []float64
	for _, x := range f.Results {
		boxes = append(boxes, firstOf(x.Box))
	}
	if want := []float64{2, 3, 3, 4, 5, 0}; !slices.Equal(boxes, want) {
		t.Errorf("got the cells %v, want %v", boxes, want)
	}
	if full, bare := f.Results[0], f.Results[1]; full.Doubtful || !full.Headline || !bare.Doubtful || bare.Headline {
		t.Errorf("got %+v and %+v", full, bare)
	}
}

func TestHeadlinesAreTheBestOfEachContest(t *testing.T) {
	var got headlineScores
	got.add(&report{}, []board{
		{dataset: "Reef", metric: "F1", values: []float64{91.2, 88}},
		{dataset: "Penn Reefbank", metric: "Perplexity", values: []float64{50}},
		{dataset: "Reef", metric: "AUC", values: []float64{80}},
	}, decode[[]result](t, `[
		{"dataset": "Reef", "metric": "F1", "value": 0.7, "headline": true},
		{"dataset": "Reef", "metric": "F1", "value": 0.912, "headline": true},
		{"dataset": "PRB", "metric": "perplexity", "value": 60, "headline": true},
		{"dataset": "PRB", "metric": "perplexity", "value": 50, "headline": true},
		{"dataset": "Reef", "metric": "BLEU", "value": 9, "headline": true}, {"dataset": "Reef", "metric": "AUC", "value": 80}]`))
	want := headlineScores{given: share{3, 4}, headline: share{2, 4}, byValue: overlap{2, 3, 3}, byNames: overlap{1, 3, 3}}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestScoresFromTEIMustAgreeInEveryName(t *testing.T) {
	var got teiScores
	got.add(&report{}, "a", decode[[]result](t, `[
		{"method": "Zorb", "dataset": "Reef", "metric": "F1", "value": 1}, {"method": "Zorb", "dataset": "Tide", "metric": "F1", "value": 2},
		{"method": "Blip", "value": 3, "doubtful": true}]`), decode[[]result](t, `[
		{"method": "ZorbNet", "dataset": "Reef", "metric": "F1", "value": 1}, {"method": "Zorb", "dataset": "Reef", "metric": "F1", "value": 2},
		{"method": "Blip", "value": 3, "doubtful": true}]`))
	if want := (teiScores{all: share{2, 3}, sure: share{1, 2}, recall: share{1, 2}}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

const labelledPaperJSON = `[{"file": "work/f/a.pdf", "tables": [{"page": 2, "table": "1", "kind": "comparison", "dataset": "Reef",
	"columns": [{"x": 100, "metric": "F1"}, {"x": 200}],
	"rows": [{"y": 10, "cells": "sn", "method": "Zorb"}, {"y": 20, "cells": "sn", "method": "Blip"}]}]}]`

func TestScoreTables(t *testing.T) {
	r := report{listErrors: true}
	got := scoreTables(decode[[]labels.Paper](t, labelledPaperJSON), decode[map[string]facts](t, `{"f/a.pdf": {"results": [
		{"page": 2, "box": [90, 6, 110, 14], "method": "Zorb", "dataset": "Reef", "metric": "F1"}]}}`), &r)
	if got.all.Found.Percent() != 50 || got.comparisons != got.all || got.byFolder["f"] != got.all {
		t.Errorf("got %+v, want half of the scores found", got)
	}
	want := `work/f/a.pdf, page 2, table 1: 1 of 4 numbers; the first is missed: "Blip" on "Reef" in "F1"`
	if len(r.remarks) != 1 || words(r.remarks[0]) != want {
		t.Errorf("got %q, want %q", r.remarks, want)
	}
}

func TestAgreementOfTwoLabellings(t *testing.T) {
	first, second := decode[[]labels.Paper](t, labelledPaperJSON), decode[[]labels.Paper](t, labelledPaperJSON)
	table := &second[0].Tables[0]
	table.Kind, table.Dataset, table.Rows[0].Cells, table.Rows[1].Method = "ablation", "Tide|Reef test", "ss", "Other"
	whole, half := tableMean{sum: 1, tables: 1}, tableMean{sum: 0.5, tables: 1}
	want := agreement{
		kind: share{0, 1}, isScore: tableMean{sum: 0.75, tables: 1},
		all: half, method: half, dataset: whole, metric: whole, own: whole, headline: whole,
	}
	if got := compareLabellings(first, second, &report{}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestScorePapers(t *testing.T) {
	f := facts{Proposes: []string{"Zorb-Net", "Blip"}, Tasks: []string{"tide forecasting"}, Code: []string{"https://zorb.example/code"}}
	var got paperScores
	got.addSubject(&report{}, "a", f, "Zorb|ZorbNet", "forecasting")
	got.addSubject(&report{}, "a", f, "Blip", "")
	got.addSubject(&report{}, "a", f, "", "parsing")
	got.addCode(&report{}, "a", f, "zorb.example/code")
	got.addCode(&report{}, "a", f, "")
	got.addCode(&report{}, "a", facts{}, "")
	want := paperScores{proposes: share{1, 2}, invented: share{1, 1}, task: share{1, 2}, taskByAnyName: share{1, 2}, code: share{2, 3}}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
