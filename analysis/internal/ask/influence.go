package ask

import (
	"context"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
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

	Type     string   `table:"-"`
	Credited float64  `table:"-"` // the share of the votes for its origin, or 1 if that is pinned
	Aliases  []string `table:"-"` // only of a name of three letters or fewer
}

// FullName spells out a very short abbreviation, where papers do: "squeeze-and-excitation (SE)".
func (m MethodInfluence) FullName() string {
	for _, alias := range m.Aliases {
		if names.Initials(alias) == names.Fold(m.Method) && len(names.Words(alias)) > 1 {
			return alias + " (" + m.Method + ")"
		}
	}
	return m.Method
}

// MethodInfluence returns formulas (2) and (3).
func (q Questions) MethodInfluence(ctx context.Context) (*table.Answer[MethodInfluence], error) {
	return influence[MethodInfluence](ctx, q, "ask/influence_methods", func(a noter, c coverage) {
		a.Notef("The degree sums the divergence from a method's own scene cluster " +
			"over the papers elsewhere that use it within three years; the rate is its mean.")
		c.noteIncomplete(a, "A method's window of three years")
	})
}
