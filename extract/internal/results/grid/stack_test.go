package grid

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

func TestLabelsOfSeveralRows(t *testing.T) {
	checkAll(t, labelsIn, []example{
		{"centred", `
			Dataset   Method   F1
			          Alpha    11.1
			Reef      Beta     21.1
			          Gamma    31.1
			Cove      Delta    41.1`, []string{"Reef|Alpha", "Reef|Beta", "Reef|Gamma", "Cove|Delta"}},
		{"on their first row", `
			Dataset   Method   F1
			Reef      Alpha    11.1
			          Beta     21.1
			Cove      Gamma    31.1
			          Delta    41.1`, []string{"Reef|Alpha", "Reef|Beta", "Cove|Gamma", "Cove|Delta"}},
		{"in two lines", `
			Model     Method   F1
			          Alpha    11.1
			Zorb      Beta     21.1
			Large     Gamma    31.1
			          Delta    41.1`, []string{"Zorb Large|Alpha", "Zorb Large|Beta", "Zorb Large|Gamma", "Zorb Large|Delta"}},
		{"with an addition on the next row", `
			Model     Method   F1
			Zorb      Alpha    11.1
			(Ours)    Beta     21.1
			          Gamma    31.1`, []string{"Zorb (Ours)|Alpha", "Zorb (Ours)|Beta", "Zorb (Ours)|Gamma"}},
		{"over an average that a rule sets off", `
			Dataset   Steps   F1
			Reef      Few     11.1
			          Many    21.1
			======================
			          Avg     16.1
			======================
			Cove      Few     31.1
			          Many    41.1
			======================
			          Avg     36.1`, []string{"Reef|Few", "Reef|Many", "Reef|Avg", "Cove|Few", "Cove|Many", "Cove|Avg"}},
		{"not over the average of all", `
			Dataset   Steps   F1
			Reef      Few     11.1
			          Many    21.1
			======================
			          Avg     16.1`, []string{"Reef|Few", "Reef|Many", "|Avg"}},
		{"that are numbers", `
			Noise   Method   F1
			0.1     Alpha    11.1
			        Beta     21.1
			0.2     Alpha    31.1
			        Beta     41.1`, []string{"0.1|Alpha", "0.1|Beta", "0.2|Alpha", "0.2|Beta"}},
		{"are never ticks or additions", `
			Method   Gate   Loss    F1
			Alpha                   11.1
			Alpha    ✓      +Edge   21.1
			Beta                    31.1`, []string{"Alpha||", "Alpha|✓|+Edge", "Beta||"}},
	})
}

func TestWrappedLabels(t *testing.T) {
	checkAll(t, labelsIn, []example{
		{"numbers on the first line", `
			Method         F1
			Alpha with     11.1
			Random Crops
			Beta Large     21.1
			Ensemble
			Gamma          31.1`, []string{"Alpha with Random Crops", "Beta Large Ensemble", "Gamma"}},
		{"numbers on the last line", `
			Method       F1
			Alpha with
			smoothing    11.1
			Beta and
			Gamma        21.1`, []string{"Alpha with smoothing", "Beta and Gamma"}},
		{"numbers on the middle line", `
			Method       F1
			===============
			Alpha with
			label        11.1
			smoothing
			Beta with
			random       21.1
			erasing`, []string{"Alpha with label smoothing", "Beta with random erasing"}},
		{"in a table with a rule under each row", `
			Method     F1
			===============
			Alpha
			Large      11.1
			===============
			Beta
			Small      21.1`, []string{"Alpha Large", "Beta Small"}},
		{"at a hyphen", `
			Method       F1
			Alpha en-    11.1
			semble
			Beta few-    21.1
			shot`, []string{"Alpha ensemble", "Beta few-shot"}},
		{"beside the spreads", `
			Method    F1
			Alpha     11.1
			(large)   ± 0.1
			Beta      21.1
			          ± 0.2`, []string{"Alpha (large)", "Beta"}},
	})
}

func TestGroupsOfRows(t *testing.T) {
	checkAll(t, labelsIn, []example{
		{"like the first", `
			Method       F1
			Supervised
			Alpha        11.1
			Few-shot
			Beta         21.1`, []string{"{Supervised}Alpha", "{Few-shot}Beta"}},
		{"under a rule", `
			Method     F1
			Alpha      11.1
			===============
			Few-shot
			Beta       21.1
			Gamma      31.1`, []string{"Alpha", "{Few-shot}Beta", "{Few-shot}Gamma"}},
		{"over indented rows", `
			Method       F1
			Alpha        11.1
			Clusters
			  Large one  21.1
			Gamma        31.1`, []string{"Alpha", "{Clusters}Large one", "Gamma"}},
	})
}

func TestGroupInOtherType(t *testing.T) {
	f := tabletest.Placed("", `
		Method     F1
		Alpha      11.1
		Few-shot
		Beta       21.1`)
	f.Rows[2][0].Italic = true
	equal(t, labelsIn(f), "Alpha", "{Few-shot}Beta")
}
