package mention

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// Cell is a label in a table of numbers. It may be a name that the prose never has, as most of a long list of benchmarks are.
type Cell struct {
	Mention        // as it would be. Its Kind is not known.
	Whole   string // the cell, with its citation and marks
	Caption string
	Header  bool   // its row has no numbers
	Corner  string // the table's first cell, which often says what the rows are
	Line    int    // the same for the labels of one header row, and for those of one column
	Nearest bool   // no other label stands between it and its row's numbers
	LastRow bool
	Bold    int // how many of its row's numbers are bold
	Numbers int // in its row
}

const (
	// A table is one of numbers if they fill this share of its cells.
	numbersShare = 0.25
	// A longer label describes a setting, or is a sentence.
	maxLabel      = 40
	maxLabelWords = 5
	// maxCells is the most labels that one paper gives. It bounds the work on a paper with a huge table.
	maxCells = 2000
)

var (
	// number fits the start of a cell such as "91.2 ± 0.3" or "7B", but not "3D" or "5-shot".
	number = pattern.MustCompile(`^[-+−~<>$]?\.?\d[\d.,]*($|[^A-Za-z\d-]|[kKMBGsx]$)`)
	marks  = strings.NewReplacer("↑", "", "↓", "", "*", "", "†", "", "‡", "", "§", "", "♦", "", "♣", "", "♠", "", "⋆", "", "∗", "")
)

// Cells returns the labels in the page's tables of numbers.
func (p *Page) Cells() []Cell {
	var all []Cell
	for i, f := range p.doc.Figures {
		if !ofNumbers(f) {
			continue
		}
		for row := range f.Rows {
			all = append(all, labelsOf(f, i+1, row)...)
			if len(all) >= maxCells {
				return all[:maxCells]
			}
		}
	}
	return all
}

func isNumber(c doc.Cell) bool {
	text := c.Content.Text
	return text != "" && !unicode.IsLetter(rune(text[0]&unicode.MaxASCII)) && number.MatchString(text)
}

func ofNumbers(f doc.Figure) bool {
	filled, numbers := 0, 0
	for _, row := range f.Rows {
		for _, c := range row {
			if c.Content.Text != "" {
				filled++
			}
			if isNumber(c) {
				numbers++
			}
		}
	}
	return numbers > 0 && float64(numbers) >= numbersShare*float64(filled)
}

func labelsOf(f doc.Figure, table, row int) []Cell {
	cells := f.Rows[row]
	shared := Cell{
		Mention: Mention{Chapter: marker.Experiment, Place: marker.InTable, Table: table, Page: f.Page},
		Caption: f.Caption.Text, LastRow: row == len(f.Rows)-1,
	}
	if len(f.Rows[0]) > 0 {
		shared.Corner = f.Rows[0][0].Content.Text
	}
	for _, c := range cells {
		if isNumber(c) {
			shared.Numbers++
			if c.Bold {
				shared.Bold++
			}
		}
	}
	shared.Header = shared.Numbers == 0
	firstNumber := slices.IndexFunc(cells, isNumber)
	text, offsets := joinRow(cells)
	var labels []Cell
	for column, c := range cells {
		label := shared
		if label.Text = labelIn(c.Content.Text); label.Text == "" {
			continue
		}
		label.Whole, label.Cites = c.Content.Text, referencesIn(c.Content)
		label.Sentence = sentence{text: text}.around(marker.Mention{Start: offsets[column], End: offsets[column] + len(label.Whole)})
		// A PDF's rows lack their blank cells, so columns are counted back from the numbers.
		label.Line, label.Nearest = firstNumber-column, firstNumber == column+1
		if label.Header {
			label.Line = len(cells) + maxCells*(row+1) // apart from every column's
		}
		labels = append(labels, label)
	}
	return labels
}

// joinRow returns a row as readRow writes it, and where each cell begins.
func joinRow(cells []doc.Cell) (text string, offsets []int) {
	var b strings.Builder
	for _, c := range cells {
		if b.Len() > 0 && c.Content.Text != "" {
			b.WriteString(betweenCells)
		}
		offsets = append(offsets, b.Len())
		b.WriteString(c.Content.Text)
	}
	return b.String(), offsets
}

// labelIn returns a cell without its citation, remarks in brackets and marks, or "" if that cannot be a name.
func labelIn(cell string) string {
	if !strings.ContainsFunc(cell, unicode.IsLetter) {
		return ""
	}
	label := marks.Replace(cell)
	if at := strings.IndexAny(label, "[("); at >= 0 {
		label = label[:at]
	}
	label = strings.TrimRight(strings.TrimLeft(label, " +-–,:;"), " -–,:;")
	tooLong := len(label) > maxLabel || strings.Count(label, " ") >= maxLabelWords
	if tooLong || number.MatchString(label) || !strings.Contains(cell, label) || names.Generic(strings.TrimSuffix(label, " et al.")) {
		return ""
	}
	return label
}

// referencesIn returns what a cell cites, if that is one work. Several are the sources of its parts or of its numbers.
func referencesIn(cell doc.Text) []int {
	if len(cell.Cites) != 1 || cell.Cites[0].Reference == doc.None {
		return nil
	}
	return []int{cell.Cites[0].Reference}
}
