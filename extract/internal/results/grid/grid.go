// Package grid finds a table's structure: which heads stand over each number, and which labels beside it.
// It concludes nothing of what they mean.
package grid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// Grid is rows that share their heads. A printed table holds several if its heads change, or its parts stand side by side.
type Grid struct {
	Columns []Column
	Rows    []Row
	// Positioned is false if the source has only the order of the cells. Appended grids of such a table may be other tables.
	Positioned, Appended bool
	Title                string // lines among the rows that belong to the caption
}

// Column has a head for each level of the header, from the top down. A head is empty where the column has none.
type Column struct {
	Heads   []Label
	Unclear bool // something stands over it, but what belongs to it cannot be told
}

// Row has a cell for each column. A label that stands for several rows is repeated in each.
type Row struct {
	Group Label // the line that heads its part of the table
	Cells []Cell
}

// Label is a text without its citations.
type Label struct {
	Text  string
	Cited bool
	Cites []int // the references of those citations that lead somewhere
}

// Read returns the grids of a table that hold numbers.
func Read(f doc.Figure) []Grid {
	positioned := slices.ContainsFunc(f.Rows, func(row []doc.Cell) bool { return len(row) > 0 && row[0].Box != doc.Box{} })
	if positioned {
		return readPlaced(f)
	}
	return readUnplaced(f)
}

// Head returns a column's heads as one text.
func (c Column) Head() string {
	var all Label
	for _, head := range c.Heads {
		all = all.join(head)
	}
	return all.Text
}

// IsNumeric reports whether most of what a column holds is numbers.
func (g Grid) IsNumeric(column int) bool {
	lead := 0
	for _, r := range g.Rows {
		switch c := r.Cells[column]; {
		case c.Kind == Number:
			lead++
		case c.Kind == Amount, c.Kind == Text && utf8.RuneCountInString(c.Text) > 1: // a cross may stand for a missing score
			lead--
		}
	}
	return lead > 0
}

func (l Label) join(next Label) Label {
	return Label{Text: strings.TrimSpace(l.Text + " " + next.Text), Cited: l.Cited || next.Cited, Cites: slices.Concat(l.Cites, next.Cites)}
}

// citeMark stands where a citation stood, until a text is cut into labels.
const citeMark = "\x01"

// marked returns a text with citeMark for each citation, and their references in order.
// A name that GROBID took for a citation stays.
func marked(t doc.Text) (text string, references []int) {
	if len(t.Cites) == 0 {
		return t.Text, nil
	}
	var b strings.Builder
	end := 0
	for _, c := range t.Cites {
		if c.Start < end || c.End > len(t.Text) {
			continue
		}
		printed := t.Text[c.Start:c.End]
		isName := c.Start == 0 && !strings.HasPrefix(printed, "[") // "Smith et al. (2020)" is all that names the row
		if isName || c.Reference == doc.None && !strings.ContainsAny(printed, "[](),") {
			b.WriteString(t.Text[end:c.End])
		} else {
			b.WriteString(t.Text[end:c.Start])
		}
		b.WriteString(citeMark + " ")
		end, references = c.End, append(references, c.Reference)
	}
	return b.String() + t.Text[end:], references
}

var emptyBrackets = strings.NewReplacer("( )", "", "()", "", "[ ]", "", "[]", "", "( , )", "", "( ; )", "", "[ , ]", "", " )", ")")

// labelOf cleans a marked text.
func labelOf(text string, references []int) Label {
	l := Label{Text: text, Cited: len(references) > 0}
	for _, r := range references {
		if r != doc.None {
			l.Cites = append(l.Cites, r)
		}
	}
	if l.Cited {
		l.Text = emptyBrackets.Replace(strings.Join(strings.Fields(strings.ReplaceAll(text, citeMark, " ")), " "))
		l.Text = strings.Trim(strings.Join(strings.Fields(l.Text), " "), " ,;")
	}
	return l
}
