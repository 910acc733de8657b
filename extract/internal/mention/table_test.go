package mention

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
)

// expectTables reads each table, whose rows end in a newline and whose cells are parted by "|", after some prose.
func expectTables(t *testing.T, prose string, cases map[string]string) {
	t.Helper()
	known := readParagraph(prose, marker.Methodology)
	for table, want := range cases {
		figure := doc.Figure{Table: true, Rows: [][]doc.Cell{nil}} // GROBID also writes rows without cells
		for row := range strings.SplitSeq(table, "\n") {
			var cells []doc.Cell
			for marked := range strings.SplitSeq(row, "|") {
				cell, _ := parseMarkup(marked)
				cells = append(cells, doc.Cell{Content: cell})
			}
			figure.Rows = append(figure.Rows, cells)
		}
		if got := describe(tables([]doc.Figure{figure}, known)); got != want {
			t.Errorf("%q\n got %s\nwant %s", table, got, want)
		}
	}
}

func TestTablesHoldTheNamesOfTheProse(t *testing.T) {
	const prose = "{ZorbNet model}, {ZorbNet Large}, {Glide}, {Glide++}, {dataset:Reef}, {z b c d e f g h}, {i j k l m n o p q}"
	expectTables(t, prose, map[string]string{
		"zorbnet [3]|7.5":           "zorbnet cites[3] compared",
		"ZorbNet|[3]|7.5":           "ZorbNet compared",
		"ZorbNet Large|0.5":         "ZorbNet Large compared",
		"ZorbNet (Large)|9":         "ZorbNet compared",
		"ZorbNet + Glide|7.5":       "ZorbNet compared; Glide",
		"Glide++|7.5":               "Glide++ compared",
		"Glide*|7.5":                "Glide compared",
		"ZorbNet|yes":               "ZorbNet",
		"7.5|ZorbNet":               "ZorbNet",
		"Reef|ZorbNet|7.5":          "dataset:Reef; ZorbNet",
		"Ours|our proposed ZorbNet": "ZorbNet",
		"ZorbNet2|7.5":              "",
		"ZorbNet-S|7.5":             "",
		"Mini-ZorbNet|7.5":          "",
		"z b c d e f g h":           "z b c d e f g h",
		"i j k l m n o p q":         "",
	})
}

func TestANameHasItsCommonestKindInATable(t *testing.T) {
	expectTables(t, "{Reef} {dataset:Reef} {dataset:Reef} {metric:Tide} {dataset:Tide}", map[string]string{
		"Reef|Tide": "dataset:Reef; dataset:Tide",
	})
}

func TestAnUnknownNameNeedsACitationAndNumbers(t *testing.T) {
	longest := "KiteNet" + filler(23)
	expectTables(t, "{Glide}", map[string]string{
		"KiteNet [3]|7.5":         "KiteNet cites[3] compared",
		"KiteNet++ [3]|7.5":       "KiteNet++ cites[3] compared",
		"Big|KiteNet [3]|7.5":     "KiteNet cites[3] compared",
		"Glide XL [3]|7.5":        "Glide XL cites[3] compared",
		longest + " [3]|7.5":      longest + " cites[3] compared",
		longest + "x [3]|7.5":     "",
		"Big|Old|KiteNet [3]|7.5": "",
		"KiteNet|7.5":             "",
		"KiteNet [3]|yes":         "",
		"KiteNet [3][4]|7.5":      "",
		"Kite [3]|7.5":            "",
		"Big old KiteNet [3]|7.5": "",
		"KiteNet+FX [3]|7.5":      "",
		"+KiteNet [3]|7.5":        "",
		"SOTA [3]|7.5":            "",
	})
}

func TestTheFirstColumnTellsTheKindOfUnknownNames(t *testing.T) {
	const row = "\nKiteSet [3]|7.5"
	expectTables(t, "{Glide} {dataset:Reef}", map[string]string{
		"Corpus" + row:                       "dataset:KiteSet cites[3]",
		"Reef [2]" + row:                     "dataset:Reef cites[2]; dataset:KiteSet cites[3]",
		"Reef\nGlide" + row:                  "dataset:Reef; Glide; KiteSet cites[3] compared",
		"Dataset\nGlide\nGlide" + row:        "Glide; Glide; dataset:KiteSet cites[3]",
		"Dataset\nGlide\nGlide\nGlide" + row: "Glide; Glide; Glide; KiteSet cites[3] compared",
		"Dataset\nGlide [2]|7.5":             "Glide cites[2] compared",
	})
}
