package main

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// membersOf makes a member of each letter of labels, in the cluster that has the same place in clusters.
func membersOf(labels, clusters string) (members []member) {
	for i := range len(labels) {
		members = append(members, member{label: labels[i : i+1], cluster: clusters[i : i+1]})
	}
	return members
}

// The answers are those of scikit-learn's adjusted_mutual_info_score.
func TestAdjustedMutualInformation(t *testing.T) {
	for _, test := range []struct {
		labels, clusters string
		want             float64
	}{
		{labels: "aabbc", clusters: "yyxxz", want: 1},
		{labels: "aaa", clusters: "xxx", want: 1},
		{labels: "aabb", clusters: "xxxx", want: 0},
		{labels: "aabb", clusters: "xyxy", want: -0.5},
		{labels: "aaabbb", clusters: "xxyyzz", want: 0.2987924582},
		{labels: "aaaaabbbbccd", clusters: "xxxxyyyyzzzz", want: 0.4428053207},
	} {
		got := adjustedMutualInformation(membersOf(test.labels, test.clusters))
		if math.IsNaN(got) || math.Abs(got-test.want) > 1e-9 {
			t.Errorf("%s in %s: %v, want %v", test.labels, test.clusters, got, test.want)
		}
	}
}

func TestScoreClusters(t *testing.T) {
	r := report{listErrors: true}
	if err := scoreClusters(&r, "papers", inLargeLabels(membersOf("aabbbc", "xxxyyy"), 2)); err != nil {
		t.Fatal(err)
	}
	if r.figures[1].value != "60.0% (3 of 5)" {
		t.Errorf("without the lone c, x holds three of five, not %q", r.figures[1])
	}
	if want := []string{`    "" is "b", but its cluster x is mostly "a"` + "\n"}; !slices.Equal(r.remarks, want) {
		t.Errorf("errors %q, want %q", r.remarks, want)
	}
	if scoreClusters(&r, "papers", nil) == nil {
		t.Error("no members must give no score")
	}
}

func TestMainTasks(t *testing.T) {
	entries, err := readTable(strings.NewReader("file,task\nmost,b\nmost,a\nmost,b\ntie,b\ntie,a\n"), "file", "task")
	want := []member{{name: "most", label: "b"}, {name: "tie", label: "a"}}
	if got := mainTasks(entries); err != nil || !slices.Equal(got, want) {
		t.Errorf("%v, %v; want %v", got, err, want)
	}
}
