package board

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestWhatANameAddsToItsMarkers(t *testing.T) {
	for _, c := range [][3]string{
		{"Reef v1.1", "Reef", "1.1"}, {"REEF2.0 dev set", "Reef", "2.0"}, {"Reef (v2.0)", "Reef", "2.0"}, {"Reef-Pro", "Reef", "Pro"},
		{"MS Reef", "Reef", ""}, {"the Reef dataset", "Reef", ""}, {"Reef (5-shot)", "Reef", ""}, {"Reef test-dev", "Reef", ""},
		{"Reefs", "Reef", ""}, {"RF 2012", "Reef", "2012"}, {"VOC07", "PASCAL VOC 2007", ""}, {"FB15K237", "FB15k-237", ""},
		{"Reef-test", "Reef", ""}, {"dev set of Reef", "Reef", ""},
	} {
		if got := Edition(c[0], c[1]); got != c[2] {
			t.Errorf("%q of %q: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestSplitsInSettings(t *testing.T) {
	for setting, want := range map[string]string{
		"5-shot, Dev": "dev", "test-dev, R50": "test-dev", "val2017": "val", "Test set": "test", "testA": "testa",
		"train+val, test": "test", "trained on val": "", "5-fold cross-validation": "", "test-time augmentation": "",
		"multi-scale test": "", "interval": "", "latest": "",
	} {
		if got := SplitIn(setting); got != want {
			t.Errorf("%q: got %q, want %q", setting, got, want)
		}
	}
}

func TestSubsetsInSettings(t *testing.T) {
	for settings, want := range map[string]string{
		"5-shot; 0-shot; CoT":                               "; ; ",
		"5-shot, Hard; 5-shot":                              "Hard; ",
		"5-shot, Law; 5-shot, Art; 5-shot, Average":         "Law; Art; ",
		"7B, Anatomy, STEM; 7B, Humanities; 7B, Law, Other": "Anatomy STEM; Humanities; Law Other",
		"dev, Easy; test, Hard":                             "Easy; Hard",
		"All; +Zorb":                                        "; ",
	} {
		var scores, got []string
		for setting := range strings.SplitSeq(settings, "; ") {
			scores = append(scores, "Zorb 50.0 | "+setting)
		}
		papers := []Paper{paper("A", 2020, scores...)}
		Label(papers, "Reef")
		for _, s := range papers[0].Scores {
			got = append(got, s.Subset)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q: got %q", settings, got)
		}
	}
}

// listed gives each part's name and papers, with a plus if it adopts the scores that name none.
func listed(parts []Part) string {
	var all []string
	for _, p := range parts {
		all = append(all, fmt.Sprint(p.Name, map[bool]string{true: "+"}[p.Adopts], " ", p.Papers))
	}
	return strings.Join(all, ", ")
}

func TestScoresOfNoStatedSplit(t *testing.T) {
	for want, settings := range map[string]map[string]int{
		"unstated 3":                    {"": 3},
		"test+ 9":                       {"": 8, "test": 1},
		"test+ 19, dev 1":               {"": 18, "test": 1, "dev": 1},
		"unstated 8, dev 1":             {"": 8, "dev": 1},
		"val+ 14, test 1":               {"": 8, "val": 5, "validation": 1, "test": 1},
		"test 5, val 5, test-dev 1":     {"val": 5, "test": 5, "test-dev": 1},
		"val 5, unstated 8, test 4":     {"": 8, "val": 5, "test": 4},
		"unstated 20, val 5, testing 4": {"": 20, "val": 5, "testing": 4},
	} {
		var papers []Paper
		for setting, n := range settings {
			for range n {
				papers = append(papers, paper("A", 2020, "Zorb 50.0 | "+setting))
			}
		}
		Label(papers, "Reef")
		if got := listed(Splits.Parts(papers)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func on(dataset string, scores ...string) Paper {
	p := paper("A", 2020, scores...)
	for i := range p.Scores {
		p.Scores[i].Dataset = dataset
	}
	return p
}

func TestCopiedNumbersShowWhichVersionAPlainNameIs(t *testing.T) {
	first, second := []string{"Zorb 80.1", "Quux 82.3"}, []string{"Zorb 60.4", "Quux 66.0"}
	for want, plain := range map[string][]string{
		"1.1+ 2, 2.0 1": first, "main 1, 1.1 1, 2.0 1": slices.Concat(first, second), "2.0+ 2, 1.1 1": second,
	} {
		papers := []Paper{on("Reef", plain...), on("Reef v1.1", first...), on("Reef 2.0", second...)}
		Label(papers, "Reef")
		if got := listed(Subsets.Parts(papers)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func countScores(papers []Paper) (n int) {
	for _, p := range papers {
		n += len(p.Scores)
	}
	return n
}

func TestEachScoreIsInJustOneRanking(t *testing.T) {
	datasets, settings := []string{"Reef", "Reef", "Reef 2.0", "Reef v2"}, []string{"", "", "test", "dev", "val, Hard", "All", "Law"}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		papers := anyPapers(random, 1+random.IntN(12))
		for _, p := range papers {
			for i := range p.Scores {
				p.Scores[i].Dataset, p.Scores[i].Setting = datasets[random.IntN(len(datasets))], settings[random.IntN(len(settings))]
			}
		}
		Label(papers, "Reef")
		for _, axis := range []Axis{Subsets, Splits} {
			ranked := 0
			for _, part := range axis.Parts(papers) {
				kept := axis.Narrow(papers, part)
				if len(kept) != part.Papers || !axis.Is(part, strings.ToUpper(part.Name)) {
					t.Fatalf("seed %d: %+v has %d papers", seed, part, len(kept))
				}
				ranked += countScores(kept)
			}
			if total := countScores(papers); ranked != total {
				t.Fatalf("seed %d: the %ss hold %d of %d scores", seed, axis.Name, ranked, total)
			}
		}
	}
}
