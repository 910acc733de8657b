package analysis

import (
	"context"
	"reflect"

	"github.com/markergraph/markergraph/internal/store"
)

// origins marks the effective markers, and traces all.
func (a *analyser) origins(ctx context.Context) error {
	if err := a.Each(ctx, "analyse/corpus", nil, func(r []any) { a.papers = append(a.papers, r[0]) }); err != nil {
		return err
	}
	var flags []any
	effective := 0
	err := a.Each(ctx, "analyse/effective_changes", nil, func(row []any) {
		if flags = append(flags, row[0]); row[1] == true {
			effective++
		}
	})
	if err != nil {
		return err
	}
	a.Record("newEffective", effective)
	if err := a.WriteRows(ctx, "analyse/effective", flags); err != nil {
		return err
	}
	total, parts := 0, 1+len(a.papers)/25000
	for part := range parts {
		changed, err := a.trace(ctx, store.Params{"part": part, "parts": parts})
		if err != nil {
			return err
		}
		total += changed
	}
	a.Record("changedOrigins", total)
	return nil
}

// trace writes the conclusions that differ from the stored ones, and counts the origins that it replaces.
func (a *analyser) trace(ctx context.Context, part store.Params) (changed int, err error) {
	held := map[any]map[string]any{}
	err = a.Each(ctx, "analyse/origins_held", part, func(row []any) {
		if held[row[0]] = row[1].(map[string]any); row[2] != row[3] { // its origin was deleted and has come back
			held[row[0]]["votes"] = nil
		}
	})
	if err != nil {
		return 0, err
	}
	var rows []any
	put := func(key any, traced map[string]any) {
		if old := held[key]; !reflect.DeepEqual(old, traced) {
			if rows = append(rows, store.Params{"key": key, "traced": traced}); old["origin"] != nil && old["origin"] != traced["origin"] {
				changed++
			}
		}
		delete(held, key)
	}
	if err := a.Each(ctx, "analyse/origins", part, func(row []any) { put(row[0], row[1].(map[string]any)) }); err != nil {
		return 0, err
	}
	for key, old := range held {
		cleared := map[string]any{}
		for property := range old {
			cleared[property] = nil
		}
		put(key, cleared)
	}
	return changed, a.WriteRows(ctx, "analyse/origins_put", rows)
}
