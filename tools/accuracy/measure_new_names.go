package main

import (
	"context"
	"path/filepath"
)

func init() {
	register(measure{
		name: "new-names", run: measureNewNames,
		about: "cite, with an atlas made without the blind part, against the origins from 2022 on that blind papers trace clearly",
	})
}

// newNames are the methods and datasets whose origins several blind papers agree on.
const newNames = `
	MATCH (m:Marker {general: false, originStatus: 'clear'})-[:ORIGINATES_IN]->(p)
	WHERE m.kind IN ['method', 'dataset'] AND p.year >= 2022 AND NOT m.name CONTAINS ' ('
	RETURN m.name AS name, p.title AS title ORDER BY name, title`

func measureNewNames(ctx context.Context, l *lab, r *report) error {
	atlas, err := l.atlasWithoutBlind(ctx)
	if err != nil {
		return err
	}
	facts, err := l.factsFile(ctx, recentPrefix+blindPart)
	if err != nil {
		return err
	}
	blind, err := l.build(ctx, recentPrefix+blindPart, facts)
	if err != nil {
		return err
	}
	wanted, err := query[struct{ Name, Title string }](ctx, blind, newNames)
	if err != nil {
		return err
	}
	var right, answered, sure share
	for _, w := range wanted {
		// One name a call, since the others would show its subject. An unknown name is no failure, and leaves no entry.
		entries, _ := l.cite(ctx, []string{"--atlas-only", "--atlas", atlas}, []string{w.Name})
		entry := entries[w.Name]
		if isRight := right.add(sameTitle(entry.Title, w.Title)); entry.Title != "" {
			if answered.add(isRight); !entry.Doubtful {
				sure.add(isRight)
			}
		}
	}
	part := r.on(blindPart)
	part.figure("right", "%v", right)
	part.figure("right, of those answered", "%v", answered)
	part.figure("right, of those not doubtful", "%v", sure)
	return ctx.Err()
}

// atlasWithoutBlind returns the file of an atlas that is made as the built-in one is, but without the blind part.
func (l *lab) atlasWithoutBlind(ctx context.Context) (string, error) {
	if l.atlas != "" {
		return filepath.Abs(l.atlas)
	}
	var others []string
	for _, collection := range []string{realPDFs, recentPrefix + workPart} {
		file, err := l.factsFile(ctx, collection)
		if err != nil {
			return "", err
		}
		others = append(others, file)
	}
	w, err := l.corpusWith(ctx, others...)
	if err != nil {
		return "", err
	}
	atlas := filepath.Join(l.results, "without-blind.atlas")
	return atlas, l.product.do(ctx, "atlas", "--data", w.dir, "-o", atlas)
}
