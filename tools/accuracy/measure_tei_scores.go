package main

import (
	"context"
	"slices"
	"strings"
)

func init() {
	register(measure{name: "tei-scores", about: "scores from TEI, against the PDFs in papers/pdf-pairs.tar.xz", run: measureTEIScores})
}

func measureTEIScores(ctx context.Context, l *lab, r *report) error {
	read, err := l.factsOf(ctx, pdfPairs)
	var s teiScores
	for _, file := range sortedKeys(read) {
		if name, isTEI := strings.CutSuffix(file, ".tei.xml"); isTEI {
			s.add(r, name, read[file].Results, read[name+".pdf"].Results)
		}
	}
	r.figure("agree with a score from the PDF", "%v", s.all)
	r.figure("the same, of the sure ones", "%v", s.sure)
	r.figure("sure scores of the PDF that TEI gives", "%v", s.recall)
	return err
}

type teiScores struct{ all, sure, recall share }

func (s *teiScores) add(r *report, paper string, fromTEI, fromPDF []result) {
	for _, x := range fromTEI {
		if agrees := s.all.add(slices.ContainsFunc(fromPDF, x.agrees)); x.sure() && !s.sure.add(agrees) {
			r.mistake("%s, table %s: %v of %q on %q in %q is not read so in the PDF", paper, x.Table, x.Value, x.Method, x.Dataset, x.Metric)
		}
	}
	for _, x := range keep(fromPDF, result.sure) {
		s.recall.add(slices.ContainsFunc(fromTEI, x.agrees))
	}
}

// agrees reports whether two results have one value, and names that are alike or that both lack.
func (x result) agrees(y result) bool {
	same := func(a, b string) bool { return a == b || alike(a, b) }
	return sameNumber(x.Value, y.Value) && same(x.Method, y.Method) && same(x.Dataset, y.Dataset) && same(x.Metric, y.Metric)
}
