package main

import (
	"context"
	_ "embed"
	"strings"
)

func init() {
	register(measure{
		name: "evidence", about: "whether its evidence shows an edge of the recent work papers, against verdicts (model-labelled)",
		run: measureEvidence,
	})
}

//go:embed evidence.csv
var evidenceVerdicts string

// shownEdge is a BUILDS_ON or a LED_TO, from the older method to the newer.
type shownEdge struct {
	From, To, Evidence     string
	FromAliases, ToAliases []string
	Inferred               bool
}

// key tells a verdict's edge and its evidence, without the paper's text.
func (e shownEdge) key() string { return edgeKey(e.From, e.To) + " " + shortHash([]byte(e.Evidence)) }

func (e shownEdge) quotesBoth() bool {
	quotes := func(name string, aliases []string) bool {
		return len(keep(append(aliases, name), func(one string) bool { return strings.Contains(fold(e.Evidence), fold(one)) })) > 0
	}
	return quotes(e.From, e.FromAliases) && quotes(e.To, e.ToAliases)
}

func measureEvidence(ctx context.Context, l *lab, r *report) error {
	rows, err := readTable(strings.NewReader(evidenceVerdicts), "from", "to", "evidence", "shown")
	if err != nil {
		return err
	}
	verdicts := map[string]bool{}
	for _, row := range rows {
		verdicts[edgeKey(row["from"], row["to"])+" "+row["evidence"]] = row["shown"] == "yes"
	}
	facts, err := l.factsFile(ctx, recentPrefix+workPart)
	if err != nil {
		return err
	}
	w, err := l.build(ctx, recentPrefix+workPart, facts)
	if err != nil {
		return err
	}
	const columns = ` RETURN a.name AS from, b.name AS to, e.evidence AS evidence, a.aliases AS from_aliases, b.aliases AS to_aliases,
		e.inferred AS inferred`
	descents, err := query[shownEdge](ctx, w, "MATCH (b)-[e:BUILDS_ON]->(a)"+columns)
	if err != nil {
		return err
	}
	judgeEvidence(r, "lineage", descents, corpusEdges, verdicts)
	arrows, err := query[shownEdge](ctx, w, "MATCH (a)-[e:LED_TO]->(b)"+columns)
	judgeEvidence(r, "roadmap", arrows, sampledEdges, verdicts)
	var both share
	for _, e := range arrows {
		if e.Inferred && !both.add(e.quotesBoth()) {
			r.mistake("it quotes only one: %q: %q", e.key(), e.Evidence)
		}
	}
	r.figure("roadmap: inferred arrows that quote both methods", "%v", both)
	return err
}

// judgeEvidence samples n edges, and counts the verdicts on those that are not inferred.
func judgeEvidence(r *report, name string, all []shownEdge, n int, verdicts map[string]bool) {
	byKey := map[string]shownEdge{}
	var inferred, shown share
	for _, e := range all {
		byKey[e.key()] = e
		inferred.add(e.Inferred)
	}
	unjudged := 0
	for _, key := range sample(sortedKeys(byKey), n) {
		isShown, judged := verdicts[key]
		switch e := byKey[key]; {
		case e.Inferred:
		case !judged:
			unjudged++
			r.mistake("no verdict in evidence.csv on %q: %q", key, e.Evidence)
		case !shown.add(isShown):
			r.mistake("not shown: %q: %q", key, e.Evidence)
		}
	}
	r.figure(name+": inferred", "%v", inferred)
	r.figure(name+": shown by their evidence, of the others that are judged", "%v", shown)
	r.figure(name+": sampled without a verdict", "%d", unjudged)
}
