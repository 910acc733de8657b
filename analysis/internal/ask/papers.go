package ask

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/shelf"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// ListedPaper is a row of List, or of Papers.
type ListedPaper struct {
	Title           string
	Year            int `table:",null"`
	Venue, File, ID string
	Total           int `table:"-"` // the papers that the list would have without a limit

	// Only in List.
	Authors           []string `table:",null,optional"`
	DOI, Arxiv, Added string   `table:",optional"`

	// Only in Papers: how it uses the first of the markers.
	Methodology, Experiment int      `table:",optional"` // the mentions in these chapters
	Evidence, Role          string   `table:",optional"`
	Forms                   []string `table:",null,optional"`
	Page                    int      `table:",null,optional"`
}

// List returns the chosen papers, the latest first. If the filter names markers, its rows are those of Papers.
func (q Questions) List(ctx context.Context) (*table.Answer[ListedPaper], error) {
	if q.Filter != nil && len(q.Filter.Using) > 0 {
		using, rest := q.Filter.Using, *q.Filter
		rest.Using, q.Filter = nil, &rest
		return q.Papers(ctx, using[0], using[1:]...)
	}
	a, err := q.listed(ctx, "ask/list")
	if err != nil {
		return nil, err
	}
	a.Columns = []string{"title", "year", "venue", "authors", "doi", "arxiv", "file", "id"}
	if q.Filter != nil && q.Filter.Since != "" { // and only then, so that the same papers give the same list
		a.Columns = append(a.Columns, "added")
	}
	return a, q.noteUnlisted(ctx, a)
}

// Papers returns the papers that use all the named markers.
func (q Questions) Papers(ctx context.Context, name string, more ...string) (*table.Answer[ListedPaper], error) {
	var keys, notes []string
	for _, name := range append([]string{name}, more...) {
		m, own, err := q.first(ctx, name)
		if err != nil {
			return nil, err
		}
		keys, notes = append(keys, m.Key), append(notes, own...)
	}
	a, err := q.listed(ctx, "ask/papers", keys...)
	if err != nil {
		return nil, err
	}
	a.Columns = []string{"title", "year", "venue", "methodology", "experiment", "evidence", "forms", "file", "id", "role", "page"}
	a.Notes = append(a.Notes, notes...)
	ifEmpty(a, "no such paper has the name in its methodology or experiment chapter")
	return a, nil
}

// listed answers for the chosen papers that use some markers, up to the limit.
func (q Questions) listed(ctx context.Context, query string, keys ...string) (*table.Answer[ListedPaper], error) {
	q, err := q.choose(ctx, keys...)
	if err != nil {
		return nil, err
	}
	a, err := read[ListedPaper](ctx, q, query, neo.Params{"keys": keys, "limit": table.OrNull(q.Limit)})
	if len(a.Rows) > 0 {
		a.Omitted = a.Rows[0].Total - len(a.Rows)
	}
	return a, err
}

// noteUnlisted says why a list of papers is empty, and how many the years leave out only because theirs is unknown.
func (q Questions) noteUnlisted(ctx context.Context, a noter) error {
	all, err := Questions{DB: q.DB}.coverage(ctx)
	if all.Loaded == 0 {
		a.Notef(noPapers)
		return err
	}
	if q.limitsYears() && all.NoYear > 0 {
		a.Notef("Left out for lack of a year: %d of %d papers.", all.NoYear, all.Loaded)
	}
	ifEmpty(a, "no loaded paper meets all that was asked for")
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
