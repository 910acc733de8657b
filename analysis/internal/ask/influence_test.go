package ask

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/internal/marker"
)

func TestWinners(t *testing.T) {
	methods := []MethodInfluence{
		{Method: "Wide", Year: 2020, Degree: 50, Rate: 0.5, Papers: 100, Incomplete: true, Inferred: true, Credited: 1},
		{Method: "Far", Year: 2020, Degree: 19, Rate: 0.95, Papers: 20, Incomplete: true, Venue: "ACL", Credited: 0.4},
		{Method: "One", Year: 2015, Degree: 2, Rate: 1, Papers: 2, Credited: 1},
		{Method: "Other", Year: 2015, Degree: 2, Rate: 1, Papers: 2, Credited: 1},
		{Method: "Lucky", Year: 2020, Degree: 1, Rate: 1, Papers: 1, Incomplete: true, Credited: 1},
		{Method: "Thinner", Year: 2015, Degree: 1, Rate: 1, Papers: 1, Credited: 1},
		{Method: "Library", Year: 2015, Degree: 99, Rate: 1, Papers: 99, Credited: 1, Type: marker.Software},
		{Method: "XY", Year: 2020, Degree: 99, Rate: 1, Papers: 99, Credited: 0.3},
	}
	want := []Winner{{
		Year: 2015, Method: "One", Degree: 2, Papers: 2, Tied: []string{"Other"},
		MethodByRate: "One", Rate: 1, PapersByRate: 2, TiedByRate: []string{"Other"}, First: methods[2], FirstByRate: methods[2],
	}, {
		Year: 2020, Method: "Wide", Degree: 50, Papers: 100, Inferred: true,
		MethodByRate: "Far", Rate: 0.95, PapersByRate: 20, VenueByRate: "ACL", Incomplete: true,
		First: methods[0], FirstByRate: methods[1],
	}}
	if diff := cmp.Diff(want, winners(methods)); diff != "" {
		t.Error(diff)
	}
}

func TestAShortAbbreviationIsSpelledOut(t *testing.T) {
	m := MethodInfluence{Method: "KG", Aliases: []string{"KG", "KG block", "kite gating"}}
	if got := m.FullName(); got != "kite gating (KG)" {
		t.Errorf("got %q", got)
	}
}
