package atlas

import (
	"slices"
	"testing"
)

func TestANewWorkIsKnownByTheNameInItsTitle(t *testing.T) {
	var got []string
	for _, m := range FromTitles([]Work{
		{ID: "a", Title: "A study of kites", Year: 2025, Loaded: true},
		{ID: "b", Title: "GustNet: flying in gusts", Year: 2024},
		{ID: "c", Title: "Gustbench: a benchmark of gusts", Year: 2023},
		{ID: "d", Title: "BreezeNet: flying long ago", Year: 2015},
		{ID: "e", Title: "KiteNet: a namesake of a known method", Year: 2024},
		{ID: "f", Title: "TwinNet: one", Year: 2024},
		{ID: "g", Title: "TwinNet: another", Year: 2019},
		{ID: "h", Title: "Going up: no name", Year: 2024},
		{ID: "i", Title: "GN: too short", Year: 2024},
	}, markers) {
		got = append(got, m.Kind+" "+m.Name+" "+m.Origin)
	}
	if want := []string{"method GustNet b", "dataset Gustbench c"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
