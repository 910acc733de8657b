package conclude

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/internal/neo"
)

// markersPerPart bounds the server's memory: it sorts all votes of a part at once. So many have votes in about 25,000 papers.
const markersPerPart = 250_000

// verdict is what tracing concludes of a marker, as the properties that analyse/origins names.
type verdict = map[string]any

var noCandidate = verdict{"originStatus": nil, "origin": nil, "originYear": nil, "votes": nil, "candidates": nil, "candidateVotes": nil}

// markEffective brings that flag up to date. It returns the markers whose votes have changed, each with the origin that it had.
func (a *analyser) markEffective(ctx context.Context) (untraced map[string]string, err error) {
	type group struct {
		Effective, Flips, Retrace bool
		Keys, Origins             []string
	}
	var flipped []string
	untraced, gained := map[string]string{}, 0
	err = neo.Each(ctx, a.db, "analyse/changes", nil, func(g group) {
		if g.Flips {
			flipped = append(flipped, g.Keys...)
		}
		if g.Flips && g.Effective {
			gained += len(g.Keys)
		}
		if g.Retrace {
			for i, key := range g.Keys {
				untraced[key] = g.Origins[i]
			}
		}
	})
	if err != nil {
		return nil, err
	}
	a.db.Record("newEffective", gained)
	return untraced, neo.WriteRows(ctx, a.db, "analyse/effective", flipped)
}

// traceOrigins traces the markers whose votes have changed, and counts the origins that it replaces.
func (a *analyser) traceOrigins(ctx context.Context) error {
	before, err := a.markEffective(ctx)
	if err != nil {
		return err
	}
	replaced, done := 0, 0
	for keys := range slices.Chunk(slices.Sorted(maps.Keys(before)), markersPerPart) {
		verdicts, err := a.verdicts(ctx, keys)
		if err != nil {
			return err
		}
		for batch := range slices.Chunk(keys, neo.BatchSize) {
			rows := make([]neo.Params, len(batch))
			for i, key := range batch {
				rows[i] = neo.Params{"key": key, "traced": verdicts[key]}
				if before[key] != "" && before[key] != verdicts[key]["origin"] {
					replaced++
				}
			}
			if err := neo.WriteRows(ctx, a.db, "analyse/origins_put", rows); err != nil {
				return err
			}
			done += len(batch)
			a.part.Set(done, len(before))
		}
	}
	a.db.Record("changedOrigins", replaced)
	return nil
}

func (a *analyser) verdicts(ctx context.Context, keys []string) (map[string]verdict, error) {
	all, wanted := make(map[string]verdict, len(keys)), make(neo.Params, len(keys))
	for _, key := range keys {
		all[key], wanted[key] = noCandidate, true
	}
	type traced struct {
		Key    string
		Traced verdict
	}
	return all, neo.Each(ctx, a.db, "analyse/origins", neo.Params{"wanted": wanted}, func(t traced) { all[t.Key] = t.Traced })
}
