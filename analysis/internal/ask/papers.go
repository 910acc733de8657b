package ask

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/shelf"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// List returns the chosen papers, the latest first. If the filter names markers, its rows are those of Papers.
func (q Questions) List(ctx context.Context) (*graph.Table, error) {
	if q.Filter != nil && len(q.Filter.Using) > 0 {
		using, rest := q.Filter.Using, *q.Filter
		rest.Using, q.Filter = nil, &rest
		return q.Papers(ctx, using[0], using[1:]...)
	}
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	t, err := q.read(ctx, "ask/list", neo.Params{"limit": table.OrNull(q.Limit)})
	if err != nil {
		return nil, err
	}
	if len(t.Rows) > 0 {
		t.Omitted = table.Int(t.Cell(t.Rows[0], "total")) - len(t.Rows)
	}
	err = q.noteUnlisted(ctx, t)
	return q.noted(without(t, "total")), err
}

// noteUnlisted says why a list of papers is empty, and how many the years leave out only because theirs is unknown.
func (q Questions) noteUnlisted(ctx context.Context, t *graph.Table) error {
	all, err := neo.One[loaded](ctx, q.db(), "ask/loaded", nil)
	if all.Papers == 0 {
		t.Notef(noPapers)
		return err
	}
	if q.limitsYears() && all.NoYear > 0 {
		t.Notef("Left out for lack of a year: %d of %d papers.", all.NoYear, all.Papers)
	}
	ifEmpty(t, "no loaded paper meets all that was asked for")
	return err
}

// findPapers returns the ids of the loaded papers that the user names, each once. The error tells of every name that fits none, or several.
func (q Questions) findPapers(ctx context.Context, names ...string) (ids []string, err error) {
	papers, err := q.shelf(ctx)
	if err != nil {
		return nil, err
	}
	if len(papers) == 0 {
		return nil, errors.New("the graph has no papers yet; run `markergraph build PATH`")
	}
	finder := papers.Finder()
	for _, name := range names {
		p, failed := finder.Find(name)
		if err = errors.Join(err, failed); failed == nil && !slices.Contains(ids, p.ID) {
			ids = append(ids, p.ID)
		}
	}
	return ids, err
}

// shelf returns the loaded papers, by title.
func (q Questions) shelf(ctx context.Context) (papers shelf.Shelf, err error) {
	type input struct {
		Path          string
		Names, Hashes []string
	}
	files := map[string][]string{} // by hash
	err = neo.Each(ctx, q.db(), "ask/shelf_files", nil, func(in input) {
		for i, hash := range in.Hashes {
			files[hash] = append(files[hash], cmp.Or(in.Names[i], in.Path))
		}
	})
	if err != nil {
		return nil, err
	}
	type row struct {
		ID, Title, DOI, ArXiv string
		Hashes                []string
	}
	err = neo.Each(ctx, q.db(), "ask/shelf", nil, func(r row) {
		p := shelf.Paper{ID: r.ID, Title: r.Title, DOI: r.DOI, ArXiv: r.ArXiv, Hashes: r.Hashes}
		for _, hash := range r.Hashes {
			p.Files = append(p.Files, files[hash]...)
		}
		papers = append(papers, p)
	})
	slices.SortFunc(papers, func(a, b shelf.Paper) int {
		return cmp.Or(strings.Compare(a.Title, b.Title), strings.Compare(a.ID, b.ID))
	})
	return papers, err
}
