package markers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

// scoring is one paper, "User Aaq", with five results.
func scoring() []group {
	return []group{method(1, "ZorbNet").and(func(p *invent.Paper) {
		p.Uses("dataset", "Reef").Uses("metric", "Hits@1").Uses("dataset", "Cove")
		p.Score("ZorbNet (ours)", "Reef val", "Hits@10", "91.20").Score("Quux [3]", "Reef", "Hits@10", "88.0")
		p.Score("Quux [3]", "Lagoon", "flux", "88.0").Score("Flim", "", "Hits@10", "70").Score("", "Reef", "", "12")
	})}
}

func scoresOf(r Result) (all []Score) {
	for _, n := range r.Namings {
		all = slices.AppendSeq(all, n.Scores())
	}
	return all
}

func TestScoresFindTheirMarkers(t *testing.T) {
	r := link("", scoring()...)
	var got []string
	for _, s := range scoresOf(r) {
		got = append(got, strings.Join([]string{s.Printed, s.MethodKey, s.DatasetKey, s.Metric, s.MetricKey, s.Setting}, "|"))
	}
	want := []string{
		"91.20|method:zorbnet|dataset:reef|Hits@10|metric:hits1|val", "88.0||dataset:reef|Hits@10|metric:hits1|",
		"88.0||dataset:lagoon|flux||", "12||dataset:reef|||",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if !strings.Contains(summary(r), "Lagoon 0") {
		t.Errorf("a dataset that only a table names counts as used: %s", summary(r))
	}
}

func TestASplitIsNoPartOfADatasetsName(t *testing.T) {
	for printed, want := range map[string]string{
		"Reef val": "Reef [val]", "Reef test-dev": "Reef [test-dev]", "dev set of Reef": "Reef [dev]", "Reef (5-shot)": "Reef [5-shot]",
		"Reef (v2.0) test set": "Reef v2.0 [test]", "Reef-Pro": "Reef-Pro []", "HumanEval": "HumanEval []",
	} {
		if name, settings := withoutSplit(printed); fmt.Sprint(name, " ", settings) != want {
			t.Errorf("%q: got %q and %q", printed, name, settings)
		}
	}
}

func TestCorrectionsOfScores(t *testing.T) {
	const zorb, rest = "ZorbNet dataset:reef 91.20 true val", "Quux [3] dataset:reef 88.0 false "
	for line, want := range map[string][]string{
		"score User Aaq | zorbnet | 91,2% => drop":                   {rest},
		"score User Aaq | ZorbNet | 91.2 => 92.1":                    {"ZorbNet dataset:reef 92.1 true val", rest},
		"score User Aaq | ZorbNet | 91.2 => method: Z; own: no":      {"Z dataset:reef 91.20 false val", rest},
		"score User Aaq | ZorbNet | 91.2 => dataset: Cove test":      {"ZorbNet dataset:cove 91.20 true test", rest},
		"score User Aaq | Quux [3] | 88 | Reef => setting: 5-shot":   {zorb, rest + "5-shot"},
		"score User Aaq | Quux [3] | 88 | Hits@10 => metric: Hits@1": {zorb},
		"score User Aaq | ZorbNet | 91.2 => Keep":                    {zorb, rest},
		"drop Reef => User Aaq":                                      nil,
		"ignore Reef":                                                nil,
	} {
		r := link(line, scoring()...)
		var got []string
		for _, s := range scoresOf(r) {
			if s.Metric == "Hits@10" {
				got = append(got, fmt.Sprint(s.Method, " ", s.DatasetKey, " ", s.Printed, " ", s.Own, " ", s.Setting))
			}
		}
		if !slices.Equal(got, want) || len(r.Problems) > 0 {
			t.Errorf("%s: got %q, %q", line, got, r.Problems)
		}
	}
}

func TestAWrongCorrectionOfAScoreChangesNothing(t *testing.T) {
	before := scoresOf(link("", scoring()...))
	for line, want := range map[string]string{
		"score User Aaq | ZorbNet => drop":                        "write it as: score PAPER | METHOD | VALUE",
		"score User Aaq | ZorbNet | high => drop":                 `"high" is no number`,
		"score User Aaq | ZorbNet | 91.3 => drop":                 "that paper has no such score",
		"score User Aaq | Quux [3] | 88 => drop":                  "2 scores fit",
		"score User Aaq | ZorbNet | 91.2 => value: 1; colour: 2":  `a score has no field "colour"`,
		"score User Aaq | ZorbNet | 91.2 => own: maybe":           "own is yes or no",
		"score User Aaq | ZorbNet | 91.2 => dataset: Nonexistent": "no dataset is called",
	} {
		r := link(line, scoring()...)
		if len(r.Problems) != 1 || !strings.HasPrefix(r.Problems[0], "line 1: "+want) || !slices.Equal(scoresOf(r), before) {
			t.Errorf("%s: got %q, %v", line, r.Problems, scoresOf(r))
		}
	}
}
