package results

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

func TestScoresInSentences(t *testing.T) {
	for text, want := range map[string][]string{
		"ZorbNet achieves 64.3% accuracy on the Reef test set.":           {"ZorbNet|Reef|accuracy|test|64.3*"},
		"On Reef, we obtain an F1 of 72.5, compared to 70.2 F1 for Beta.": {"ZorbNet|Reef|F1||72.5*"},
		"We reach 64.3 and 57.9 mAP on Reef and Lagoon.":                  {"ZorbNet|Reef|mAP||64.3*", "ZorbNet|Lagoon|mAP||57.9*"},
		"We reach an mAP of 64.3 on Reef and 57.9 on Lagoon.":             {"ZorbNet|Reef|mAP||64.3*", "ZorbNet|Lagoon|mAP||57.9*"},
		"Our model improves Reef from 61.0 to 64.3 mAP.":                  {"ZorbNet|Reef|mAP||64.3*"},
		"We turn to Lagoon. Our model achieves 57.9 mAP.":                 {"ZorbNet|Lagoon|mAP||57.9*"},
		"We test on Reef and Lagoon. Our model achieves 57.9 mAP.":        nil,
		"We achieve 64.3 and 57.9 mAP on Reef.":                           nil,
		"We find that Alpha achieves 61.0 mAP on Reef.":                   nil,
		"ZorbNet outperforms Alpha by 3.3 mAP on Reef.":                   nil,
		"ZorbNet achieves a 3.3 mAP improvement on Reef.":                 nil,
		"If we remove the gate, ZorbNet achieves 60.1 mAP on Reef.":       nil,
	} {
		t.Run(text, func(t *testing.T) { paper{text: text}.check(t, want...) })
	}
}

func TestTheSentencesOfAPDFAreNotRead(t *testing.T) {
	table := tabletest.Placed("Results on Reef.", "Method      F1\nAlpha [1]   70.2\nOurs        72.5")
	paper{table: table, text: "We achieve 57.9 mAP on Lagoon."}.check(t, "Alpha|Reef|F1||70.2", "ZorbNet|Reef|F1||72.5*")
}

func TestASentenceSettlesTheTableThatHasItsNumber(t *testing.T) {
	table := tabletest.Flowed("Main results.", "Method|F1", "Alpha|70.2", "Wide gates|72.5")
	paper{table: table, text: "We achieve 72.5 F1 on Lagoon."}.check(t, "Alpha|Lagoon|F1||70.2", "Wide gates|Lagoon|F1||72.5*")
}

func TestWhatCaptionAndTextAddToAScore(t *testing.T) {
	for _, c := range []struct{ caption, text, want string }{
		{"Relation prediction on Reef.", "", "ZorbNet|Reef|MRR (relation prediction)||0.91*"},
		{"Ablations on Reef val.", "", "ZorbNet|Reef|MRR|val, ablation|0.91*"},
		{"Results on Reef.", "Table 1 is of the test set.", "ZorbNet|Reef|MRR|test|0.91*"},
		{"Results on Reef.", "Table 1 is of the dev and test sets.", "ZorbNet|Reef|MRR||0.91*"},
	} {
		paper{table: tabletest.Flowed(c.caption, "Method|MRR", "Ours|0.91"), text: c.text}.check(t, c.want)
	}
}

func TestModelsAreNamedInFull(t *testing.T) {
	padded := tabletest.Placed("Results on Reef.", "Method   Size   F1\nAlpha    07B    70.2\nAlpha    13B    72.5")
	paper{table: padded}.check(t, "Alpha 7B|Reef|F1||70.2", "Alpha 13B|Reef|F1||72.5")
	if got := (method{name: "Prev SOTA"}).namedIn("80.1 (Alpha [1])"); got.name != "Alpha" {
		t.Errorf("the best so far is by %q, want Alpha", got.name)
	}
}

func TestAStatedScoreIsPrintedInItsSentence(t *testing.T) {
	words := strings.Fields("We ZorbNet Alpha achieve achieving improves to with of on and , / ( ) " +
		"64.3 0.91% F1 mAP Reef Lagoon test set ± é .")
	random, found := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		text := "We achieve"
		for range 12 {
			text += " " + words[random.IntN(len(words))]
		}
		scores, _ := paper{text: text}.read()
		for _, s := range scores {
			if found++; !strings.Contains(text, s.Printed) || s.Dataset == "" || s.Metric == "" || !s.Own {
				t.Fatalf("%q gives %+v", text, s)
			}
		}
	}
	if found == 0 {
		t.Error("no sentence gave a score")
	}
}
