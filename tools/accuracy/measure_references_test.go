package main

import "testing"

func TestUntitledReferencesAreCountedByFolder(t *testing.T) {
	papers := decode[map[string]facts](t, `{
		"b/one.pdf": {"references": [{"title": "Zorbs"}, {}]}, "b/two.pdf": {}, "a/three.pdf": {"references": [{"title": "Blips"}]}}`)
	r := report{listErrors: true}
	reportUntitled(&r, papers)
	got := words(r.text(measure{name: "references"}))
	want := "references: without a title in a 0.0% (0 of 1) without a title in b 50.0% (1 of 2) " +
		`papers without references 33.3% (1 of 3) "b/one.pdf": reference 2 of 2 has no title "b/two.pdf": no references`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
