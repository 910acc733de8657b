package main

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

func TestTheMostUsedMethodsAreHeldOut(t *testing.T) {
	heldOut := map[string]bool{}
	for _, m := range parseLabels(mostUsedLabels) {
		for _, s := range m.spellings {
			heldOut[names.Key(marker.Method, s.name)] = true
		}
	}
	for _, m := range parseLabels(otherLabels) {
		for _, s := range m.spellings {
			if heldOut[names.Key(marker.Method, s.name)] || !slices.Contains(marker.Types[:], m.label) {
				t.Errorf("%s is among the most used, or %q is no type", s.name, m.label)
			}
		}
	}
}

func TestFitLearnsFromNamesAlone(t *testing.T) {
	methods := parseLabels("loss\tzorb loss|blip loss\nlayer\tzorb pooling|blip pooling\nloss\tquux loss\nlayer\tquux pooling\n")
	if err := readUses(nil, methods); err != nil {
		t.Fatal(err)
	}
	m := fit(methods[:2])
	for _, unseen := range methods[2:] {
		if got := unseen.typeBy(m); got != unseen.label {
			t.Errorf("%s is a %s", unseen.spellings[0].name, got)
		}
	}
}
