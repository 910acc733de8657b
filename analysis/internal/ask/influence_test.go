package ask

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWinners(t *testing.T) {
	got := winners([]MethodInfluence{
		{Method: "Wide", Year: 2020, Degree: 50, Rate: 0.5, Papers: 100, Incomplete: true, Inferred: true},
		{Method: "Far", Year: 2020, Degree: 19, Rate: 0.95, Papers: 20, Incomplete: true, Venue: "ACL"},
		{Method: "One", Year: 2015, Degree: 2, Rate: 1, Papers: 2},
		{Method: "Other", Year: 2015, Degree: 2, Rate: 1, Papers: 2},
		{Method: "Lucky", Year: 2020, Degree: 1, Rate: 1, Papers: 1, Incomplete: true},
		{Method: "Thinner", Year: 2015, Degree: 1, Rate: 1, Papers: 1},
	})
	want := []Winner{{
		Year: 2015, Method: "One", Degree: 2, Papers: 2, Tied: []string{"Other"},
		MethodByRate: "One", Rate: 1, PapersByRate: 2, TiedByRate: []string{"Other"},
	}, {
		Year: 2020, Method: "Wide", Degree: 50, Papers: 100, Inferred: true,
		MethodByRate: "Far", Rate: 0.95, PapersByRate: 20, VenueByRate: "ACL", Incomplete: true,
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
