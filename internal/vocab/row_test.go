package vocab

import "testing"

func TestWhatALabelSaysOfItsMethod(t *testing.T) {
	type says struct{ change, noMethod bool }
	for label, want := range map[string]says{
		"+ dropout": {true, true}, "w/o gate": {true, true}, "w / Gate": {true, true}, "Without gate": {true, true}, "− gate": {true, true},
		"Replace Zorb": {true, true}, "k = 5": {false, true}, "0.5": {false, true}, "Original-13B": {false, true}, "Prior best": {false, true},
		"Baseline + Gate": {false, true}, "Model+Reef": {false, true},
		"Zorb + Gate": {}, "WaveNet": {}, "NoFold": {}, "Zorb r=16": {}, "Vanilla Zorb": {}, "3D": {}, "Ours": {},
	} {
		if got := (says{IsChange(label), NamesNoMethod(label)}); got != want {
			t.Errorf("%q: got %+v", label, got)
		}
	}
}

func TestALetterAfterAMetricIsNoPlural(t *testing.T) {
	if m, _ := ParseMetric("AP box S"); m.Base != "box AP" || m.Qualifier != "S" {
		t.Errorf("got %+v", m)
	}
}
