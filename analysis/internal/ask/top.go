package ask

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Ranked is a marker's place among those of its kind in a year.
type Ranked struct {
	Year              int
	Kind              string
	Rank              int
	Name              string
	Papers            int
	Share, ShareOfTop float64
	Key               string `table:"-"`
	Of                int    `table:"-,optional"` // the year's papers
	Incomplete        bool   `table:",optional"`  // the collection covers only a part of the year
}

// Top returns each year's ten most used effective methods and datasets.
func (q Questions) Top(ctx context.Context) (*table.Answer[Ranked], error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	kinds := q.kinds(methodKind, datasetKind)
	rows := func(coverage) ([]Ranked, error) {
		if q.chosen != nil {
			return q.countTop(ctx, kinds, anyUse)
		}
		return neo.All[Ranked](ctx, q.db(), "ask/top", q.scoped(neo.Params{"all": len(q.Types) > 0, "kinds": kinds}))
	}
	return q.yearly(ctx, rows, func(a noter) {
		a.Notef("A paper counts once for a marker in its methodology or experiment chapter. The share is of that year's papers.")
		what := "a marker"
		if len(q.Types) > 0 {
			what = "a method of such a type"
		} else if q.Kind != "" {
			what = "a " + q.Kind
		}
		ifEmpty(a, "no paper with a year in this period uses "+what+" that another paper uses too")
	})
}

// topPlaces is how many markers a year's ranking has, as in ask/top.
const topPlaces = 10

// countTop gives the rows that ask/top would, for the chosen papers and some of their uses.
func (q Questions) countTop(ctx context.Context, kinds []string, counts func(indexedUse) bool) (rows []Ranked, err error) {
	x, err := q.useIndex(ctx)
	if err != nil {
		return nil, err
	}
	byYear := map[int][]*indexedPaper{}
	for p := range x.chosen(q) {
		byYear[p.Year] = append(byYear[p.Year], p)
	}
	delete(byYear, 0)
	for year, papers := range byYear {
		users := x.count(slices.Values(papers), counts)
		for _, kind := range kinds {
			top := x.mostUsed(users, func(m *indexedMarker) bool {
				return m.Kind == kind && (q.General || !m.General) && (len(q.Types) == 0 || slices.Contains(q.Types, m.Type))
			})
			top, ofTop := top[:min(len(top), topPlaces)], 0
			for _, at := range top {
				ofTop += users[at]
			}
			for i, at := range top {
				n := float64(users[at])
				rows = append(rows, Ranked{
					Year: year, Kind: kind, Rank: i + 1, Name: x.Markers[at].Name, Key: x.Markers[at].Key, Papers: users[at],
					Share: n / float64(len(papers)), ShareOfTop: n / float64(ofTop),
				})
			}
		}
	}
	slices.SortFunc(rows, func(a, b Ranked) int { return cmp.Or(b.Year-a.Year, cmp.Compare(b.Kind, a.Kind), a.Rank-b.Rank) })
	return rows, nil
}

// Baselines returns each year's ten effective methods that most papers compare their own results with.
func (q Questions) Baselines(ctx context.Context) (*table.Answer[Ranked], error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	rows := func(coverage) ([]Ranked, error) { return q.countTop(ctx, q.kinds(methodKind), asBaseline) }
	return q.yearly(ctx, rows, func(a noter) {
		a.Notef("A paper counts once for each of its baselines. The share is of that year's papers.")
		ifEmpty(a, "no paper with a year in this period has a baseline that another paper uses too")
	})
}

// yearly answers with a ranking for each year, and marks the years that are incomplete.
func (q Questions) yearly(ctx context.Context, rows func(coverage) ([]Ranked, error), explain func(noter)) (*table.Answer[Ranked], error) {
	var years coverage
	a, err := covered(ctx, q, func(a noter, c coverage) {
		explain(a)
		c.leftOutUndated(a)
		years = c
	}, rows)
	if err != nil {
		return nil, err
	}
	for i, r := range a.Rows {
		a.Rows[i].Incomplete, a.Rows[i].Of = years.incomplete(r.Year), int(math.Round(float64(r.Papers)/r.Share))
	}
	if slices.ContainsFunc(a.Rows, func(r Ranked) bool { return r.Incomplete }) {
		years.noteIncomplete(a, "A year")
	}
	return a, nil
}

// Baseline is a method, with how many of the papers that use it compare their own results with it.
type Baseline struct {
	Name               string
	AsBaseline, Papers int
}

// AllBaselines is like Baselines, for all papers and all years together.
func (q Questions) AllBaselines(ctx context.Context) (*table.Answer[Baseline], error) {
	x, err := q.useIndex(ctx)
	if err != nil {
		return nil, err
	}
	a, users := &table.Answer[Baseline]{}, x.count(x.chosen(Questions{}), asBaseline)
	for _, at := range x.mostUsed(users, func(m *indexedMarker) bool { return m.Kind == methodKind && !m.General }) {
		a.Rows = append(a.Rows, Baseline{Name: x.Markers[at].Name, AsBaseline: users[at], Papers: x.Markers[at].Papers})
	}
	slices.SortStableFunc(a.Rows, func(x, y Baseline) int { return cmp.Or(y.AsBaseline-x.AsBaseline, y.Papers-x.Papers) })
	ifEmpty(a, "no paper has a baseline that another paper uses too")
	return a, nil
}

// UsedWith is a marker, and how many of another's users also use it.
type UsedWith struct {
	Name, Kind string
	Papers     int
	Share      float64
	AllPapers  int
}

// With returns what the users of a marker also use or, if compared is set, their baselines.
func (q Questions) With(ctx context.Context, name string, compared bool) (*table.Answer[UsedWith], error) {
	m, notes, err := Questions{DB: q.DB}.first(ctx, name) // the kind limits the answer, not the name
	if err != nil {
		return nil, err
	}
	if q, err = q.choose(ctx, m.Key); err != nil {
		return nil, err
	}
	a, err := read[UsedWith](ctx, q, "ask/with", neo.Params{"key": m.Key, "compared": compared, "kinds": q.kinds(marker.KindNames()...)})
	a.Notes = append(a.Notes, notes...)
	a.Notef("The share is of the papers that use %s. Shares below 0.001 are left out.", m.Name)
	ifEmpty(a, "those papers name nothing else of this kind")
	return a, err
}
