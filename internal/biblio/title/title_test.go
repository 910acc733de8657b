package title

import "testing"

func TestKey(t *testing.T) {
	for a, b := range map[string]string{"Zorb Networks: Folding.": "zorb nets - folding", "Zorb²Net, ℓ₁": "Zorb2Net l1", "Zörb": "ZORB"} {
		if Key(a) != Key(b) {
			t.Errorf("%q and %q have the keys %q and %q", a, b, Key(a), Key(b))
		}
	}
	if Key("Zorb++") == Key("Zorb") {
		t.Error("a sequel has its forerunner's key")
	}
	if !IsReport(Key("Zorb-2 Technical Report")) || IsReport(Key("Technical report")) {
		t.Error("a report needs a name")
	}
}

func TestScripts(t *testing.T) {
	if got, ok := Superscript.Set("−12"); got != "⁻¹²" || !ok {
		t.Errorf("got %q", got)
	}
	if got, ok := Subscript.Set("2nd"); got != "2nd" || ok {
		t.Errorf("got %q", got)
	}
	if got, ok := Subscript.Plain('₁'); got != '1' || !ok {
		t.Errorf("got %q", got)
	}
}
