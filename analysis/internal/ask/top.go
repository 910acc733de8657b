package ask

import (
	"context"
	"math"
	"slices"
	"strconv"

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
	query, params := "ask/top", neo.Params{"all": len(q.Types) > 0, "compared": false, "kinds": q.kinds(methodKind, datasetKind)}
	if q.chosen != nil {
		query = "ask/top_counted"
		if params["tenth"], params["least"], err = q.tenthPlaces(ctx, params); err != nil {
			return nil, err
		}
	}
	return q.yearly(ctx, query, params, func(a noter) {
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

// tenthPlaces returns the parameters with which ask/top_counted can start from the counts of all papers.
func (q Questions) tenthPlaces(ctx context.Context, params neo.Params) (byYear neo.Params, least any, err error) {
	const (
		places = 10
		// A year with a smaller part of the fullest one's uses is counted quickly, and would make many more markers worth a look.
		smallYear = 20
	)
	byYear = neo.Params{}
	if q.General { // general terms have no index
		return byYear, nil, nil
	}
	tenths, most := map[int][]int{}, 0
	err = neo.Each(ctx, q.db(), "ask/top", q.scoped(params), func(r Ranked) {
		if r.Rank == places {
			tenths[r.Year], most = append(tenths[r.Year], r.Papers), max(most, r.Papers)
		}
	})
	for year, ofKinds := range tenths {
		if len(ofKinds) == len(q.kinds(methodKind, datasetKind)) {
			byYear[strconv.Itoa(year)] = slices.Min(ofKinds)
		}
	}
	return byYear, max(EffectivePapers, most/smallYear), err
}

// Baselines returns each year's ten effective methods that most papers compare their own results with.
func (q Questions) Baselines(ctx context.Context) (*table.Answer[Ranked], error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	params := neo.Params{"compared": true, "kinds": q.kinds(methodKind), "tenth": neo.Params{}, "least": nil}
	return q.yearly(ctx, "ask/top_counted", params, func(a noter) {
		a.Notef("A paper counts once for each of its baselines. The share is of that year's papers.")
		ifEmpty(a, "no paper with a year in this period has a baseline that another paper uses too")
	})
}

// yearly answers with a ranking for each year, and marks the years that are incomplete.
func (q Questions) yearly(ctx context.Context, query string, params neo.Params, explain func(noter)) (*table.Answer[Ranked], error) {
	var covered coverage
	a, err := counted[Ranked](ctx, q, query, params, func(a noter, c coverage) {
		explain(a)
		c.leftOutUndated(a)
		covered = c
	})
	if err != nil {
		return nil, err
	}
	for i, r := range a.Rows {
		a.Rows[i].Incomplete, a.Rows[i].Of = covered.incomplete(r.Year), int(math.Round(float64(r.Papers)/r.Share))
	}
	if slices.ContainsFunc(a.Rows, func(r Ranked) bool { return r.Incomplete }) {
		covered.noteIncomplete(a, "A year")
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
	a, err := read[Baseline](ctx, q, "ask/all_baselines", nil)
	ifEmpty(a, "no paper has a baseline that another paper uses too")
	return a, err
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
