package results

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
)

const oneScore = `
	Method   F1
	Alpha    71.1`

func TestDatasetOfACaption(t *testing.T) {
	for caption, want := range map[string][]string{
		"Results on the Reef test set.":                   {"Alpha|Reef|F1|test|71.1"},
		"Results on Reef with Lagoon pre-training.":       {"Alpha|Reef|F1||71.1"},
		"Results on Reef, a subset of Lagoon.":            {"Alpha|Reef|F1||71.1"},
		"Models trained on Lagoon.":                       {"Alpha|Lagoon|F1||71.1"},
		"Results for Lagoon → Reef.":                      {"Alpha|Reef|F1|from Lagoon|71.1"},
		"Results on the KelpBench benchmark.":             {"Alpha|KelpBench|F1||71.1"},
		"Results on Reef and Lagoon.":                     nil,
		"Results, with nothing that tells of their data.": nil,
	} {
		t.Run(caption, func(t *testing.T) { placed(caption, oneScore).check(t, want...) })
	}
}

func TestLongFormAndAbbreviationAreOneDataset(t *testing.T) {
	p := placed("Open Kelp Photos (OKP).", oneScore)
	p.mentions = []mention.Mention{{Kind: marker.Dataset, Text: "Open Kelp Photos"}, {Kind: marker.Dataset, Text: "OKP"}}
	p.definitions = []mention.Definition{{Short: "OKP", Long: "Open Kelp Photos"}}
	p.check(t, "Alpha|OKP|F1||71.1")
}

func TestDatasetOfTheText(t *testing.T) {
	p := placed("Main results.", oneScore)
	p.text = "Reef comes later. Table 1 compares the methods on Lagoon."
	p.check(t, "Alpha|Lagoon|F1||71.1")
}

func TestDatasetOfThePaper(t *testing.T) {
	p := placed("Main results.", oneScore)
	p.mentions = []mention.Mention{{Kind: marker.Dataset, Text: "Reef", Chapter: marker.Experiment, Sentence: "We use the Reef dataset."}}
	p.check(t, "Alpha|Reef|F1||71.1")
}
