package main

import (
	"context"
	_ "embed"
)

func init() {
	register(measure{name: "lineage-edges", about: "samples of BUILDS_ON, against verdicts (model-labelled)", run: measureLineageEdges})
}

//go:embed lineage-edges.csv
var lineageVerdicts string

// How many edges are drawn from each collection.
const corpusEdges, pdfEdges = 100, 30

func measureLineageEdges(ctx context.Context, l *lab, r *report) error {
	verdicts, err := readVerdicts(lineageVerdicts, "descent")
	if err != nil {
		return err
	}
	corpus, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	if err := judgeDescents(ctx, corpus, "corpus", corpusEdges, verdicts, r); err != nil {
		return err
	}
	facts, err := l.factsFile(ctx, realPDFs)
	if err != nil {
		return err
	}
	pdfs, err := l.build(ctx, "real-pdfs", facts)
	if err != nil {
		return err
	}
	return judgeDescents(ctx, pdfs, "PDFs", pdfEdges, verdicts, r)
}

// judgeDescents samples n edges. One without a verdict counts as neither right nor wrong, and is listed with its evidence.
func judgeDescents(ctx context.Context, w *workspace, name string, n int, verdicts map[string]bool, r *report) error {
	all, err := w.descents(ctx)
	if err != nil {
		return err
	}
	evidence := map[string]string{}
	for _, d := range all {
		evidence[edgeKey(d.Parent, d.Child)] = d.Evidence
	}
	var right share
	drawn := sample(sortedKeys(evidence), n)
	for _, key := range drawn {
		if isDescent, judged := verdicts[key]; !judged {
			r.mistake("no verdict in lineage-edges.csv on %q: %q", key, evidence[key])
		} else if !right.add(isDescent) {
			r.mistake("no descent: %q: %q", key, evidence[key])
		}
	}
	r.figure(name+": edges", "%d", len(all))
	r.figure(name+": worth drawing, of those judged", "%v", right)
	r.figure(name+": sampled without a verdict", "%d", len(drawn)-right.total)
	return nil
}
