package chapter

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
)

// initials gives the first letter of each chapter.
func initials(chapters []marker.Chapter) (letters string) {
	for _, c := range chapters {
		letters += c.String()[:1]
	}
	return letters
}

func TestHeadingsAndOrder(t *testing.T) {
	for headings, want := range map[string]string{
		"1 Introduction|2 Related Work|3 ZorbNet|3.1 Gates|4 Experiments|4.1 Our Model|5 Conclusion|Acknowledgments": "iimmeeco",

		"Ebb|Flow": "im",
		"Introduction|Ebb|Results|Flow|Conclusion":                  "imeec",
		"Introduction|Method|Tide Model|Datasets|Conclusion":        "immec",
		"1 Method|1.1 Background|1.2 Results|1.3 Summary|2 Results": "mieme",
		"1 Results|1.1 Background|2 Conclusion":                     "eec",
		"Conclusion|+A Ebb|+B Proof|+C Related Work|+D Checklist":   "cemio",
	} {
		if got := initials(Classify(paper(headings), nil)); got != want {
			t.Errorf("%s: got %s, want %s", headings, got, want)
		}
	}
}

func TestTheModelDecidesOnlyWhatTheRulesLeaveOpen(t *testing.T) {
	sure := func([]string) Scores { return Scores{-20, -20, -20, 0} }
	if got := initials(Classify(paper("Introduction|Method|Ebb|+A Flow"), sure)); got != "imcm" {
		t.Errorf("got %s", got)
	}
}

func TestScores(t *testing.T) {
	vote := func([]string) Scores { return Scores{-2, -4, -6, -8} }
	for headings, want := range map[string]Scores{
		"1 Ebb":                        {-1.5, -1.5, -3, -4},
		"1 Datasets":                   {-1.5, -1.5, -1.5, -4},
		"1 Ebb|1.1 Loss|1.2 Results":   {-1.5, -1, -2.5, -4},
		"1.1 Loss|1.2 Ebb":             {-1.5, -0.75, -3, -4},
		"1 Experiments|1.1 Tide Model": {ruledOut, ruledOut, 0, ruledOut},
	} {
		if got := outline(paper(headings))[0].scores(vote); got != want {
			t.Errorf("%s: got %v, want %v", headings, got, want)
		}
	}
}

func TestSettledGivesOnlyTheBodysTellingSections(t *testing.T) {
	var got []string
	Settled(paper("1 Ebb|2 Method|2.1 Gate|3 Results|Funding|+A Results"), func(c marker.Chapter, paragraphs []string) {
		got = append(got, fmt.Sprintf("%s %q", c, paragraphs))
	})
	if want := []string{`methodology ["2 Method" "2.1 Gate"]`, `experiment ["3 Results"]`}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// tryAll scores every path that goes on from one, and returns the best.
func tryAll(scores []Scores, path []marker.Chapter, sum float32) (top []marker.Chapter, topSum float32) {
	if len(path) == len(scores) {
		return slices.Clone(path), sum
	}
	step := opening
	if len(path) > 0 {
		step = order[path[len(path)-1]]
	}
	topSum = -math.MaxFloat32
	for c := range marker.Chapter(marker.Chapters) {
		if whole, total := tryAll(scores, append(path, c), sum+step[c]+scores[len(path)][c]); total > topSum {
			top, topSum = whole, total
		}
	}
	return top, topSum
}

func TestLikeliestIsTheBestOfAllPaths(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		scores := make([]Scores, random.IntN(6))
		for i := range scores {
			for c := range scores[i] {
				scores[i][c] = -6 * random.Float32()
			}
		}
		if want, _ := tryAll(scores, nil, 0); !slices.Equal(likeliest(scores), want) {
			t.Fatalf("%v: got %v, want %v", scores, likeliest(scores), want)
		}
	}
}
