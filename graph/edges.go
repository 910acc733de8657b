package graph

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/link"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// changed is a work whose relationships differ from the stored ones.
type changed struct {
	*link.Work
	links int64
	fresh bool // none are stored
}

// upsertEdges brings the relationships that start at the works in line with them.
func (r *Run) upsertEdges(ctx context.Context, works []*link.Work, before map[string]held) error {
	var all []changed
	countries, venues := map[string]any{}, map[string]any{}
	for _, w := range works {
		if w.Source() != nil {
			for _, code := range w.Countries {
				countries[code] = region.Name(code)
			}
			if w.Venue != "" {
				venues[w.Venue] = table.OrNull(w.Tier())
			}
		}
		if links := w.Digest(); links != before[w.ID].links {
			all = append(all, changed{w, links, before[w.ID].links == 0})
		}
	}
	err := r.conn().Write(ctx, "link/put_places", neo.Params{"countries": countries, "venues": venues})
	step, written := r.step("Writing relationships", len(all)), 0
	defer step.End()
	var writing background
	for len(all) > 0 && err == nil {
		n := 0
		for weight := 0; n < len(all) && weight < 4000; n++ {
			weight += 1 + 80*min(1, len(all[n].Versions))
		}
		var b edgeBatch
		if b, err = r.difference(ctx, all[:n]); err == nil {
			err = writing.start(func() error { return r.conn().Write(ctx, "link/put_edges", b.params) })
		}
		all, written = all[n:], written+b.created
		step.Add(n)
	}
	r.conn().Record("relationships", written)
	return cmp.Or(writing.Wait(), err)
}

// edgeBatch holds the parameters of link/put_edges.
type edgeBatch struct {
	params  neo.Params
	created int
}

func (r *Run) difference(ctx context.Context, works []changed) (b edgeBatch, err error) {
	var hashes, known []string
	for _, w := range works {
		if w.Source() != nil {
			hashes = append(hashes, w.Source().Hash)
		}
		if !w.fresh {
			known = append(known, w.ID)
		}
	}
	sentences, err := r.sentences(ctx, hashes)
	if err != nil {
		return b, err
	}
	old := map[[3]string][]any{}
	if err := r.each(ctx, "link/held_edges", neo.Params{"ids": known}, func(row []any) {
		old[[3]string{row[0].(string), row[1].(string), row[2].(string)}] = row[3:]
	}); err != nil {
		return b, err
	}
	missing := make([][]link.Edge, len(works))
	for i, w := range works {
		var own []string
		if w.Source() != nil {
			own, sentences = sentences[0], sentences[1:]
		}
		for _, e := range w.Edges(own) {
			if key := [3]string{w.ID, e.Type, e.To}; old[key] != nil && reflect.DeepEqual(old[key][0], e.Values) {
				delete(old, key)
			} else {
				missing[i], b.created = append(missing[i], e), b.created+1
			}
		}
	}
	ids, err := r.nodeIDs(ctx, works, missing)
	lists := map[string][]any{"links": nil, "dropped": nil, "USES": nil, "CITES": nil, "PROPOSES": nil, "FROM": nil, "PUBLISHED_IN": nil}
	for i, w := range works {
		lists["links"] = append(lists["links"], []any{w.ID, table.OrNull(w.links)})
		for _, e := range missing[i] {
			to := ids[e.To]
			if e.Type == "FROM" || e.Type == "PUBLISHED_IN" {
				to = e.To
			}
			lists[e.Type] = append(lists[e.Type], append([]any{ids[w.ID], to}, e.Values...))
		}
	}
	for _, stored := range old {
		lists["dropped"] = append(lists["dropped"], stored[1])
	}
	b.params = neo.Params{}
	for name, list := range lists {
		b.params[name] = list
	}
	return b, err
}

// nodeIDs returns the node ids of the works, and of the papers and markers that the edges lead to.
// A write would lock the index for each look-up; this read does not, and runs beside the last write.
func (r *Run) nodeIDs(ctx context.Context, works []changed, edges [][]link.Edge) (map[string]any, error) {
	papers, markers := map[string]bool{}, map[string]bool{}
	for i, w := range works {
		papers[w.ID] = true
		for _, e := range edges[i] {
			switch e.Type {
			case "CITES":
				papers[e.To] = true
			case "USES", "PROPOSES":
				markers[e.To] = true
			}
		}
	}
	ids := make(map[string]any, len(papers)+len(markers))
	params := neo.Params{"papers": slices.Sorted(maps.Keys(papers)), "markers": slices.Sorted(maps.Keys(markers))}
	return ids, r.each(ctx, "link/node_ids", params, func(row []any) {
		names := params[row[0].(string)].([]string)
		for i, id := range table.List(row[1]) {
			ids[names[i]] = id
		}
	})
}
