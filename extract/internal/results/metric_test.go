package results

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
)

func metric(text string) mention.Mention {
	return mention.Mention{Kind: marker.Metric, Text: text, Chapter: marker.Experiment, Sentence: text}
}

func TestVariantsInLowerHeads(t *testing.T) {
	placed("Results on Reef.", `
		            Hits
		Method   @1     @10
		Alpha    11.1   12.2`).check(t, "Alpha|Reef|Hits@1||11.1", "Alpha|Reef|Hits@10||12.2")
}

func TestTopTakesErrorFromTheCaption(t *testing.T) {
	placed("Error rates on Reef.", `
		Method   top-1   top-5
		Alpha    21.1    5.2`).check(t, "Alpha|Reef|top-1 error||21.1", "Alpha|Reef|top-5 error||5.2")
}

func TestInitialsAreSpelledOut(t *testing.T) {
	p := placed("Results on Reef.", `
		Method   N@10   AP bbox
		Alpha    11.1   12.2`)
	p.mentions = []mention.Mention{metric("NDCG")}
	p.check(t, "Alpha|Reef|NDCG@10||11.1", "Alpha|Reef|box AP||12.2")
}

func TestTwoValuesInACell(t *testing.T) {
	placed("Results on Reef.", `
		Method   PSNR/SSIM
		Alpha    31.2/0.89`).check(t, "Alpha|Reef|PSNR||31.2", "Alpha|Reef|SSIM||0.89")
	const table = `
		Method   Reef
		Alpha    71.2/80.3`
	placed("Accuracy with 1-shot/5-shot.", table).check(t, "Alpha|Reef|Accuracy|1-shot|71.2", "Alpha|Reef|Accuracy|5-shot|80.3")
	placed("Accuracy (mean/std).", table).check(t, "Alpha|Reef|Accuracy|mean|71.2")
	placed("Accuracy.", table).check(t)
}

func TestClassesAreNotTheWholeDataset(t *testing.T) {
	placed("Accuracy on Reef.", `
		Method   Corals   Fishes   Average
		Alpha    11.1     12.2     13.3`).check(t,
		"Alpha|Reef|Accuracy (Corals)|Corals|11.1", "Alpha|Reef|Accuracy (Fishes)|Fishes|12.2", "Alpha|Reef|Accuracy|Average|13.3")
}

func TestUsualMetricNeedsThePapersWord(t *testing.T) {
	p := placed("Main results.", `
		Method   GSM8K   HumanEval
		Alpha    11.1    12.2`)
	p.mentions = []mention.Mention{metric("perplexity"), metric("perplexity")}
	p.check(t, "Alpha|GSM8K|||11.1", "Alpha|HumanEval|||12.2")
	p.mentions = append(p.mentions, metric("accuracy"), metric("pass@1"))
	p.check(t, "Alpha|GSM8K|accuracy||11.1", "Alpha|HumanEval|pass@1||12.2")
}

func TestHeadOutweighsTheCaption(t *testing.T) {
	placed("F1 of all methods.", `
		Method   Reef (dev EM)   Lagoon
		Alpha    11.1            12.2`).check(t, "Alpha|Reef|EM|dev|11.1", "Alpha|Lagoon|F1||12.2")
}

func TestCaptionOfAnotherQuantityTakesNoMetricFromTheText(t *testing.T) {
	p := placed("Popularity bias of the methods.", `
		Method   Reef
		Alpha    11.1`)
	p.mentions = []mention.Mention{metric("NDCG"), metric("NDCG")}
	p.check(t, "Alpha|Reef|||11.1")
	p.table.Caption.Text = "Results of the methods."
	p.check(t, "Alpha|Reef|NDCG||11.1")
}
