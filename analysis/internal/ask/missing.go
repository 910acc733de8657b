package ask

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// absent is a row of ask/missing.
type absent struct {
	Title, DOI, ArXiv          string
	Year, Compared, Papers     int
	Authors, Methods, Datasets []string
}

func (a absent) entry() bib.Entry {
	return bib.Entry{Title: a.Title, Authors: a.Authors, DOI: a.DOI, ArXiv: a.ArXiv}
}

func (a absent) completedBy(known *atlas.Atlas) absent {
	if listed := known.Entry(a.entry()); listed != nil {
		a.Title, a.DOI, a.ArXiv = listed.Title, cmp.Or(listed.DOI, a.DOI), cmp.Or(listed.ArXiv, a.ArXiv)
	}
	return a
}

// Missing returns the origins of methods and datasets that are not loaded, those most worth adding first.
// The atlas fills in the identifiers that no reference gives.
func (q Questions) Missing(ctx context.Context) (*graph.Table, error) {
	known, err := atlas.Open(q.Atlas)
	if err != nil {
		return nil, err
	}
	if q, err = q.choose(ctx); err != nil {
		return nil, err
	}
	var isLoaded func(bib.Entry) bool
	var rows []absent
	var group errgroup.Group // in a large collection, each half takes a good part of a second
	group.Go(func() (err error) {
		isLoaded, err = q.loadedWorks(ctx)
		return err
	})
	group.Go(func() error {
		return neo.Each(ctx, q.db(), "ask/missing", q.scoped(nil), func(a absent) { rows = append(rows, a.completedBy(known)) })
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	t := &graph.Table{Columns: []string{"title", "year", "compared", "papers", "arxiv", "doi", "methods", "datasets", "link"}}
	for _, a := range rows {
		if work := a.entry(); !isLoaded(work) {
			t.Rows = append(t.Rows, []any{
				work.Title, table.OrNull(int64(a.Year)), int64(a.Compared), int64(a.Papers), table.OrNull(work.ArXiv), table.OrNull(work.DOI),
				cells(a.Methods), cells(a.Datasets), table.OrNull(work.Link()),
			})
		}
	}
	ifEmpty(t, "no effective method or dataset has a clear origin outside the loaded papers")
	return q.noted(t), nil
}

// loadedWork is a row of ask/works.
type loadedWork struct {
	ID, Title, DOI, ArXiv string
	Authors               []string
}

// loadedWorks returns a test for the loaded papers. It is laxer than the linker, which must never join two papers,
// and so leaves apart one that was retitled, or whose first page was misread.
func (q Questions) loadedWorks(ctx context.Context) (func(bib.Entry) bool, error) {
	index, ids := bib.Index{}, map[string]bool{}
	err := neo.Each(ctx, q.db(), "ask/works", nil, func(w loadedWork) {
		index.Add(bib.Entry{Title: w.Title, Authors: w.Authors}, 0)
		ids[w.DOI], ids[w.ArXiv] = true, true
	})
	delete(ids, "")
	return func(work bib.Entry) bool {
		_, found := index.Find(work)
		return found || ids[work.DOI] || ids[work.ArXiv]
	}, err
}
