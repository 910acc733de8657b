package analysis

import (
	"context"
	"reflect"

	"github.com/markergraph/markergraph/internal/neo"
)

// papersPerPart bounds the server's memory: it sorts all votes of a part at once, so a larger corpus is traced in more parts.
const papersPerPart = 25000

// verdict is what tracing concludes of a marker, as the properties that analyse/origins names.
type verdict = map[string]any

// origins marks the effective markers, and traces all markers.
func (a *analyser) origins(ctx context.Context) (err error) {
	if err := a.markEffective(ctx); err != nil {
		return err
	}
	replaced, parts := 0, 1+len(a.papers)/papersPerPart
	for part := range parts {
		n, err := a.trace(ctx, neo.Params{"part": part, "parts": parts})
		if err != nil {
			return err
		}
		replaced += n
	}
	a.db.Record("changedOrigins", replaced)
	a.methods, err = neo.All[string](ctx, a.db, "analyse/traced_methods", nil)
	return err
}

func (a *analyser) markEffective(ctx context.Context) error {
	type change struct {
		Key       string
		Effective bool
	}
	var changed []string
	gained := 0
	err := neo.Each(ctx, a.db, "analyse/effective_changes", nil, func(c change) {
		changed = append(changed, c.Key)
		if c.Effective {
			gained++
		}
	})
	if err != nil {
		return err
	}
	a.db.Record("newEffective", gained)
	return neo.WriteRows(ctx, a.db, "analyse/effective", changed)
}

// trace writes the verdicts that differ from the stored ones, and counts the origins that it replaces.
func (a *analyser) trace(ctx context.Context, part neo.Params) (replaced int, err error) {
	held, err := a.heldVerdicts(ctx, part)
	if err != nil {
		return 0, err
	}
	var rows []neo.Params
	put := func(key string, now verdict) {
		before := held[key]
		delete(held, key)
		if reflect.DeepEqual(before, now) {
			return
		}
		rows = append(rows, neo.Params{"key": key, "traced": now})
		if before["origin"] != nil && before["origin"] != now["origin"] {
			replaced++
		}
	}
	type traced struct {
		Key    string
		Traced verdict
	}
	if err := neo.Each(ctx, a.db, "analyse/origins", part, func(t traced) { put(t.Key, t.Traced) }); err != nil {
		return 0, err
	}
	for key, before := range held { // these have no candidate any more
		put(key, withdrawn(before))
	}
	return replaced, neo.WriteRows(ctx, a.db, "analyse/origins_put", rows)
}

// heldVerdicts returns the last analysis's verdicts by key.
func (a *analyser) heldVerdicts(ctx context.Context, part neo.Params) (map[string]verdict, error) {
	type stored struct {
		Key                string
		Traced             verdict
		NeedsLink, HasLink bool
	}
	held := map[string]verdict{}
	return held, neo.Each(ctx, a.db, "analyse/origins_held", part, func(s stored) {
		// An origin that was deleted took its relationship with it. Should it have come back, the verdict must be written again.
		if s.NeedsLink != s.HasLink {
			s.Traced["votes"] = nil
		}
		held[s.Key] = s.Traced
	})
}

// withdrawn returns the verdict that removes another's properties.
func withdrawn(v verdict) verdict {
	none := verdict{}
	for property := range v {
		none[property] = nil
	}
	return none
}
