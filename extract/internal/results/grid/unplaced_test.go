package grid

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

func TestUnplacedHeadsSpanTheirColumns(t *testing.T) {
	check(t, tabletest.Flowed("", "|Reef<2>|Lagoon", "Method|EM|F1|F1", "Alpha [1]|11.1 ± 0.2|12.2 ? 0.1|-", "Beta|21.1||23.3"),
		"Alpha | Reef EM | 11.1", "Alpha | Reef F1 | 12.2", "Beta | Reef EM | 21.1", "Beta | Lagoon F1 | 23.3")
}

func TestUnplacedGroupsAndNewHeads(t *testing.T) {
	check(t, tabletest.Flowed("", "Method|EM", "Few-shot<2>", "Alpha|11.1", "Method|BLEU", "Beta|21.1"),
		"Few-shot Alpha | EM | 11.1", "Beta | BLEU | 21.1")
}

func TestUnplacedWholeNumbers(t *testing.T) {
	check(t, tabletest.Flowed("", "Method|Score", "Alpha|11", "Beta|21"), "Alpha | Score | 11", "Beta | Score | 21")
}

func TestUnplacedRowThatRanTogetherIsLeftOut(t *testing.T) {
	check(t, tabletest.Flowed("", "Method|F1", "Alpha|11.1", "Beta Gamma|21.1 31.1", "Delta|41.1", "Eta|51.1"),
		"Alpha | F1 | 11.1", "Delta | F1 | 41.1", "Eta | F1 | 51.1")
}

func TestUnplacedTablesThatAreNotGuessed(t *testing.T) {
	for name, rows := range map[string][]string{
		"numbers in one cell":     {"Method|EM|F1", "Alpha|11.1 12.2<2>"},
		"a number in two columns": {"Method|EM|F1", "Alpha|11.1<2>"},
		"heads in one cell":       {"Method|EM F1<2>", "Alpha|11.1|12.2"},
		"a short row":             {"Method|EM|F1", "Alpha|11.1"},
		"no heads":                {"Alpha|11.1", "Beta|21.1"},
	} {
		t.Run(name, func(t *testing.T) { check(t, tabletest.Flowed("", rows...)) })
	}
}
