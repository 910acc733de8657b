package ask

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/marker"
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

// Missing returns the origins of methods and datasets that are not loaded. First come those that the chosen papers compare with
// or test on most. The atlas fills in the identifiers that no reference gives.
func (q Questions) Missing(ctx context.Context) (*table.Answer[MissingPaper], error) {
	var origins []missingOrigin
	var x *useIndex
	var reading errgroup.Group // in a large collection, each takes a good part of a second
	reading.Go(func() (err error) {
		if origins, err = missingOrigins.Now(ctx, q.db(), atlas.StampOf(q.Atlas)); err == nil {
			x, err = q.useIndex(ctx)
		}
		return err
	})
	chosen, err := q.choose(ctx)
	if err = cmp.Or(reading.Wait(), err); err != nil {
		return nil, err
	}
	a := &table.Answer[MissingPaper]{Rows: chosen.countMissing(x, origins), Notes: chosen.filterNotes()}
	ifEmpty(a, "no effective method or dataset has a clear origin outside the loaded papers")
	return a, nil
}

func (q Questions) countMissing(x *useIndex, origins []missingOrigin) (rows []MissingPaper) {
	type counted struct {
		MissingPaper
		worth int
	}
	all, byID := make([]*counted, len(origins)), make(map[string]*counted, len(origins))
	for i, o := range origins {
		all[i] = &counted{MissingPaper: o.paper}
		all[i].Methods, all[i].Datasets, byID[o.id] = []string{}, []string{}, all[i]
	}
	users, comparing := x.count(x.chosen(q), anyUse), x.count(x.chosen(q), asCompared)
	introduced := func(m *indexedMarker) bool {
		return (m.Kind == methodKind || m.Kind == datasetKind) && !m.General && marker.Sure(m.Status) && byID[m.Origin] != nil
	}
	for _, at := range x.mostUsed(users, introduced) {
		m := &x.Markers[at]
		o := byID[m.Origin]
		if o.Papers, o.Compared = max(o.Papers, users[at]), max(o.Compared, comparing[at]); m.Kind == methodKind {
			o.Methods, o.worth = append(o.Methods, m.Name), max(o.worth, comparing[at])
		} else {
			o.Datasets, o.worth = append(o.Datasets, m.Name), max(o.worth, users[at])
		}
	}
	all = slices.DeleteFunc(all, func(o *counted) bool { return o.Papers == 0 })
	slices.SortStableFunc(all, func(a, b *counted) int { return cmp.Or(b.worth-a.worth, b.Papers-a.Papers) })
	for _, o := range all {
		rows = append(rows, o.MissingPaper)
	}
	return rows
}

// missingOrigin is a work that is not loaded, with nothing counted yet.
type missingOrigin struct {
	id    string
	paper MissingPaper
}

// missingOrigins is made by each report, so a question only loads it.
var missingOrigins = neo.Derived[atlas.Stamp, []missingOrigin]{
	Name: "missing", Saved: true, Reads: []*neo.Layer{neo.Origins},
	Read: func(ctx context.Context, db *neo.DB, of atlas.Stamp) (all []missingOrigin, err error) {
		known, err := atlas.Open(of.File)
		if err != nil {
			return nil, err
		}
		isLoaded, err := loadedWorks(ctx, db)
		if err != nil {
			return nil, err
		}
		type row struct {
			ID, Title, Arxiv, DOI string
			Year                  int
			Authors               []string
		}
		err = neo.Each(ctx, db, "ask/missing", nil, func(r row) {
			p := MissingPaper{Title: r.Title, Year: r.Year, Arxiv: r.Arxiv, DOI: r.DOI, Authors: r.Authors}.completedBy(known)
			if !isLoaded(p.entry()) {
				all = append(all, missingOrigin{id: r.ID, paper: p})
			}
		})
		return all, err
	},
}

// loadedWork is a row of ask/works.
type loadedWork struct {
	ID, Title, DOI, ArXiv string
	Authors               []string
}

// loadedWorks returns a test for the loaded papers. It is laxer than the linker, which must never join two papers,
// and so leaves apart one that was retitled, or whose first page was misread.
func loadedWorks(ctx context.Context, db *neo.DB) (func(bib.Entry) bool, error) {
	index, ids := bib.Index{}, map[string]bool{}
	err := neo.Each(ctx, db, "ask/works", nil, func(w loadedWork) {
		index.Add(bib.Entry{Title: w.Title, Authors: w.Authors}, 0)
		ids[w.DOI], ids[w.ArXiv] = true, true
	})
	delete(ids, "")
	return func(work bib.Entry) bool {
		_, found := index.Find(work)
		return found || ids[work.DOI] || ids[work.ArXiv]
	}, err
}
