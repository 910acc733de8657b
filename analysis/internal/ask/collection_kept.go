package ask

import (
	"context"
	"maps"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// keptQuery is a query on a list of papers or markers. The memory keeps the rows of each under its digest, so a report reads only
// those that have changed.
type keptQuery[Row any] struct {
	name  string
	list  string           // the parameter that takes the ids or keys
	owner func(Row) string // which of them a row is about
	rows  stage.Kept[[]Row]
}

// of returns the rows of each of some ids or keys, given their digests. Callers must not change them.
func (k keptQuery[Row]) of(ctx context.Context, q Questions, ids []string, digests []stage.Digest, params neo.Params) ([][]Row, error) {
	return k.rows.All(q.Memory, digests, func(places []int) ([][]Row, error) {
		lacking := stage.At(ids, places)
		all, placeOf := make([][]Row, len(lacking)), make(map[string]int, len(lacking))
		for i, id := range lacking {
			placeOf[id] = i
		}
		own := neo.Params{k.list: lacking}
		maps.Copy(own, params)
		return all, neo.Each(ctx, q.db(), k.name, own, func(r Row) {
			place := placeOf[k.owner(r)]
			all[place] = append(all[place], r)
		})
	})
}

// LoadKept reads ahead what the memory has saved of scores and, if markers have changed, of all else.
func LoadKept(m *stage.Memory, markers bool) {
	if markers {
		keptMarkers.rows.Load(m)
		keptOrigins.rows.Load(m)
		keptVotes.rows.Load(m)
		keptUses.rows.Load(m)
		keptWorks.rows.Load(m)
		keptBibliographies.Load(m)
		keptEntries.Load(m)
	}
	keptBenchmarks.Load(m)
	keptScores.rows.Load(m)
}
