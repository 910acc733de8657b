package ask

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// MissingPaper is an origin that is not loaded, with how many papers compare with what it introduced, and how many use that.
type MissingPaper struct {
	Title             string
	Year              int `table:",null"`
	Compared, Papers  int
	Arxiv, DOI        string
	Methods, Datasets []string
	Link              string   `table:",optional"`
	Authors           []string `table:"-"`
}

func (a MissingPaper) entry() bib.Entry {
	return bib.Entry{Title: a.Title, Authors: a.Authors, DOI: a.DOI, ArXiv: a.Arxiv}
}

func (a MissingPaper) completedBy(known *atlas.Atlas) MissingPaper {
	if listed := known.Entry(a.entry()); listed != nil {
		a.Title, a.DOI, a.Arxiv = listed.Title, cmp.Or(listed.DOI, a.DOI), cmp.Or(listed.ArXiv, a.Arxiv)
	}
	a.Link = a.entry().Link()
	return a
}

// Missing returns the origins of methods and datasets that are not loaded, those most worth adding first.
// The atlas fills in the identifiers that no reference gives.
func (q Questions) Missing(ctx context.Context) (*table.Answer[MissingPaper], error) {
	known, err := atlas.Open(q.Atlas)
	if err != nil {
		return nil, err
	}
	if q, err = q.choose(ctx); err != nil {
		return nil, err
	}
	var isLoaded func(bib.Entry) bool
	var rows []MissingPaper
	var group errgroup.Group // in a large collection, each half takes a good part of a second
	group.Go(func() (err error) {
		isLoaded, err = q.loadedWorks(ctx)
		return err
	})
	group.Go(func() error {
		return neo.Each(ctx, q.db(), "ask/missing", q.scoped(nil), func(a MissingPaper) { rows = append(rows, a.completedBy(known)) })
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	rows = slices.DeleteFunc(rows, func(p MissingPaper) bool { return isLoaded(p.entry()) })
	a := &table.Answer[MissingPaper]{Rows: rows, Notes: q.filterNotes()}
	ifEmpty(a, "no effective method or dataset has a clear origin outside the loaded papers")
	return a, nil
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
