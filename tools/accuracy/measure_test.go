package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestChooseMeasures(t *testing.T) {
	if two, err := chooseMeasures("years, pdf"); err != nil || len(two) != 2 || two[0].name != "years" || two[1].name != "pdf" {
		t.Errorf("%v, %v", two, err)
	}
	if _, err := chooseMeasures("yards"); err == nil {
		t.Error("an unknown measure must be refused")
	}
}

func TestReadTableNeedsItsColumns(t *testing.T) {
	for _, table := range []string{"", "file,venue\na,b\n"} {
		if _, err := readTable(strings.NewReader(table), "file", "year"); err == nil {
			t.Errorf("%q has no year, and must be refused", table)
		}
	}
}

func TestLinesOf(t *testing.T) {
	const a, b = `{"file": "/x/a.xml"}` + "\n", `{"file": "/x/b.xml"}` + "\n"
	file := filepath.Join(t.TempDir(), "facts.jsonl")
	if err := os.WriteFile(file, []byte(a+b), 0o644); err != nil {
		t.Fatal(err)
	}
	if lines, err := linesOf(file, []string{"b.xml"}); err != nil || string(lines) != b {
		t.Errorf("%q, %v; want %q", lines, err, b)
	}
	if _, err := linesOf(file, []string{"b.xml", "c.xml"}); err == nil {
		t.Error("facts that lack a paper must be refused")
	}
}

func TestPDFScore(t *testing.T) {
	var ours, grobid facts
	for line, into := range map[string]*facts{
		`{"title": "Kites", "references": [{"title": "Bats"}, {"title": "Countng birds from the air"}, {"title": ""}],
		  "mentions": [{"kind": "method", "text": "Kite-Net", "cites": [1, 2]},
		               {"kind": "method", "text": "AeroBirds", "cites": [0]}]}`: &ours,
		`{"title": "", "references": [{"title": "Counting Birds from the Air"}],
		  "mentions": [{"kind": "method", "text": "KiteNet", "cites": [0]}, {"kind": "dataset", "text": "AeroBirds"}]}`: &grobid,
	} {
		if err := json.Unmarshal([]byte(line), into); err != nil {
			t.Fatal(err)
		}
	}
	var got pdfScore
	got.add(&report{}, "kites", ours, grobid)
	want := pdfScore{
		papers:          1,
		referencesFound: share{hits: 1, total: 1},
		referencesRight: share{hits: 1, total: 2},
		markers:         overlap{both: 1, found: 2, wanted: 2},
		votes:           overlap{both: 1, found: 2, wanted: 1},
	}
	if got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
}
