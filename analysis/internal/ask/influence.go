package ask

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// influence answers with a query on formulas (1)-(3). It says what the numbers mean, what they leave out and what is inferred.
func influence[Row any](ctx context.Context, q Questions, query string, explain func(noter, coverage)) (*table.Answer[Row], error) {
	origins, err := neo.One[struct{ Methods, Inferred int }](ctx, q.db(), "ask/influence_inferred", q.scoped(nil))
	if err != nil {
		return nil, err
	}
	return counted[Row](ctx, q, query, nil, func(a noter, c coverage) {
		explain(a, c)
		if origins.Inferred > 0 {
			a.Caveatf("An origin that is not loaded, or has no scene, is given the scene of its earliest users. That is inferred for %d of %s.",
				origins.Inferred, table.Count(origins.Methods, "method"))
		}
		c.leftOut(a, c.NoScene, "a scene")
		c.leftOutUndated(a)
		ifEmpty(a, "no paper uses, within three years, an effective method whose sure origin lies in another scene cluster")
	})
}

// SceneInfluence is how much a scene cluster takes up from others.
type SceneInfluence struct {
	Scene          string
	Rate           float64
	Pairs, Papers  int
	MainSource, ID string
}

// SceneInfluence returns formula (1).
func (q Questions) SceneInfluence(ctx context.Context) (*table.Answer[SceneInfluence], error) {
	return influence[SceneInfluence](ctx, q, "ask/influence_scenes", func(a noter, _ coverage) {
		if q.limitsYears() {
			a.Caveatf("The years are those of the origins.")
		}
		a.Notef("The rate is the mean Jensen-Shannon divergence, in bits, " +
			"between a scene cluster and those whose methods its papers use within three years.")
	})
}

// MethodInfluence is how much a method is used outside its own scene cluster.
type MethodInfluence struct {
	Method       string
	Year         int
	Degree, Rate float64
	Papers       int
	Incomplete   bool
	Inferred     bool   // its origin's scene cluster is that of its earliest users
	Venue        string // of its origin
}

// MethodInfluence returns formulas (2) and (3).
func (q Questions) MethodInfluence(ctx context.Context) (*table.Answer[MethodInfluence], error) {
	return influence[MethodInfluence](ctx, q, "ask/influence_methods", func(a noter, c coverage) {
		a.Notef("The degree sums the divergence from a method's own scene cluster " +
			"over the papers elsewhere that use it within three years; the rate is its mean.")
		c.noteIncomplete(a, "A method's window of three years")
	})
}

// Winner is a year's method of the highest degree, and that of the highest rate.
type Winner struct {
	Year           int
	Method         string
	Degree         float64
	Papers         int
	Venue          string
	Inferred       bool
	MethodByRate   string
	Rate           float64
	PapersByRate   int
	VenueByRate    string
	InferredByRate bool
	Incomplete     bool
	Tied           []string // the other methods of that degree
	TiedByRate     []string
}

// Winners returns those of each year.
func (q Questions) Winners(ctx context.Context) (*table.Answer[Winner], error) {
	all, err := q.MethodInfluence(ctx)
	if err != nil {
		return nil, err
	}
	a := &table.Answer[Winner]{Rows: winners(all.Rows), Notes: all.Notes, Caveats: all.Caveats}
	a.Notef(RankingOfRates)
	return a, nil
}

// RankingOfRates says how the winner by rate is chosen.
const RankingOfRates = "Rates are ranked as if one more paper had a divergence of 0, so that a rate of few papers counts for less."

// dampedRate is the rate with one more paper, of divergence 0. Many methods have a rate of 1, on a paper or two.
func (m MethodInfluence) dampedRate() float64 { return m.Degree / float64(m.Papers+1) }

func winners(methods []MethodInfluence) (all []Winner) {
	byYear := map[int][]MethodInfluence{}
	for _, m := range methods {
		byYear[m.Year] = append(byYear[m.Year], m)
	}
	for _, year := range slices.Sorted(maps.Keys(byYear)) {
		most, tied := leader(byYear[year], func(m MethodInfluence) float64 { return m.Degree })
		farthest, tiedByRate := leader(byYear[year], MethodInfluence.dampedRate)
		all = append(all, Winner{
			Year: year, Incomplete: most.Incomplete,
			Method: most.Method, Degree: most.Degree, Papers: most.Papers, Venue: most.Venue, Inferred: most.Inferred, Tied: tied,
			MethodByRate: farthest.Method, Rate: farthest.Rate, PapersByRate: farthest.Papers, VenueByRate: farthest.Venue,
			InferredByRate: farthest.Inferred, TiedByRate: tiedByRate,
		})
	}
	return all
}

// leader returns the method of the highest measure, and the names of the others that tie with it.
func leader(methods []MethodInfluence, measure func(MethodInfluence) float64) (first MethodInfluence, tied []string) {
	const rounding = 1e-9 // sums of the same terms differ by less
	highest := measure(slices.MaxFunc(methods, func(a, b MethodInfluence) int { return cmp.Compare(measure(a), measure(b)) }))
	best := slices.DeleteFunc(slices.Clone(methods), func(m MethodInfluence) bool { return math.Abs(measure(m)-highest) > rounding })
	for _, m := range best[1:] {
		tied = append(tied, m.Method)
	}
	return best[0], tied
}
