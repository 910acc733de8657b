package graph

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/edges"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/biblio/shelf"
	"github.com/markergraph/markergraph/internal/delta"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// changedWork is a work whose relationships differ from the stored ones.
type changedWork struct {
	edges.Start
	digest  int64
	hasHeld bool // some of its relationships are stored
}

// upsertEdges brings the relationships that start at the works in line with them.
func (r *Run) upsertEdges(ctx context.Context, g *linked, held map[string]heldNode) error {
	var changed []changedWork
	for _, w := range g.works.Works {
		start := edges.Start{Work: w, Naming: g.markers.Namings[w], Scores: g.scores.Papers[w]}
		if sum, old := start.Digest(linkerRevision), held[w.ID].Links; sum != old {
			changed = append(changed, changedWork{Start: start, digest: sum, hasHeld: old != 0})
		}
	}
	step := r.step("Writing relationships", len(changed))
	defer step.End()
	var writing background // one batch is written while the next is prepared
	written := 0
	for len(changed) > 0 {
		batch := firstBatch(changed)
		changed = changed[len(batch):]
		params, created, err := r.edgeChanges(ctx, batch)
		if err == nil {
			err = writing.start(func() error { return r.conn().Write(ctx, "link/put_edges", params) })
		}
		if err != nil {
			return cmp.Or(writing.Wait(), err)
		}
		written += created
		step.Add(len(batch))
	}
	r.conn().Record("relationships", written)
	return writing.Wait()
}

// placesOf returns the parameters of link/put_places.
func placesOf(all []*works.Work) neo.Params {
	countries, venues, institutions := neo.Params{}, neo.Params{}, neo.Params{}
	for _, w := range all {
		if w.Source == nil {
			continue
		}
		for _, code := range w.Countries {
			countries[code] = region.Name(code)
		}
		for _, a := range w.Affiliations {
			institutions[a.Name] = neo.Params{"ror": table.OrNull(a.ROR), "country": table.OrNull(a.Country), "sector": table.OrNull(a.Sector)}
		}
		if w.Venue != "" {
			venues[w.Venue] = table.OrNull(w.Tier())
		}
	}
	return neo.Params{"countries": countries, "venues": venues, "institutions": institutions}
}

// edgesOfPaper is about how many relationships a loaded paper has, beyond its scores and the one of a work that is only cited.
const edgesOfPaper = 80

// firstBatch returns as many works as have the relationships for one transaction.
func firstBatch(all []changedWork) []changedWork {
	expected := 0
	for i, w := range all {
		if expected >= neo.BatchSize {
			return all[:i]
		}
		expected++
		if w.Source != nil {
			expected += edgesOfPaper + w.Scores.Count()
		}
	}
	return all
}

// edgeChanges returns the parameters of link/put_edges for some works, and how many relationships that creates.
func (r *Run) edgeChanges(ctx context.Context, batch []changedWork) (params neo.Params, created int, err error) {
	texts, err := r.proseOf(ctx, batch)
	if err != nil {
		return nil, 0, err
	}
	held, err := r.heldEdges(ctx, batch)
	if err != nil {
		return nil, 0, err
	}
	missing := map[string][]edges.Edge{} // by paper
	var digests, dropped []any
	for _, w := range batch {
		missing[w.ID] = edgeRule(w.ID).Subtract(held, w.Edges(texts[w.ID].Sentences))
		created += len(missing[w.ID])
		row := neo.Params{"id": w.ID, "links": table.OrNull(w.digest), "abstract": table.OrNull(texts[w.ID].Abstract)}
		if w.Source != nil {
			row["searchText"] = shelf.SearchText(w.Title, texts[w.ID].Abstract)
		}
		digests = append(digests, row)
	}
	for _, left := range held {
		dropped = append(dropped, left.Element)
	}
	ids, err := r.elementIDs(ctx, missing)
	if err != nil {
		return nil, 0, err
	}
	params = edgeRows(batch, missing, ids)
	params["digests"], params["dropped"] = digests, dropped
	return params, created, nil
}

// proseOf returns the prose of the works that are loaded, by id.
func (r *Run) proseOf(ctx context.Context, batch []changedWork) (map[string]prose, error) {
	var loaded []*works.Work
	for _, w := range batch {
		if w.Source != nil {
			loaded = append(loaded, w.Work)
		}
	}
	texts, err := r.proseOfWorks(ctx, loaded)
	if err != nil {
		return nil, err
	}
	byID := make(map[string]prose, len(loaded))
	for i, w := range loaded {
		byID[w.ID] = texts[i]
	}
	return byID, nil
}

// edgeKey tells a relationship from all others. To is the property that identifies its end.
type edgeKey struct {
	Paper, Type, To string
	Nth             int
}

// heldEdge is a relationship as it is stored.
type heldEdge struct {
	edgeKey
	Properties edges.Properties
	Element    string
}

type heldEdges map[edgeKey]heldEdge

func (r *Run) heldEdges(ctx context.Context, batch []changedWork) (heldEdges, error) {
	var ids []string
	for _, w := range batch {
		if w.hasHeld {
			ids = append(ids, w.ID)
		}
	}
	held := heldEdges{}
	if len(ids) == 0 {
		return held, nil
	}
	params := neo.Params{"ids": ids, "types": edges.Types()}
	return held, neo.Each(ctx, r.conn(), "link/held_edges", params, func(e heldEdge) { held[e.edgeKey] = e })
}

// edgeRule compares the relationships that start at a paper.
func edgeRule(paper string) delta.Rule[edges.Edge, edgeKey, heldEdge] {
	return delta.Rule[edges.Edge, edgeKey, heldEdge]{
		Key: func(e edges.Edge) edgeKey {
			return edgeKey{Paper: paper, Type: e.Type(), To: e.To().Name, Nth: edges.Nth(e)}
		},
		Same: func(e edges.Edge, stored heldEdge) bool { return reflect.DeepEqual(stored.Properties, e.Properties()) },
	}
}

// elementIDs takes relationships by their paper's id, and returns the element ids of their starts and ends.
// A write would lock the index for each look-up; this read does not, and runs beside the last write.
func (r *Run) elementIDs(ctx context.Context, all map[string][]edges.Edge) (map[edges.Node]string, error) {
	ids := map[edges.Node]string{}
	for paper, own := range all {
		ids[edges.Node{Label: edges.Paper, Name: paper}] = ""
		for _, e := range own {
			ids[e.To()] = ""
		}
	}
	names := map[string][]string{} // by label
	for node := range ids {
		names[node.Label] = append(names[node.Label], node.Name)
	}
	byLabel := neo.Params{}
	for label, own := range names {
		slices.Sort(own) // an index is read more quickly in its order
		byLabel[label] = own
	}
	type found struct {
		Label      string
		Names, IDs []string
	}
	return ids, neo.Each(ctx, r.conn(), "link/element_ids", neo.Params{"names": byLabel}, func(f found) {
		for i, name := range f.Names {
			ids[edges.Node{Label: f.Label, Name: name}] = f.IDs[i]
		}
	})
}

// edgeRows lists the relationships by type, and then by paper, so that the server finds each paper once.
func edgeRows(batch []changedWork, all map[string][]edges.Edge, ids map[edges.Node]string) neo.Params {
	papers := map[string][]any{} // by type
	for _, w := range batch {
		own := map[string][]any{}
		for _, e := range all[w.ID] {
			own[e.Type()] = append(own[e.Type()], neo.Params{"to": ids[e.To()], "properties": e.Properties()})
		}
		for kind, rows := range own {
			papers[kind] = append(papers[kind], neo.Params{"paper": ids[edges.Node{Label: edges.Paper, Name: w.ID}], "edges": rows})
		}
	}
	params := neo.Params{}
	for _, kind := range edges.Types() {
		params[kind] = papers[kind]
	}
	return params
}
