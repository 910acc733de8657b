package ask

import (
	"context"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Papers returns the papers that use all the named markers.
func (q Questions) Papers(ctx context.Context, name string, more ...string) (*graph.Table, error) {
	var keys, notes []string
	for _, name := range append([]string{name}, more...) {
		m, own, err := q.first(ctx, name)
		if err != nil {
			return nil, err
		}
		keys = append(keys, m.Key)
		notes = append(notes, own...)
	}
	q, err := q.choose(ctx, keys...)
	if err != nil {
		return nil, err
	}
	t, err := q.read(ctx, "ask/papers", neo.Params{"keys": keys, "limit": table.OrNull(q.Limit)})
	if err != nil {
		return nil, err
	}
	if len(t.Rows) > 0 {
		t.Omitted = table.Int(t.Cell(t.Rows[0], "total")) - len(t.Rows)
	}
	t.Notes = notes
	ifEmpty(t, "no such paper has the name in its methodology or experiment chapter")
	return q.noted(without(t, "total")), nil
}

// Top returns each year's ten most used effective methods and datasets.
func (q Questions) Top(ctx context.Context) (*graph.Table, error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	query := "ask/top"
	if q.chosen != nil {
		query = "ask/top_counted"
	}
	params := neo.Params{"all": false, "compared": false, "kinds": q.kinds(methodKind, datasetKind)}
	t, err := q.counted(ctx, query, params, func(t *graph.Table, c coverage) {
		t.Notef("A paper counts once for a marker in its methodology or experiment chapter. The share is of that year's papers.")
		c.leftOut(t, c.NoYear, "a year")
		ifEmpty(t, "no paper with a year in this period uses a marker that another paper uses too")
	})
	if err != nil {
		return nil, err
	}
	return q.noted(without(t, "key")), nil
}

// Baselines returns each year's ten effective methods that most papers compare their own results with.
func (q Questions) Baselines(ctx context.Context) (*graph.Table, error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	t, err := q.counted(ctx, "ask/top_counted", neo.Params{"compared": true, "kinds": q.kinds(methodKind)}, func(t *graph.Table, c coverage) {
		t.Notef("A paper counts once for each of its baselines. The share is of that year's papers.")
		c.leftOut(t, c.NoYear, "a year")
		ifEmpty(t, "no paper with a year in this period has a baseline that another paper uses too")
	})
	if err != nil {
		return nil, err
	}
	return q.noted(without(t, "key")), nil
}

// With returns what the users of a marker also use or, if compared is set, their baselines.
func (q Questions) With(ctx context.Context, name string, compared bool) (*graph.Table, error) {
	m, notes, err := Questions{DB: q.DB}.first(ctx, name) // the kind limits the answer, not the name
	if err != nil {
		return nil, err
	}
	if q, err = q.choose(ctx, m.Key); err != nil {
		return nil, err
	}
	t, err := q.read(ctx, "ask/with", neo.Params{"key": m.Key, "compared": compared, "kinds": q.kinds(marker.KindNames()...)})
	t.Notes = notes
	t.Notef("The share is of the papers that use %s. Shares below 0.001 are left out.", m.Name)
	ifEmpty(t, "those papers name nothing else of this kind")
	return q.noted(t), err
}

// Runs returns the past runs and what each changed, the latest first.
func (q Questions) Runs(ctx context.Context) (*graph.Table, error) {
	return q.read(ctx, "runs/list", nil)
}

// Warnings returns a row for each loaded paper whose reading looks wrong, with its file, title and warnings.
func (q Questions) Warnings(ctx context.Context) (*graph.Table, error) {
	return q.read(ctx, "ask/warnings", nil)
}

// Summary returns one row with the size of the graph, and the best attested origins.
func (q Questions) Summary(ctx context.Context) (size, origins *graph.Table, err error) {
	if size, err = q.read(ctx, "ask/summary", nil); err == nil {
		origins, err = q.read(ctx, "ask/most_used", nil)
	}
	return size, origins, err
}
