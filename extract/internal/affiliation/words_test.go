package affiliation

import "testing"

// The organisations are invented.
func TestDistinctive(t *testing.T) {
	for name, want := range map[string]bool{
		"The University of Kitefield": true, "Hochschule Falkenau": true, "Politecnico di Nibbio": true, "École des Milans": true,
		"Kite AI": true, "Kite Airways": false, "Kiteuniversity": false, "Institute of Computer Science": false,
	} {
		if got := distinctive(Words(name)); got != want {
			t.Errorf("%q: %v, want %v", name, got, want)
		}
	}
}
