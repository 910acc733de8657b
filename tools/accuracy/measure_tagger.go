package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

func init() {
	register(measure{name: "tagger", about: "the names that the model finds, against the dev splits in labels/", run: measureTagger})
}

// A taggerTest is one run of `eval`, and the row of its output that counts.
type taggerTest struct {
	label string
	row   string
	args  []string
}

func measureTagger(ctx context.Context, l *lab, r *report) error {
	const names = "method and dataset"
	scier := l.path("labels/scier-dev.jsonl")
	for _, test := range []taggerTest{
		{label: "SciER dev, methods and datasets", row: names, args: []string{scier}},
		{label: "the same in lower case", row: names, args: []string{"--lower", scier}},
		{label: "only unseen names", row: names, args: []string{"--unseen", l.path("labels/scier-train.jsonl"), scier}},
		{label: "TDMSci dev, metrics", row: "metric", args: []string{l.path("labels/tdmsci-dev.jsonl")}},
	} {
		if err := test.score(ctx, l.product, r); err != nil {
			return err
		}
		if err := test.listErrors(ctx, l.product, r); err != nil {
			return err
		}
	}
	return nil
}

func (t taggerTest) score(ctx context.Context, p product, r *report) error {
	type row struct {
		Kind                  string
		Precision, Recall, F1 float64
	}
	rows, err := ask[row](ctx, p, "eval", t.args...)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(rows, func(row row) bool { return row.Kind == t.row })
	if i < 0 {
		return fmt.Errorf("eval has no row %q for %s", t.row, t.label)
	}
	r.figure(t.label, "F1 %.3f; precision %.3f; recall %.3f", rows[i].F1, rows[i].Precision, rows[i].Recall)
	return nil
}

func (t taggerTest) listErrors(ctx context.Context, p product, r *report) error {
	if !r.listErrors {
		return nil
	}
	type row struct{ Error, Kind, Text, Context string }
	rows, err := ask[row](ctx, p, "eval", append([]string{"--errors"}, t.args...)...)
	for _, row := range rows {
		if strings.Contains(t.row, row.Kind) {
			r.mistake("%s: %s %s %q in %q", t.label, row.Error, row.Kind, row.Text, row.Context)
		}
	}
	return err
}
