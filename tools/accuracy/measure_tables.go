package main

import (
	"context"
	"fmt"

	"github.com/markergraph/markergraph/tools/labels"
)

func init() {
	register(measure{
		name: "tables", about: "scores in recent papers, against tools/labels/tables (model-labelled); of the work part, the held-out tenth",
		run: func(ctx context.Context, l *lab, r *report) error {
			return r.eachPart(func(r partReport) error { return measureTables(ctx, l, r) })
		},
	})
}

func measureTables(ctx context.Context, l *lab, r partReport) error {
	labelled, names, err := untrainedLabels(r)
	if err != nil {
		return err
	}
	read, err := l.recentFacts(ctx, r, names...)
	if err != nil {
		return err
	}
	s := scoreTables(labelled, read, r)
	reportTotals(r, "all tables", s.all)
	r.figure("all tables, no scores but sure", "%.1f%%", s.all.Others.Percent())
	reportTotals(r, "comparisons", s.comparisons)
	for _, folder := range sortedKeys(s.byFolder) {
		t := s.byFolder[folder]
		r.figure("found in "+folder, "%.1f%% (%.0f tables with scores)", t.Found.Percent(), t.Found.Whole)
	}
	return nil
}

type tableScores struct {
	all, comparisons labels.Totals
	byFolder         map[string]labels.Totals
}

func scoreTables(labelled []labels.Paper, read map[string]facts, r mistakeLog) tableScores {
	s := tableScores{byFolder: map[string]labels.Totals{}}
	for _, p := range labelled {
		var results []labels.Result
		for _, x := range read[paperName(p.File)].Results {
			results = append(results, x.Result)
		}
		folder := s.byFolder[p.Folder()]
		for _, t := range p.Tables {
			verdicts := p.Judge(t, results)
			s.all.Add(t, verdicts)
			folder.Add(t, verdicts)
			if t.Kind == "comparison" {
				s.comparisons.Add(t, verdicts)
			}
			if wrong := keep(verdicts, func(v labels.Verdict) bool { return faultOf(v) != "" }); len(wrong) > 0 {
				r.mistake("%s, page %d, table %s: %d of %d numbers; the first %s",
					p.File, t.Page, t.Number, len(wrong), len(verdicts), faultOf(wrong[0]))
			}
		}
		s.byFolder[p.Folder()] = folder
	}
	return s
}

// faultOf says what is wrong with the reading of a number, or nothing.
func faultOf(v labels.Verdict) string {
	x, want := v.Result, v.Meaning
	switch {
	case !v.IsScore && v.Offered():
		return fmt.Sprintf("is no score, but is given as %q in %q", x.Printed, x.Metric)
	case !v.IsScore:
		return ""
	case x == nil:
		return fmt.Sprintf("is missed: %q on %q in %q", want.Method, want.Dataset, want.Metric)
	case !v.Found():
		return fmt.Sprintf("is given for %q on %q in %q, not %q on %q in %q",
			x.Method, x.Dataset, x.Metric, want.Method, want.Dataset, want.Metric)
	case x.Own != want.Own || x.Headline != want.Headline:
		return fmt.Sprintf("has own %v and headline %v, for %q", x.Own, x.Headline, x.Method)
	}
	return ""
}

func reportTotals(r partReport, label string, t labels.Totals) {
	r.figure(label, "%d, of which %.0f have scores", t.Tables, t.Found.Whole)
	r.figure(label+", found", "%.1f%%", t.Found.Percent())
	r.figure(label+", found and sure", "%.1f%%", t.Sure.Percent())
	r.figure(label+", precision of the sure", "%.1f%%", t.Precision.Percent())
	r.figure(label+", own", "%.1f%%", t.Own.Percent())
	r.figure(label+", headline", "%.1f%%", t.Headline.Percent())
	r.figure(label+", kind", "%.1f%%", t.Kind.Percent())
}
