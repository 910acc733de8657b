package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestUntitledReferencesAreCountedByFolder(t *testing.T) {
	var papers []facts
	err := json.Unmarshal([]byte(`[
		{"file": "all/b/one.pdf", "references": [{"title": "Zorbs"}, {}]},
		{"file": "all/b/two.pdf"},
		{"file": "all/a/three.pdf", "references": [{"title": "Blips"}]}]`), &papers)
	if err != nil {
		t.Fatal(err)
	}
	r := report{listErrors: true}
	reportUntitled(&r, papers)
	got := strings.Join(strings.Fields(strings.Join(append(r.figures, r.mistakes...), "")), " ")
	want := "without a title in a 0.0% (0 of 1) without a title in b 50.0% (1 of 2) papers without references 33.3% (1 of 3) " +
		`"b/one.pdf": reference 2 of 2 has no title "b/two.pdf": no references`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
