package grid

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

const (
	sideBySide = `
		Method   F1      Method   F1
		Alpha    11.1    Alpha    12.2`
	oneAboveTheOther = `
		Method   F1
		Alpha    11.1
		Method   F1
		Alpha    12.2`
)

func captionsIn(f doc.Figure) (all []string) {
	for _, g := range Read(f) {
		all = append(all, g.Subcaption+" | "+g.Caption)
	}
	return all
}

func TestEachGridGetsItsClause(t *testing.T) {
	for _, c := range []struct{ caption, table, first, second string }{
		{"Results on Reef (left) and Cove (right).", sideBySide, "Reef | Results on Reef (left).", "Cove | Results on Cove (right)."},
		{
			"Scores: EM on Reef (left), F1 on Cove (right).", sideBySide,
			"EM on Reef | Scores: EM on Reef (left).", "F1 on Cove | Scores: F1 on Cove (right).",
		},
		{
			"Results. Left: Reef. Right: Cove. Best in bold.", sideBySide,
			"Reef | Results. Left: Reef. Best in bold.", "Cove | Results. Right: Cove. Best in bold.",
		},
		{
			"Results for Cove on the right and Reef on the left.", sideBySide,
			"Reef | Results for Reef on the left.", "Cove | Results for Cove on the right.",
		},
		{"(Top) Reef. (Bottom) Cove.", oneAboveTheOther, "Reef | (Top) Reef.", "Cove | (Bottom) Cove."},
		{"Results on (a) Reef and (b) Cove.", oneAboveTheOther, "Reef | Results on (a) Reef", "Cove | Results on (b) Cove."},
		{"On Reef (a) and Cove (b).", sideBySide, "Reef | On Reef (a).", "Cove | On Cove (b)."},
		{"Reef (left) and Cove (right).", oneAboveTheOther, " | Reef (left) and Cove (right).", " | Reef (left) and Cove (right)."},
		{"Top-1, the lower the worse.", sideBySide, " | Top-1, the lower the worse.", " | Top-1, the lower the worse."},
	} {
		equal(t, captionsIn(tabletest.Placed(c.caption, c.table)), c.first, c.second)
	}
}

func TestPartsKeepTheirOwnCaptions(t *testing.T) {
	f := tabletest.Placed("Table 1: Results.", oneAboveTheOther)
	f.Parts = []doc.Part{{Caption: "(a) Reef"}, {FirstRow: 2, Caption: "(b) Cove"}}
	equal(t, captionsIn(f), "(a) Reef | Table 1: Results. (a) Reef", "(b) Cove | Table 1: Results. (b) Cove")
}
