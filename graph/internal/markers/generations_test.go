package markers

import "testing"

func TestALaterGenerationDoesNotBorrowAnOrigin(t *testing.T) {
	for silent, want := range map[int]int{6: 2, 7: 0} {
		r := link("", method(5, "ZQ-3", alpha), method(2, "ZQ-3.5", alpha), method(silent, "ZQ-3.5"))
		if len(r.Markers) != 2 || len(r.Markers[0].Voters) != 5 || len(r.Markers[1].Voters) != want {
			t.Errorf("with %d papers that cite nothing: got %s, want %d voters for the second", silent, summary(r), want)
		}
	}
}
