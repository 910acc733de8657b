package person

import (
	"strings"
	"testing"
)

// All people in these tests are invented.

func TestSplitGuessesTheParts(t *testing.T) {
	for name, want := range map[string]string{
		"Lena van der Spook": "van der Spook, Lena", "Luc Van Zorb": "Van Zorb, Luc", "Ben Notreal": "Notreal, Ben",
		"Xiao Bin Zorb": "Zorb, Xiao Bin", "Ali bin Zorb": "bin Zorb, Ali", "Joe E Zorb": "Zorb, Joe E", "Ana Zorb y Quux": "Zorb y Quux, Ana",
		"Hal Phantom III": "Phantom, III, Hal", "Bo Ai": "Ai, Bo", "AI Zorb": "Zorb, AI",
		"Google Brain": "{Google Brain}", "Zorb AI": "{Zorb AI}", "Team Zorb": "{Team Zorb}", "Flim and Sons": "{Flim and Sons}",
	} {
		got := Split(name)
		if got.Inverted() != want || ParseInverted(want) != got {
			t.Errorf("%q: got %q, and back %+v", name, got.Inverted(), ParseInverted(want))
		}
	}
}

func TestAnInvertedNameKeepsItsParts(t *testing.T) {
	for text, want := range map[string]Name{
		"Fantasma Irreal, Gabriel José": {Family: "Fantasma Irreal", Given: "Gabriel José"},
		"Zorb, Bo, Jr.":                 {Family: "Zorb", Given: "Bo", Suffix: "Jr."},
		"Zorb Jr., Bo":                  {Family: "Zorb", Given: "Bo", Suffix: "Jr."},
		"Bo Zorb, Jr.":                  {Family: "Zorb", Given: "Bo", Suffix: "Jr."},
		"Zorb, JR":                      {Family: "Zorb", Given: "JR"},
		"Kite Watch,":                   {Literal: "Kite Watch"},
		"{Kites, Gusts and Rain}":       {Literal: "Kites, Gusts and Rain"},
	} {
		if got := ParseInverted(text); got != want {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

func TestSurname(t *testing.T) {
	for name, want := range map[string]string{"Jana Müller": "muller", "Bo Zorb Jr.": "zorb", "Zorb": "zorb", "Naoki Ii": "ii", "": ""} {
		if got := Surname(name); got != want {
			t.Errorf("%q: got %q", name, got)
		}
	}
}

func TestCleanLeavesOnlyAuthors(t *testing.T) {
	for list, want := range map[string]string{
		"[ Zorb|Quux2014] Ada Zorb|Bo Quux":             "Ada Zorb|Bo Quux",
		"Ada Zorb|Google Brain|Bo Quux|Kite University": "Ada Zorb|Bo Quux",
		"Ada Zorb|Huawei Quux|Meta FAIR|Huawei Lab":     "Ada Zorb|Huawei Quux",
		"Google Brain":                     "Google Brain",
		"Ada Zorb|Kite Team":               "Ada Zorb|Kite Team",
		"Ada Zorb Microsoft|Bo@kite Org":   "Ada Zorb",
		"Ada 2021b Zorb†|Bo (bob) Quux 1":  "Ada Zorb|Bo Quux",
		"A Zorb|B Quux|A Zorb|B Quux":      "A Zorb|B Quux",
		"Ada Zorb|Bo Quux|Ada Zorb":        "Ada Zorb|Bo Quux",
		"A Zorb|A Zorb|B Quux":             "A Zorb|A Zorb|B Quux",
		"01.AI|Zorb3D Contributors|J M?ll": "01.AI|Zorb3D Contributors|J M?ll",
	} {
		if got := strings.Join(Clean(strings.Split(list, "|")), "|"); got != want {
			t.Errorf("%q: got %q", list, got)
		}
	}
}
