package layout

import (
	"fmt"
	"strings"
	"testing"
)

func TestLikeTablesAtTheTopOfPagesAreNoRunningHeads(t *testing.T) {
	var pages []Drawn
	for i := range 3 {
		pages = append(pages, page(draw("Invented Letters", 100, 30, roman), draw(fmt.Sprintf("Table %d: Results", i+1), 100, 60, roman),
			draw("Method    Accuracy", 100, 75, roman), draw(fmt.Sprintf("ZorbNet   7%d.5", i), 100, 87, roman)))
	}
	expectLines(t, Read(pages, nil).Pages[1].Lines, "Table 2: Results", "Method | Accuracy", "ZorbNet | 71.5")
}

func TestSubscriptsThatCountUpAreNoLineNumbers(t *testing.T) {
	var runs [][]Glyph
	for i := range 5 {
		y := 300 + 12*float64(i)
		runs = append(runs, draw("71.2", 100, y, roman), draw(fmt.Sprint(i+1), 120, y+2, Object{Font: "Times", Size: 7}))
	}
	if got := strings.Join(texts(Read([]Drawn{page(runs...)}, nil).Lines()), " "); got != "71.21 71.22 71.23 71.24 71.25" {
		t.Errorf("got %q", got)
	}
}

func TestCaptionBesideTheTextBeginsALine(t *testing.T) {
	expectLines(t, Read([]Drawn{page(draw("as we show.    Table 3: Scores", 100, 300, roman))}, nil).Lines(), "as we show.", "Table 3: Scores")
}
