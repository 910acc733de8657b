package mention

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func cellsOf(table string) []Cell {
	figure := doc.Figure{Table: true}
	for row := range strings.SplitSeq(table, "\n") {
		var cells []doc.Cell
		for marked := range strings.SplitSeq(row, "|") {
			cell, _ := parseMarkup(marked)
			cells = append(cells, doc.Cell{Content: cell})
		}
		figure.Rows = append(figure.Rows, cells)
	}
	return Lay(&doc.Document{Figures: []doc.Figure{figure}}, nil).Cells()
}

func TestCellsAreTheLabelsOfTablesOfNumbers(t *testing.T) {
	for table, want := range map[string]string{
		"Model|TideQA↑\nZorbNet* [3]|7.5":        "TideQA, ZorbNet",
		"+ Glide (ours)|7B|7.5":                  "Glide",
		"3D-Zorb|5-shot|7.5":                     "3D-Zorb, 5-shot",
		"one two three four five six|7.5":        "",
		"ZorbNet|yes|no\nGlide|no|no\nKite|no|1": "",
	} {
		var labels []string
		for _, c := range cellsOf(table) {
			labels = append(labels, c.Text)
		}
		if got := strings.Join(labels, ", "); got != want {
			t.Errorf("%q: got %q, want %q", table, got, want)
		}
	}
}

func TestACellKnowsItsLineAndItsCitation(t *testing.T) {
	cells := cellsOf("TideQA|ReefQA\nKites|ZorbNet [3]|7.5|8.5\nGlide|6.5|7.0")
	tide, reef, group, zorb, glide := cells[0], cells[1], cells[2], cells[3], cells[4]
	if !tide.Header || tide.Line != reef.Line || zorb.Line != glide.Line || group.Line == zorb.Line || tide.Line == zorb.Line {
		t.Errorf("the lines are wrong: %+v", cells)
	}
	if len(zorb.Cites) != 1 || zorb.Sentence != "Kites : ZorbNet [3] : 7.5 : 8.5" || !glide.LastRow {
		t.Errorf("got %+v and %+v", zorb, glide)
	}
}

func TestAHugeTableGivesOnlySoManyCells(t *testing.T) {
	if got := len(cellsOf(strings.Repeat("ZorbNet|7.5\n", 2*maxCells))); got != maxCells {
		t.Errorf("got %d cells, want %d", got, maxCells)
	}
}
