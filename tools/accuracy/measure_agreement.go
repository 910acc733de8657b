package main

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/markergraph/markergraph/tools/labels"
)

func init() {
	register(measure{name: "agreement", about: "two labellings: tools/labels/tables/second against work", run: measureAgreement})
}

func measureAgreement(_ context.Context, _ *lab, r *report) error {
	first, err := labels.Read(filepath.Join(labelsFolder, "tables", workPart))
	if err != nil {
		return err
	}
	second, err := labels.Read(filepath.Join(labelsFolder, "tables", "second"))
	if err != nil {
		return err
	}
	a := compareLabellings(first, second, r)
	if a.kind.total == 0 {
		return errors.New("no table is in both labellings")
	}
	r.figure("kind of table", "%v", a.kind)
	r.figure("whether a number is a score", "%v", a.isScore)
	r.figure("method, dataset and metric together", "%v", a.all)
	r.figure("method", "%v", a.method)
	r.figure("dataset", "%v", a.dataset)
	r.figure("metric", "%v", a.metric)
	r.figure("own", "%v", a.own)
	r.figure("headline", "%v", a.headline)
	return nil
}

// agreement is how far two labellings agree. The meanings are compared for the numbers that both take for scores.
type agreement struct {
	kind                                                 share
	isScore, all, method, dataset, metric, own, headline tableMean
}

func compareLabellings(first, second []labels.Paper, r *report) (a agreement) {
	type place struct {
		paper, number string
		page          int
	}
	tables := map[place][]labels.Table{}
	for _, p := range first {
		for _, t := range p.Tables {
			at := place{paper: paperName(p.File), number: t.Number, page: t.Page}
			tables[at] = append(tables[at], t)
		}
	}
	for _, p := range second {
		for _, t := range p.Tables {
			for _, other := range tables[place{paper: paperName(p.File), number: t.Number, page: t.Page}] {
				a.add(p.File, other, t, r)
			}
		}
	}
	return a
}

func (a *agreement) add(paper string, first, second labels.Table, r *report) {
	var isScore, all, method, dataset, metric, own, headline share
	others := second.Numbers()
	for _, x := range first.Numbers() {
		at := slices.IndexFunc(others, func(y labels.Number) bool { return x.X == y.X && x.Y == y.Y })
		if at < 0 || !isScore.add(x.IsScore == others[at].IsScore) || !x.IsScore {
			continue
		}
		y := others[at]
		sameMethod, sameDataset := method.add(sameNames(x.Method, y.Method)), dataset.add(sameNames(x.Dataset, y.Dataset))
		sameMetric := metric.add(sameNames(x.Metric, y.Metric))
		own.add(x.Own == y.Own)
		headline.add(x.Headline == y.Headline)
		if !all.add(sameMethod && sameDataset && sameMetric) && all.total-all.hits == 1 {
			r.mistake("%s, table %s: %q on %q in %q, or %q on %q in %q",
				paper, first.Number, x.Method, x.Dataset, x.Metric, y.Method, y.Dataset, y.Metric)
		}
	}
	if isScore.total == 0 { // they are two tables under one caption
		return
	}
	if !a.kind.add(first.Kind == second.Kind) {
		r.mistake("%s, table %s: %s or %s", paper, first.Number, first.Kind, second.Kind)
	}
	a.isScore.add(isScore)
	a.all.add(all)
	a.method.add(method)
	a.dataset.add(dataset)
	a.metric.add(metric)
	a.own.add(own)
	a.headline.add(headline)
}

// sameNames reports whether two labels are both empty, or have names that are alike.
func sameNames(a, b string) bool {
	if a == "" || b == "" {
		return a == b
	}
	return slices.ContainsFunc(labels.Names(a), func(name string) bool { return labels.Alike(labels.Names(b), name) })
}
