package main

import (
	"strings"
	"testing"
)

func TestLeads(t *testing.T) {
	c := children{"a": {"b", "c"}, "b": {"d"}, "d": {"b"}}
	for path, want := range map[string]bool{"ab": true, "ad": true, "da": false, "bc": false, "aa": false, "xa": false} {
		if got := c.leads(path[:1], path[1:]); got != want {
			t.Errorf("a path %s: %v, want %v", path, got, want)
		}
	}
}

func TestEdgesWithoutVerdictAreCountedApart(t *testing.T) {
	verdicts, err := readVerdicts("# comment\nfrom,to,comparison\na,b,yes\nb,c,no\ngone,b,yes\na,far,yes\n", "comparison")
	if err != nil {
		t.Fatal(err)
	}
	edges := []edge{
		{From: "a", To: "b", Within: true},
		{From: "b", To: "c", Within: true},
		{From: "c", To: "new", Within: true},
		{From: "a", To: "far"},
	}
	comparisons, unjudged := judgeEdges(&report{}, edges, verdicts)
	if comparisons != (share{hits: 1, total: 2}) || unjudged != 1 {
		t.Errorf("%v, and %d without a verdict; want 1 of 2, and 1", comparisons, unjudged)
	}
	if _, err := readVerdicts("from,to,comparison\na,b,Yes\n", "comparison"); err == nil {
		t.Error("a misspelled verdict must not count as no")
	}
}

func TestOwnTablesAreWhole(t *testing.T) {
	if pairs, err := readTable(strings.NewReader(knownPairs), "ancestor", "descendant"); err != nil || len(pairs) != 60 {
		t.Errorf("%d pairs, %v", len(pairs), err)
	}
	if verdicts, err := readVerdicts(edgeVerdicts, "comparison"); err != nil || len(verdicts) < sampledEdges {
		t.Errorf("%d verdicts, %v", len(verdicts), err)
	}
}
