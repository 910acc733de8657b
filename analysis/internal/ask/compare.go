package ask

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// comparedPaper is a row of ask/compared, with what a comparison needs.
type comparedPaper struct {
	ID, Title     string
	Year          int
	Authors, Code []string

	key  string // what it is cited by
	uses []Use  // the most mentioned first
}

// names returns those of the paper's markers that have a kind and a role. Either may be empty, for any.
func (p comparedPaper) names(kind, role string) (names []string) {
	for _, u := range p.uses {
		if (kind == "" || u.Kind == kind) && (role == "" || u.Role == role) && !slices.Contains(names, u.Name) {
			names = append(names, u.Name)
		}
	}
	return names
}

// Compared is what a paper proposes, and its baselines, datasets and metrics, the most mentioned first.
type Compared struct {
	Paper                                  string // its title
	Year                                   int    `table:",null"`
	Proposes, Baselines, Datasets, Metrics []string
	Code                                   []string // the addresses of its own code or project page
	Key, ID                                string   // the key is what it is cited by
}

// Compare returns a row for each paper. The papers are named as for Paper, and keep their order.
// Without names, it takes all that are chosen, the earliest first.
func (q Questions) Compare(ctx context.Context, names ...string) (*table.Answer[Compared], error) {
	papers, err := q.compared(ctx, names, methodKind, datasetKind, metricKind)
	if err != nil {
		return nil, err
	}
	a := &table.Answer[Compared]{Omitted: papers.Omitted, Notes: papers.Notes}
	for _, p := range papers.Rows {
		a.Rows = append(a.Rows, Compared{
			Paper: p.Title, Year: p.Year, Proposes: p.names("", proposedRole), Baselines: p.names(methodKind, baselineRole),
			Datasets: p.names(datasetKind, ""), Metrics: p.names(metricKind, ""), Code: p.Code, Key: p.key, ID: p.ID,
		})
	}
	a.Notef("The most mentioned names come first. Some are missed or misread; `paper` gives the page and the sentence of each.")
	return a, q.noteUnlisted(ctx, a)
}

// compared returns the papers of a comparison, with their uses of some kinds.
func (q Questions) compared(ctx context.Context, names []string, kinds ...string) (*table.Answer[comparedPaper], error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	a, err := q.comparedHeaders(ctx, names)
	if err != nil {
		return nil, err
	}
	if q.Limit > 0 && len(a.Rows) > q.Limit {
		a.Rows, a.Omitted = a.Rows[:q.Limit], len(a.Rows)-q.Limit
	}
	surname := func(authors []string) string { return bib.Key("title", authors) }
	ids, place, surnames := make([]string, len(a.Rows)), map[string]int{}, map[string]bool{}
	for i, p := range a.Rows {
		ids[i], place[p.ID], surnames[surname(p.Authors)] = p.ID, i, true
	}
	keys, err := q.citeKeys(ctx, func(w loadedWork) bool { return surnames[surname(w.Authors)] }) // no other can share a key
	if err != nil {
		return nil, err
	}
	for i, id := range ids {
		a.Rows[i].key = keys[id]
	}
	params := q.scoped(neo.Params{"ids": ids, "kinds": kinds, "whole": false})
	return a, neo.Each(ctx, q.db(), "ask/paper_markers", params, func(u Use) {
		p := &a.Rows[place[u.PaperID]]
		p.uses = append(p.uses, u)
	})
}

func (q Questions) comparedHeaders(ctx context.Context, names []string) (*table.Answer[comparedPaper], error) {
	if len(names) == 0 {
		return read[comparedPaper](ctx, q, "ask/compared", nil)
	}
	ids, err := q.findPapers(ctx, names...)
	if err != nil {
		return nil, err
	}
	a, err := read[comparedPaper](ctx, q, "ask/compared", neo.Params{"papers": ids})
	if q.chosen != nil {
		a.Rows = slices.DeleteFunc(a.Rows, func(p comparedPaper) bool { return !slices.Contains(q.chosen.ids, p.ID) })
	}
	if len(a.Rows) < len(ids) {
		a.Notef("Named, but not among those that are chosen: %d of %s.", len(ids)-len(a.Rows), table.Count(len(ids), "paper"))
	}
	slices.SortFunc(a.Rows, func(x, y comparedPaper) int { return slices.Index(ids, x.ID) - slices.Index(ids, y.ID) })
	return a, err
}

// CiteKeys returns, by id, the key of each loaded paper in the bibliography of CitePapers, which numbers those that would share one.
func (q Questions) CiteKeys(ctx context.Context) (map[string]string, error) {
	return q.citeKeys(ctx, func(loadedWork) bool { return true })
}

func (q Questions) citeKeys(ctx context.Context, wanted func(loadedWork) bool) (map[string]string, error) {
	var items []bib.Item // the comments of each hold its id, and so show where it goes
	err := neo.Each(ctx, q.db(), "ask/works", nil, func(w loadedWork) {
		if wanted(w) {
			items = append(items, bib.Item{Entry: bib.Entry{Title: w.Title}, ID: bib.Key(w.Title, w.Authors), Comments: []string{w.ID}})
		}
	})
	slices.SortFunc(items, func(a, b bib.Item) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), slices.Compare(a.Comments, b.Comments))
	})
	keys := map[string]string{}
	for _, item := range bib.Distinct(items) {
		for _, id := range item.Comments {
			keys[id] = item.ID
		}
	}
	return keys, err
}

func checkKind(kind string) error {
	if !slices.Contains(marker.KindNames(), kind) {
		return fmt.Errorf("%q is no kind of marker; there are %s", kind, table.FirstOf(marker.KindNames(), 0))
	}
	return nil
}
