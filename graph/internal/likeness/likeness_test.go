package likeness

import "testing"

func TestDice(t *testing.T) {
	for pair, want := range map[[2]string]float64{
		{"night", "nacht"}: 0.25, {"zorb", "zorb"}: 1, {"zorb", "quux"}: 0, {"aa", "aaaa"}: 0.5, {"aaaa", "aa"}: 0.5, {"", "a"}: 0,
	} {
		if got := Dice(pair[0], pair[1]); got != want {
			t.Errorf("%q: got %v, want %v", pair, got, want)
		}
	}
}
