package ask

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

const metricKind = "metric"

// comparedPaper is a row of a comparison.
type comparedPaper struct {
	ID, Title string
	Year      int
	Authors   []string

	key  string        // what it is cited by
	uses []comparedUse // the most mentioned first
}

type comparedUse struct {
	PaperID, Key, Name, Kind, Role string
	Mentions                       int
}

// names returns those of the paper's markers that have a kind and a role. Either may be empty, for any.
func (p comparedPaper) names(kind, role string) []any {
	names := []any{}
	for _, u := range p.uses {
		if (kind == "" || u.Kind == kind) && (role == "" || u.Role == role) && !slices.Contains(names, any(u.Name)) {
			names = append(names, u.Name)
		}
	}
	return names
}

// row puts the paper's own cells around those of a comparison, as comparisonColumns does with their names.
func (p comparedPaper) row(cells ...any) []any {
	return slices.Concat([]any{p.Title, table.OrNull(p.Year)}, cells, []any{p.key, p.ID})
}

func comparisonColumns(own ...string) []string {
	return slices.Concat([]string{"paper", "year"}, own, []string{"key", "id"})
}

// Compare returns a row for each paper: what it proposes, and its baselines, datasets and metrics, the most mentioned first.
// The papers are named as for Paper, and keep their order. Without names, it takes all that are chosen, the earliest first.
// The column "key" is what a paper is cited by.
func (q Questions) Compare(ctx context.Context, names ...string) (*graph.Table, error) {
	t := &graph.Table{Columns: comparisonColumns("proposes", "baselines", "datasets", "metrics")}
	papers, err := q.compared(ctx, t, names, methodKind, datasetKind, metricKind)
	if err != nil {
		return nil, err
	}
	for _, p := range papers {
		t.Rows = append(t.Rows,
			p.row(p.names("", proposedRole), p.names(methodKind, baselineRole), p.names(datasetKind, ""), p.names(metricKind, "")))
	}
	t.Notef("The most mentioned names come first. Some are missed or misread; `paper` gives the page and the sentence of each.")
	return t, q.noteUnlisted(ctx, t)
}

// compared returns the papers of a comparison, with their uses of some kinds. It notes in the table what it leaves out.
func (q Questions) compared(ctx context.Context, t *graph.Table, names []string, kinds ...string) ([]comparedPaper, error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	papers, err := q.comparedHeaders(ctx, q.noted(t), names)
	if err != nil {
		return nil, err
	}
	if q.Limit > 0 && len(papers) > q.Limit {
		papers, t.Omitted = papers[:q.Limit], len(papers)-q.Limit
	}
	if err := q.giveKeys(ctx, papers); err != nil {
		return nil, err
	}
	ids, place := make([]string, len(papers)), map[string]int{}
	for i, p := range papers {
		ids[i], place[p.ID] = p.ID, i
	}
	params := q.scoped(neo.Params{"ids": ids, "kinds": kinds, "whole": false})
	return papers, neo.Each(ctx, q.db(), "ask/paper_markers", params, func(u comparedUse) {
		p := &papers[place[u.PaperID]]
		p.uses = append(p.uses, u)
	})
}

func (q Questions) comparedHeaders(ctx context.Context, t *graph.Table, names []string) ([]comparedPaper, error) {
	if len(names) == 0 {
		return neo.All[comparedPaper](ctx, q.db(), "ask/compared", q.scoped(nil))
	}
	ids, err := q.findPapers(ctx, names...)
	if err != nil {
		return nil, err
	}
	papers, err := neo.All[comparedPaper](ctx, q.db(), "ask/compared", q.scoped(neo.Params{"papers": ids}))
	if q.chosen != nil {
		papers = slices.DeleteFunc(papers, func(p comparedPaper) bool { return !slices.Contains(q.chosen.ids, p.ID) })
	}
	if len(papers) < len(ids) {
		t.Notef("Named, but not among those that are chosen: %d of %s.", len(ids)-len(papers), table.Count(len(ids), "paper"))
	}
	slices.SortFunc(papers, func(a, b comparedPaper) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
	return papers, err
}

// giveKeys gives the papers the keys that they have in the bibliography of CitePapers, which numbers those that would share one.
func (q Questions) giveKeys(ctx context.Context, papers []comparedPaper) error {
	surname := func(authors []string) string { return bib.Key("title", authors) }
	surnames := map[string]bool{}
	for _, p := range papers {
		surnames[surname(p.Authors)] = true
	}
	type keyed struct{ key, id, title string }
	var namesakes []keyed
	err := neo.Each(ctx, q.db(), "ask/works", nil, func(w loadedWork) {
		if surnames[surname(w.Authors)] {
			namesakes = append(namesakes, keyed{key: bib.Key(w.Title, w.Authors), id: w.ID, title: w.Title})
		}
	})
	slices.SortFunc(namesakes, func(a, b keyed) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.id, b.id)) })
	items := make([]bib.Item, len(namesakes))
	for i, w := range namesakes {
		items[i] = bib.Item{Entry: bib.Entry{Title: w.title}, ID: w.key, Comments: []string{w.id}} // its comments show where it goes
	}
	keys := map[string]string{} // by id
	for _, item := range bib.Distinct(items) {
		for _, id := range item.Comments {
			keys[id] = item.ID
		}
	}
	for i := range papers {
		papers[i].key = keys[papers[i].ID]
	}
	return err
}

func checkKind(kind string) error {
	if !slices.Contains(marker.KindNames(), kind) {
		return fmt.Errorf("%q is no kind of marker; there are %s", kind, table.FirstOf(marker.KindNames(), 0))
	}
	return nil
}
