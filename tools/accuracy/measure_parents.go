package main

import (
	"context"
	"slices"
	"strings"
)

func init() {
	register(measure{name: "parents", about: "what methods build on, against gold/parents.csv", run: measureParents})
}

// A descent is a BUILDS_ON, by the names of its ends.
type descent struct{ Child, Parent, Evidence string }

func (w *workspace) descents(ctx context.Context) ([]descent, error) {
	return query[descent](ctx, w, `
		MATCH (child)-[e:BUILDS_ON]->(parent) RETURN child.name AS child, parent.name AS parent, e.evidence AS evidence
		ORDER BY child, parent`)
}

func measureParents(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/parents.csv", "method", "parent", "also")
	if err != nil {
		return err
	}
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	asked := set{}
	for _, row := range gold {
		for name := range strings.SplitSeq(row["method"]+"|"+row["parent"]+"|"+row["also"], "|") {
			asked[name] = true
		}
	}
	known, err := w.trace(ctx, "method", asked.without(set{"": true}))
	if err != nil {
		return err
	}
	all, err := w.descents(ctx)
	if err != nil {
		return err
	}
	found, precision := scoreParents(gold, known, all, r)
	r.figure("chief parents found", "%v", found)
	r.figure("precision of the direct parents", "%v", precision)
	return nil
}

// scoreParents takes what trace makes of the table's names. A method that it does not know counts as a miss.
func scoreParents(gold []record, known map[string]traced, all []descent, r *report) (found, precision share) {
	for _, row := range gold {
		isAmong := func(alternatives, parent string) bool {
			return slices.ContainsFunc(strings.Split(alternatives, "|"), func(name string) bool { return known[name].Name == parent })
		}
		hasChief := false
		for _, d := range all {
			if d.Child != known[row["method"]].Name {
				continue
			}
			hasChief = hasChief || isAmong(row["parent"], d.Parent)
			if !precision.add(isAmong(row["parent"]+"|"+row["also"], d.Parent)) {
				r.mistake("%q does not build on %q: %q", row["method"], d.Parent, d.Evidence)
			}
		}
		if !found.add(hasChief) {
			r.mistake("%q lacks its parent %q", row["method"], row["parent"])
		}
	}
	return found, precision
}
