package ask

import (
	"context"
	"errors"
	"fmt"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Trace returns a row for each sense of each name. Unknown names come back as errors, beside the other names' rows.
//
// Where the votes are missing or thin, the origin may be the atlas's. The column source then says so, atlas_fit says why that sense
// is taken to be the papers', and the status stays that of the votes.
func (q Questions) Trace(ctx context.Context, names ...string) (*graph.Table, error) {
	all, err := q.read(ctx, "ask/trace", neo.Params{"key": "", "query": ""}) // the columns, with no row
	if err != nil {
		return nil, err
	}
	var unknown []error
	var keys []string
	for _, name := range names {
		senses, err := q.find(ctx, name)
		unknown = append(unknown, q.pointToAtlas(name, err))
		for _, s := range senses {
			t, err := q.read(ctx, "ask/trace", neo.Params{"key": s.Key, "query": name})
			if err != nil {
				return nil, err
			}
			all.Rows, keys = append(all.Rows, t.Rows...), append(keys, s.Key)
		}
	}
	origins, err := q.Origins(ctx, keys)
	if err != nil {
		return nil, err
	}
	all.Columns = append(all.Columns, "source", "atlas_fit")
	for i, o := range origins {
		all.Rows[i] = append(all.Rows[i], table.OrNull(o.source()), nil)
		o.amend(all, all.Rows[i])
	}
	return all, errors.Join(unknown...)
}

// amend writes what the atlas says into a row of Trace. An origin that it displaces becomes the first rival.
func (o Origin) amend(t *graph.Table, row []any) {
	if o.byAtlas() || o.confirmed() {
		setCells(t, row, map[string]any{"atlas_fit": o.fit.Reason()})
	}
	if !o.byAtlas() {
		return
	}
	work, rivals := o.listed.Origin, table.List(t.Cell(row, "rivals"))
	if o.Work != nil {
		displaced := map[string]any{"title": o.Work.Title, "year": table.OrNull(int64(o.Work.Year)), "votes": int64(o.Votes)}
		rivals = append([]any{displaced}, rivals...)
	}
	setCells(t, row, map[string]any{
		"origin_title": work.Title, "origin_year": table.OrNull(int64(work.Year)), "origin_authors": cells(work.Authors), "rivals": rivals,
		"origin_id": nil, "origin_in_corpus": nil, "votes": nil, "share": nil,
	})
}

// cells makes a list of a table, as a query would return it.
func cells(texts []string) []any {
	list := make([]any, len(texts))
	for i, text := range texts {
		list[i] = text
	}
	return list
}

// pointToAtlas adds to the error for an unknown name that the atlas has it.
func (q Questions) pointToAtlas(name string, err error) error {
	if _, unknown := errors.AsType[*UnknownError](err); !unknown {
		return err
	}
	if known, failed := atlas.Open(q.Atlas); failed == nil {
		if senses := known.Find(name, q.Kind); len(senses) > 0 && senses[0].Origin != nil {
			return fmt.Errorf("%w (`markergraph cite` has it from the atlas)", err)
		}
	}
	return err
}
