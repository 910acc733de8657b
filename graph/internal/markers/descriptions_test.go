package markers

import "testing"

func TestAQuantityWithoutAnAbbreviationIsGeneral(t *testing.T) {
	plain := metric(3, "folding error")
	if r := link("", plain); !r.Markers[0].General {
		t.Error("a description is a name")
	}
	if r := link("", plain, metric(1, "FE").defining("folding error")); len(r.Markers) != 1 || r.Markers[0].General {
		t.Errorf("want one name, got %s", summary(r))
	}
}
