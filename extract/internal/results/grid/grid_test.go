package grid

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

// numbersOf lists each number of a table that has clear heads, as "labels | heads | number".
func numbersOf(f doc.Figure) (all []string) {
	for _, g := range Read(f) {
		for _, r := range g.Rows {
			labels := r.Group
			for c, cell := range r.Cells {
				if cell.Kind == Text {
					labels = labels.join(cell.Label)
				} else if cell.Kind == Number && !g.Columns[c].Unclear {
					all = append(all, labels.Text+" | "+g.Columns[c].Head()+" | "+cell.Values[0].Printed)
				}
			}
		}
	}
	return all
}

func check(t *testing.T, f doc.Figure, want ...string) {
	t.Helper()
	if got := numbersOf(f); !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestPlacedSpanningHeadsAndEmptyCells(t *testing.T) {
	check(t, tabletest.Placed("", `
		            Reef          Lagoon
		Method   EM     F1      EM     F1
		Alpha    11.1   12.2           14.4
		Beta     21.1   -       23.3   24.4`),
		"Alpha | Reef EM | 11.1", "Alpha | Reef F1 | 12.2", "Alpha | Lagoon F1 | 14.4",
		"Beta | Reef EM | 21.1", "Beta | Lagoon EM | 23.3", "Beta | Lagoon F1 | 24.4")
}

func TestPlacedRulesShowWhatHeadsSpan(t *testing.T) {
	check(t, tabletest.Placed("", `
		         Reef                 Lagoon
		         ==================   ======
		Method   easy   fair   hard   whole
		Alpha    11.1   12.2   13.3   14.4`),
		"Alpha | Reef easy | 11.1", "Alpha | Reef fair | 12.2", "Alpha | Reef hard | 13.3", "Alpha | Lagoon whole | 14.4")
}

func TestPlacedLabelsOfSeveralRows(t *testing.T) {
	check(t, tabletest.Placed("", `
		Dataset   Method   F1
		          Alpha    11.1
		Reef      Beta     21.1
		          Gamma    31.1
		          Alpha    41.1
		Lagoon    Beta     51.1
		          Gamma    61.1`),
		"Reef Alpha | F1 | 11.1", "Reef Beta | F1 | 21.1", "Reef Gamma | F1 | 31.1",
		"Lagoon Alpha | F1 | 41.1", "Lagoon Beta | F1 | 51.1", "Lagoon Gamma | F1 | 61.1")
}

func TestPlacedGroupsOfRows(t *testing.T) {
	check(t, tabletest.Placed("", `
		Method       F1
		Supervised
		Alpha        11.1
		Few-shot
		Beta         21.1`),
		"Supervised Alpha | F1 | 11.1", "Few-shot Beta | F1 | 21.1")
}

func TestPlacedSideBySide(t *testing.T) {
	check(t, tabletest.Placed("", `
		Method   EM      Method   F1
		Alpha    11.1    Gamma    12.2
		Beta     21.1    Delta    22.2`),
		"Alpha | EM | 11.1", "Beta | EM | 21.1", "Gamma | F1 | 12.2", "Delta | F1 | 22.2")
}

func TestPlacedWithoutHeads(t *testing.T) {
	check(t, tabletest.Placed("", `
		Alpha    11.1
		Beta     21.1`),
		"Alpha |  | 11.1", "Beta |  | 21.1")
}
