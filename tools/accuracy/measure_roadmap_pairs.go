package main

import (
	"context"
	_ "embed"
	"strings"
)

func init() {
	register(measure{
		name:  "roadmap-pairs",
		about: "paths from well-known methods to their descendants (model-labelled)",
		run:   measurePairs,
	})
}

//go:embed roadmap-pairs.csv
var knownPairs string

func measurePairs(ctx context.Context, l *lab, r *report) error {
	pairs, err := readTable(strings.NewReader(knownPairs), "ancestor", "descendant")
	if err != nil {
		return err
	}
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	markers, err := w.trace(ctx, "method", cells(pairs, "ancestor", "descendant"))
	if err != nil {
		return err
	}
	edges, err := w.edges(ctx)
	if err != nil {
		return err
	}
	roadmap, across := children{}, children{}
	for _, e := range edges {
		if e.Within {
			roadmap[e.From] = append(roadmap[e.From], e.To)
		}
		if e.Direct {
			across[e.From] = append(across[e.From], e.To)
		}
	}
	var inRoadmap, inAny share
	for _, pair := range pairs {
		ancestor, descendant := pair["ancestor"], pair["descendant"]
		from, to := markers[ancestor].Name, markers[descendant].Name
		byRoadmap := inRoadmap.add(roadmap.leads(from, to))
		byAny := inAny.add(across.leads(from, to))
		if !byRoadmap || !byAny {
			r.mistake("%s to %s, found as %q and %q: roadmap %v, across clusters %v", ancestor, descendant, from, to, byRoadmap, byAny)
		}
	}
	r.figure("joined in a roadmap", "%v", inRoadmap)
	r.figure("joined across clusters", "%v", inAny)
	return nil
}
