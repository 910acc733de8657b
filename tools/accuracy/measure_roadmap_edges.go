package main

import (
	"context"
	_ "embed"
	"fmt"
	"strings"
)

func init() {
	register(measure{name: "roadmap-edges", about: "a sample of the roadmaps' edges, against verdicts (model-labelled)", run: measureEdges})
}

//go:embed roadmap-edges.csv
var edgeVerdicts string

// sampledEdges is as many as can be judged again in one sitting.
const sampledEdges = 50

func measureEdges(ctx context.Context, l *lab, r *report) error {
	verdicts, err := readVerdicts(edgeVerdicts, "comparison")
	if err != nil {
		return err
	}
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	edges, err := w.edges(ctx)
	if err != nil {
		return err
	}
	comparisons, unjudged := judgeEdges(r, edges, verdicts)
	r.figure("real comparisons, of those judged", "%v", comparisons)
	r.figure("sampled edges without a verdict", "%d", unjudged)
	return nil
}

func edgeKey(from, to string) string { return from + " -> " + to }

// readVerdicts returns, for each judged edge, the verdict in a column.
func readVerdicts(table, column string) (map[string]bool, error) {
	rows, err := readTable(strings.NewReader(table), "from", "to", column)
	verdicts := map[string]bool{}
	for _, row := range rows {
		key, verdict := edgeKey(row["from"], row["to"]), row[column]
		if verdict != "yes" && verdict != "no" {
			return nil, fmt.Errorf("the verdict on %s is %q, not yes or no", key, verdict)
		}
		verdicts[key] = verdict == "yes"
	}
	return verdicts, err
}

// judgeEdges samples the roadmaps' edges. One without a verdict counts as neither right nor wrong, and is listed with its evidence.
func judgeEdges(r *report, edges []edge, verdicts map[string]bool) (comparisons share, unjudged int) {
	evidence := map[string]string{}
	for _, e := range edges {
		if e.Within {
			evidence[edgeKey(e.From, e.To)] = e.Evidence
		}
	}
	for _, key := range sample(sortedKeys(evidence), sampledEdges) {
		isComparison, judged := verdicts[key]
		switch {
		case !judged:
			unjudged++
			r.mistake("no verdict in roadmap-edges.csv on %q: %q", key, evidence[key])
		case !comparisons.add(isComparison):
			r.mistake("no comparison: %q: %q", key, evidence[key])
		}
	}
	return comparisons, unjudged
}
