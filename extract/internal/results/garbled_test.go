package results

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

func TestHeadsThatRanTogetherGiveNoScore(t *testing.T) {
	for _, head := range []string{"PSNR SSIM", "top-1 top-5", "F1 71.25"} {
		placed("Results on Reef.", "Method   BLEU   "+head+"\nAlpha    11.1   12.2").check(t, "Alpha|Reef|BLEU||11.1")
	}
}

func TestColumnsThatCannotBeToldApartGiveNoScore(t *testing.T) {
	paper{table: tabletest.Flowed("Results on Reef.", "Method|F1|F1|BLEU", "Alpha|11.1|12.2|13.3")}.check(t, "Alpha|Reef|BLEU||13.3")
}

func TestDatasetThatRanIntoAMethodGivesNoScore(t *testing.T) {
	table := tabletest.Flowed("Results.", "Dataset|Method|F1", "Reef|Alpha|11.1", "|Beta|12.2", "|Lagoon Alpha|13.3", "|Beta|14.4")
	paper{table: table}.check(t)
}
