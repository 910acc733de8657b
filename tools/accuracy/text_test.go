package main

import (
	"math"
	"testing"
)

func TestLikeness(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want float64
	}{
		{a: "Kite-Net: Flying High", b: "kitenet flying high.", want: 1},
		{a: "kitten", b: "sitting", want: 8.0 / 13}, // they have "ittn" in common
		{a: "abc", b: "xyz", want: 0},
		{a: "", b: "?", want: 0},
	} {
		if got := likeness(test.a, test.b); math.Abs(got-test.want) > 1e-12 || got != likeness(test.b, test.a) {
			t.Errorf("%q and %q: %v, want %v either way", test.a, test.b, got, test.want)
		}
	}
	if !sameTitle("Counting Birds from the Air", "Countng birds from air") || sameTitle("Counting Birds", "Counting Bats") {
		t.Error("a title matches one with a slip, and no other")
	}
}

func TestAlike(t *testing.T) {
	if !alike("AeroBirds-2", "aerobirds") || !alike("aerobirds", "AeroBirds-2") {
		t.Error("texts are alike if one holds the other")
	}
	if alike("AeroBirds", "AeroBats") || alike("", "AeroBirds") {
		t.Error("a shared start is not enough, and an empty text is like nothing")
	}
}

func TestSplitName(t *testing.T) {
	for name, want := range map[string]string{
		"AeroBirds test-dev": "AeroBirds", "AeroBirds 2017 (val)": "AeroBirds 2017", "AeroBirds-Test": "AeroBirds",
		"AeroBirds minival": "AeroBirds", "KiteEval": "KiteEval", "Kite Valley": "Kite Valley", "TestKite": "TestKite",
	} {
		if got := splitName.ReplaceAllString(name, ""); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}

func TestWithoutTags(t *testing.T) {
	if got := withoutTags(`<p n="1">We use <hi>Aero</hi>Birds.</p>`); got != "We use AeroBirds." {
		t.Errorf("%q", got)
	}
}
