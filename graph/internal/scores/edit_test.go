package scores

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func correctable() *invent.Paper {
	p := paper(0).Uses("dataset", "Cove")
	p.Column("1", "Reef | F1 | 5-shot", "*Zorb 91.20", "Quux [3] 88.0").Column("1", "Lagoon | flux", "*Zorb 9.5", "Quux [3] 88.0")
	return p.Column("2", "Reef | F1", "*Zorb 70.0")
}

func listed(scores []Score) string {
	var all []string
	for _, s := range scores {
		all = append(all, fmt.Sprint(s.Method[:1], s.Printed, " ", s.Benchmark))
	}
	return strings.Join(all, ", ")
}

func TestCorrections(t *testing.T) {
	const reef, lagoon, second = "Z91.20 reef/f1/5-shot, Q88.0 reef/f1/5-shot", "Z9.5 lagoon/flux, Q88.0 lagoon/flux", "Z70.0 reef/f1"
	for line, want := range map[string][]string{
		"score | zorb | 91,2% => drop":                    {"Q88.0 reef/f1/5-shot", lagoon, second},
		"score | Zorb | 70 => 92.1":                       {reef, lagoon, "Z92.1 reef/f1"},
		"score | Zorb | 70 => method: Y; own: no":         {reef, lagoon, "Y70.0 reef/f1"},
		"score | Zorb | 70 => dataset: Cove test":         {reef, lagoon, "Z70.0 cove/f1/test"},
		"score | Zorb | 70 => setting: dev":               {reef, lagoon, "Z70.0 reef/f1/val"},
		"score | Quux [3] | 88 | Lagoon => metric: EM":    {reef, "Z9.5 lagoon/flux, Q88.0 lagoon/exact-match", second},
		"score | Quux [3] | 88 | Table 1 | no. 2 => drop": {reef, "Z9.5 lagoon/flux", second},
		"score | Zorb | 9.5 | Table 1 | column => drop":   {reef, second},
		"score | Zorb | 70 => right":                      {reef, lagoon, second},
		"table | Table 1 => drop":                         {second},
		"table | 1 | row: Quux => drop":                   {"Z91.20 reef/f1/5-shot, Z9.5 lagoon/flux", second},
		"table | 1 | column 2 => drop":                    {reef, second},
		"table | 1 | five shot => conditions: 1-shot":     {strings.ReplaceAll(reef, "5-", "1-"), lagoon, second},
		"table | 1 | Reef | F-score => conditions: none":  {strings.ReplaceAll(reef, "/5-shot", ""), lagoon, second},
		"table | 2 => task: NER; split: test-dev":         {reef, lagoon, "Z70.0 reef/named-entity-recognition/f1/test-dev"},
	} {
		l := link(strings.Replace(line, " | ", " "+title(0)+" | ", 1), correctable())
		if got := listed(l.scores[title(0)]); got != strings.Join(want, ", ") || len(l.problems) > 0 {
			t.Errorf("%s: got %s, %q", line, got, l.problems)
		}
	}
	for _, line := range []string{"ignore Reef", "drop Reef => " + title(0)} {
		if got := listed(link(line, correctable()).scores[title(0)]); got != lagoon {
			t.Errorf("%s: got %s", line, got)
		}
	}
	l := link("table "+title(0)+" | 1 | flux => direction: Higher; kind: ablation", correctable())
	if b := l.Benchmarks[0]; b.Lower || b.Papers != 0 {
		t.Errorf("got %+v", b)
	}
}

func TestAWrongCorrectionChangesNothing(t *testing.T) {
	before := link("", correctable()).scores[title(0)]
	for line, want := range map[string]string{
		"score | Zorb => drop":                        "write it as: score PAPER | METHOD | VALUE",
		"score | Zorb | high => drop":                 `"high" is no number`,
		"score | Zorb | 91.3 => drop":                 "that paper has no such score",
		"score | Quux [3] | 88 => drop":               "2 scores fit",
		"score | Quux [3] | 88 | no. 3 => drop":       "that paper has no such score",
		"score | Zorb | 91.2 => value: 1; colour: 2":  `a score has no field "colour"`,
		"score | Zorb | 91.2 => own: maybe":           "own is yes or no",
		"score | Zorb | 91.2 => dataset: Nonexistent": "no dataset is called",
		"table | 3 => drop":                           `no score of that paper was read in "3"; its tables with scores are 1, 2`,
		"table | 1 | Flim => drop":                    "that table has no such row or column",
		"table | 1 => 12":                             "write it as: table PAPER | NUMBER",
		"table | 1 => direction: up":                  "direction is higher or lower",
	} {
		l := link(strings.Replace(line, " | ", " "+title(0)+" | ", 1), correctable())
		if len(l.problems) != 1 || !strings.HasPrefix(l.problems[0], "line 1: "+want) || !slices.Equal(l.scores[title(0)], before) {
			t.Errorf("%s: got %q, %v", line, l.problems, l.scores)
		}
	}
}

func TestADroppedNumberDoesNotReturnThroughACopy(t *testing.T) {
	papers := []*invent.Paper{
		paper(0).Column("1", "Reef | F1", "*Quux 80.5"),
		paper(1).Column("1", "Reef | F1", "*Zorb 91.24", "Quux 80.5"),
		paper(2).Column("1", "Reef | F1", "Zorb 0.912", "Quux 80.5", "Flim 91.24"),
	}
	for _, line := range []string{"score %s | Zorb | 91.24 => drop", "table %s | 1 => drop"} {
		l := link(fmt.Sprintf(line, title(1)), papers...)
		if got := listed(l.scores[title(2)]); got != "Q80.5 reef/f1, F91.24 reef/f1" {
			t.Errorf("%s: the copier keeps %s", line, got)
		}
	}
}

func TestEveryAddressNamesJustItsScore(t *testing.T) {
	for seed := range uint64(15) {
		p := anyPapers(rand.New(rand.NewPCG(seed, 0)))[0]
		for _, s := range link("", p).scores[title(0)] {
			l := link("score "+s.Address+" => method: Mended", p)
			mended := slices.DeleteFunc(l.scores[title(0)], func(s Score) bool { return s.Method != "Mended" })
			if len(l.problems) > 0 || len(mended) != 1 || mended[0].Result != s.Result || mended[0].Address != s.Address {
				t.Fatalf("seed %d, %s: %q, %+v", seed, s.Address, l.problems, mended)
			}
		}
	}
}
