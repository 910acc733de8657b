package graph

import (
	"context"
	"hash/fnv"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/segmentio/encoding/json"
	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/graph/internal/link"
	"github.com/markergraph/markergraph/internal/region"
	"github.com/markergraph/markergraph/internal/table"
)

// digest stands for what was written, so that only what differs is written again.
func digest(values ...any) int64 {
	sum := fnv.New64a()
	if err := json.NewEncoder(sum).Encode(values); err != nil {
		panic(err) // our own types always encode
	}
	return int64(sum.Sum64() | 1)
}

func orNull[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

func markerRow(m *link.Marker) Params {
	return Params{
		"key": m.Key, "kind": m.Kind.String(), "name": m.Name, "aliases": m.Aliases, "papers": m.Papers,
		"lookup": strings.Join(m.Lookup, " "), "spelled": m.Spelled, "early": orNull(m.Early),
		"years": append([]int{}, m.Years...), "papersByYear": append([]int{}, m.ByYear...),
	}
}

func paperRow(w *link.Work) Params {
	row := Params{
		"id": w.ID, "title": w.Title, "authors": w.Authors, "year": orNull(w.Year), "yearSource": orNull(w.YearSource), "venue": orNull(w.Venue),
		"venueSource": orNull(w.VenueSource), "doi": orNull(w.DOI), "arxiv": orNull(w.ArXiv), "country": orNull(w.FirstCountry),
		"inCorpus": w.Source() != nil, "file": nil, "reader": nil, "files": nil, "hashes": nil,
	}
	if source := w.Source(); source != nil {
		var files, hashes []string
		for _, v := range w.Versions {
			files, hashes = append(files, v.File), append(hashes, v.Hash)
		}
		row["file"], row["reader"], row["files"], row["hashes"] = source.File, source.Reader, files, hashes
	}
	return row
}

// held is a node as it is stored.
type held struct {
	digest, links int64
	inCorpus      bool
}

// upsert writes nodes, then relationships, and deletes last, so that nothing points into the void.
func (r *Run) upsert(ctx context.Context, g *link.Graph) error {
	markers, err := upsertNodes(ctx, r, "markers", "key", g.Markers, markerRow)
	if err != nil {
		return err
	}
	for _, m := range g.Markers {
		delete(markers, m.Key)
	}
	markers, g.Markers = maps.Collect(maps.All(markers)), nil // frees the memory for the long step below
	papers, err := upsertNodes(ctx, r, "papers", "id", g.Works, paperRow)
	if err != nil {
		return err
	}
	if err := r.upsertEdges(ctx, g.Works, papers); err != nil {
		return err
	}
	added, removed := 0, 0
	for _, w := range g.Works {
		if is, was := w.Source() != nil, papers[w.ID].inCorpus; is && !was {
			added++
		} else if was && !is {
			removed++
		}
		delete(papers, w.ID)
	}
	for query, gone := range map[string]map[string]held{"link/drop_markers": markers, "link/drop_papers": papers} {
		var ids []any
		for id, h := range gone {
			if ids = append(ids, id); h.inCorpus {
				removed++
			}
		}
		if err := r.WriteRows(ctx, query, ids); err != nil {
			return err
		}
	}
	r.Record("newPapers", added)
	r.Record("removedPapers", removed)
	if err := r.Write(ctx, "link/drop_places", nil); err != nil {
		return err
	}
	// Text indexes are made last, since filling one is much quicker than keeping it up.
	if err := r.Write(ctx, "schema/search", nil); err != nil {
		return err
	}
	return r.Write(ctx, "schema/await", nil)
}

// upsertNodes writes the nodes that differ, and returns all that were stored before.
func upsertNodes[T any](ctx context.Context, r *Run, plural, id string, all []T, describe func(T) Params) (map[string]held, error) {
	before := map[string]held{}
	err := r.Each(ctx, "link/held_"+plural, nil, func(row []any) {
		before[row[0].(string)] = held{row[1].(int64), int64(table.Int(row[2])), row[3] == true}
	})
	step := r.step("Writing "+plural, len(all))
	defer step.End()
	var rows []any
	for i := 0; i < len(all) && err == nil; i++ {
		row := describe(all[i])
		if row["digest"] = digest(row); row["digest"] != before[row[id].(string)].digest {
			rows = append(rows, row)
		}
		if step.Add(1); len(rows) == 4000 || i == len(all)-1 {
			err, rows = r.WriteRows(ctx, "link/put_"+plural, rows), nil
		}
	}
	return before, err
}

// changed is a work whose relationships differ from the stored ones.
type changed struct {
	*link.Work
	links int64
	fresh bool // none are stored
}

func (r *Run) upsertEdges(ctx context.Context, works []*link.Work, before map[string]held) error {
	var all []changed
	countries, venues := map[string]any{}, map[string]any{}
	for _, w := range works {
		if w.Source() != nil {
			for _, code := range w.Countries {
				countries[code] = region.Name(code)
			}
			if w.Venue != "" {
				venues[w.Venue] = orNull(w.Tier())
			}
		}
		if links := w.Digest(); links != before[w.ID].links {
			all = append(all, changed{w, links, before[w.ID].links == 0})
		}
	}
	if err := r.Write(ctx, "link/put_places", Params{"countries": countries, "venues": venues}); err != nil {
		return err
	}
	step, written := r.step("Writing relationships", len(all)), 0
	defer step.End()
	// The next batch is prepared while the database writes this one.
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(1)
	for len(all) > 0 && ctx.Err() == nil {
		n := 0
		for weight := 0; n < len(all) && weight < 4000; n++ {
			weight += 1 + 80*min(1, len(all[n].Versions))
		}
		params, count, err := r.difference(ctx, all[:n])
		all, written = all[n:], written+count
		group.Go(func() error {
			if step.Add(n); err != nil {
				return err
			}
			return r.Write(ctx, "link/put_edges", params)
		})
	}
	r.Record("relationships", written)
	if interrupted := ctx.Err(); len(all) > 0 {
		group.Go(func() error { return interrupted })
	}
	return group.Wait()
}

// difference returns the parameters of link/put_edges, and how many relationships they create.
func (r *Run) difference(ctx context.Context, works []changed) (Params, int, error) {
	var hashes, known []string
	for _, w := range works {
		if w.Source() != nil {
			hashes = append(hashes, w.Source().Hash)
		}
		if !w.fresh {
			known = append(known, w.ID)
		}
	}
	facts, err := r.facts(ctx, hashes)
	if err != nil {
		return nil, 0, err
	}
	old := map[[3]string][]any{}
	if err := r.Each(ctx, "link/held_edges", Params{"ids": known}, func(row []any) {
		old[[3]string{row[0].(string), row[1].(string), row[2].(string)}] = row[3:]
	}); err != nil {
		return nil, 0, err
	}
	rows, dropped, count := []any{}, []any{}, 0
	for _, w := range works {
		var sentences []string
		if w.Source() != nil {
			sentences = facts[slices.Index(hashes, w.Source().Hash)].Sentences
		}
		row := Params{"id": w.ID, "links": orNull(w.links)}
		for _, e := range w.Edges(sentences) {
			if key := [3]string{w.ID, e.Type, e.To}; old[key] != nil && reflect.DeepEqual(old[key][0], e.Properties) {
				delete(old, key)
				continue
			}
			list, _ := row[e.Type].([]any)
			row[e.Type], count = append(list, []any{e.To, e.Properties}), count+1
		}
		rows = append(rows, row)
	}
	for _, stored := range old {
		dropped = append(dropped, stored[1])
	}
	return Params{"rows": rows, "dropped": dropped}, count, nil
}
