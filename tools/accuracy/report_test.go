package main

import (
	"strings"
	"testing"
)

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestTheBlindPartGivesTotalsOnly(t *testing.T) {
	r := report{listErrors: true}
	err := r.eachPart(func(p partReport) error {
		p.figure("right", "%v", share{1, 2})
		p.mistake("an error in %s.pdf", p.part)
		return nil
	})
	want := "m: about blind: right 50.0% (1 of 2) work: right 50.0% (1 of 2) an error in work.pdf"
	if got := words(r.text(measure{name: "m", about: "about"})); got != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
