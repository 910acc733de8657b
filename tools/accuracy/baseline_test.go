package main

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestABaselineReadsBackAndKeepsTheOtherMeasures(t *testing.T) {
	file := filepath.Join(t.TempDir(), "baseline.txt")
	want := baseline{
		"years":  {name: "years", about: "years: all", figures: []figure{{"blind: exact", "50.0% (1 of 2)"}}},
		"venues": {name: "venues", about: "venues", figures: []figure{{strings.Repeat("long ", 20) + "label", "F1 0.9; recall 1"}}},
	}
	for name, s := range want {
		b, err := readBaseline(file)
		if err != nil {
			t.Fatal(err)
		}
		b[name], b["retired"] = s, section{name: "retired", about: "no measure"}
		if err := b.write(file); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := readBaseline(file); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

func TestADamagedBaselineIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "baseline.txt")
	if err := os.WriteFile(file, []byte("years: all\n<<<<<<< HEAD\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := readBaseline(file); err == nil {
		t.Error("a conflict's marker was read as a line of the baseline")
	}
}

func TestOnlyWhatMovedIsShown(t *testing.T) {
	b := baseline{"m": {figures: []figure{{"same", "1"}, {"gone", "2"}, {"moved", "3"}}}}
	got := b.moved("m", []figure{{"same", "1"}, {"moved", "4"}, {"new", "5"}})
	if want := []figure{{"moved", "3 -> 4"}, {"new", "none -> 5"}, {"gone", "2 -> none"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheCommittedBaselineReads(t *testing.T) {
	b, err := readBaseline(filepath.Base(baselineFile))
	if err != nil || len(b) == 0 {
		t.Fatalf("%d measures, %v", len(b), err)
	}
	for name := range b {
		if _, known := measures[name]; !known {
			t.Errorf("the baseline has %s, which is no measure", name)
		}
	}
}
