package ask

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
)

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

	First, FirstByRate MethodInfluence `table:"-"` // all that is known of the two
}

// Winners returns those of each year.
func (q Questions) Winners(ctx context.Context) (*table.Answer[Winner], error) {
	all, err := q.MethodInfluence(ctx)
	if err != nil {
		return nil, err
	}
	a := &table.Answer[Winner]{Rows: winners(all.Rows), Notes: all.Notes, Caveats: all.Caveats}
	a.Notef(RankingOfRates)
	a.Caveatf("Software does not compete, nor does a name for which under a third of the citations are of its origin.")
	return a, nil
}

// RankingOfRates says how the winner by rate is chosen.
const RankingOfRates = "Rates are ranked as if one more paper had a divergence of 0, so that a rate of few papers counts for less."

// dampedRate is the rate with one more paper, of divergence 0. Many methods have a rate of 1, on a paper or two.
func (m MethodInfluence) dampedRate() float64 { return m.Degree / float64(m.Papers+1) }

// leastCredit is the share of the votes that a winner's origin needs. A name with less stands for several things, as MS does,
// or for a whole class, and its users in far fields then mean something else.
const leastCredit = 1.0 / 3

// competes is false for software too, which every field uses for no reason of its ideas.
func (m MethodInfluence) competes() bool {
	return m.Type != marker.Software && m.Credited >= leastCredit
}

func winners(methods []MethodInfluence) (all []Winner) {
	byYear := map[int][]MethodInfluence{}
	for _, m := range methods {
		if m.competes() {
			byYear[m.Year] = append(byYear[m.Year], m)
		}
	}
	for _, year := range slices.Sorted(maps.Keys(byYear)) {
		most, tied := leader(byYear[year], func(m MethodInfluence) float64 { return m.Degree })
		farthest, tiedByRate := leader(byYear[year], MethodInfluence.dampedRate)
		all = append(all, Winner{
			Year: year, Incomplete: most.Incomplete, First: most, FirstByRate: farthest,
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
