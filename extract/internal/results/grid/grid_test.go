package grid

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

// numbersOf lists each number of a table as "labels | heads | number".
func numbersOf(f doc.Figure) (all []string) {
	for _, g := range Read(f) {
		for _, r := range g.Rows {
			labels := r.Group
			for c, cell := range r.Cells {
				switch cell.Kind {
				case Text:
					labels = labels.join(cell.Label)
				case Number:
					all = append(all, labels.Text+" | "+g.Columns[c].Head()+" | "+cell.Values[0].Printed)
				}
			}
		}
	}
	return all
}

func equal(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func check(t *testing.T, f doc.Figure, want ...string) {
	t.Helper()
	equal(t, numbersOf(f), want...)
}

// headsIn gives a line for each grid, with bars between its columns and ">" between their levels.
func headsIn(f doc.Figure) (all []string) {
	for _, g := range Read(f) {
		var columns []string
		for _, c := range g.Columns {
			var levels []string
			for _, head := range c.Heads {
				if head.Text != "" {
					levels = append(levels, head.Text)
				}
			}
			columns = append(columns, strings.Join(levels, ">"))
		}
		all = append(all, strings.Join(columns, "|"))
	}
	return all
}

// labelsIn gives a line for each row, with its group in braces and bars between the cells before the last.
func labelsIn(f doc.Figure) (all []string) {
	for _, g := range Read(f) {
		for _, r := range g.Rows {
			var cells []string
			for _, c := range r.Cells[:len(r.Cells)-1] {
				cells = append(cells, c.Text)
			}
			all = append(all, strings.TrimPrefix("{"+r.Group.Text+"}", "{}")+strings.Join(cells, "|"))
		}
	}
	return all
}

// example is a table in type of a fixed width, and what is read of it.
type example struct {
	name, table string
	want        []string
}

func checkAll(t *testing.T, read func(doc.Figure) []string, examples []example) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) { equal(t, read(tabletest.Placed("Table 1: Results.", e.table)), e.want...) })
	}
}

func TestSpanningHeadsAndEmptyCells(t *testing.T) {
	check(t, tabletest.Placed("", `
		            Reef          Lagoon
		Method   EM     F1      EM     F1
		Alpha    11.1   12.2           14.4
		Beta     21.1   -       23.3   24.4`),
		"Alpha | Reef EM | 11.1", "Alpha | Reef F1 | 12.2", "Alpha | Lagoon F1 | 14.4",
		"Beta | Reef EM | 21.1", "Beta | Lagoon EM | 23.3", "Beta | Lagoon F1 | 24.4")
}

func TestSideBySide(t *testing.T) {
	check(t, tabletest.Placed("", `
		Method   EM      Method   F1
		Alpha    11.1    Gamma    12.2
		Beta     21.1    Delta    22.2`),
		"Alpha | EM | 11.1", "Beta | EM | 21.1", "Gamma | F1 | 12.2", "Delta | F1 | 22.2")
}

func TestWithoutHeads(t *testing.T) {
	check(t, tabletest.Placed("", `
		Alpha    11.1
		Beta     21.1`),
		"Alpha |  | 11.1", "Beta |  | 21.1")
}

func TestTitleAmongTheRows(t *testing.T) {
	grids := Read(tabletest.Placed("TABLE II", `
		RESULTS ON THE REEF DATASET
		Method   F1
		Alpha    11.1`))
	equal(t, []string{grids[0].Caption, grids[0].Columns[1].Head()}, "TABLE II RESULTS ON THE REEF DATASET", "F1")
}

func TestTableGoesOnOverThePage(t *testing.T) {
	first := tabletest.Placed("Table 1: Results.", `
		Dataset   Method   F1
		Reef      Alpha    11.1`)
	for name, rest := range map[string]string{
		"bare":           "          Beta     21.1",
		"repeated heads": "Dataset   Method   F1\nReef      Beta     21.1",
	} {
		t.Run(name, func(t *testing.T) {
			second := tabletest.Placed("", rest)
			second.Continues = &first
			check(t, second, "Reef Beta | F1 | 21.1")
			equal(t, []string{Read(second)[0].Caption}, "Table 1: Results.")
		})
	}
}
