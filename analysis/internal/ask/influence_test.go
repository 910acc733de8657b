package ask

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWinners(t *testing.T) {
	got := winners([]MethodInfluence{
		{Method: "Wide", Year: 2020, Degree: 9, Rate: 0.5, Incomplete: true},
		{Method: "Both", Year: 2015, Degree: 4, Rate: 0.8},
		{Method: "Far", Year: 2020, Degree: 3, Rate: 1, Incomplete: true},
		{Method: "AsFar", Year: 2020, Degree: 2, Rate: 1, Incomplete: true},
		{Method: "Neither", Year: 2015, Degree: 1, Rate: 0.7},
	})
	want := []Winner{
		{Year: 2015, Method: "Both", Degree: 4, MethodByRate: "Both", Rate: 0.8},
		{Year: 2020, Method: "Wide", Degree: 9, MethodByRate: "Far", Rate: 1, Incomplete: true},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
