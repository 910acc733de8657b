package typeset

import (
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/internal/output/table"
)

// These are in characters, and keep a table within a wide terminal.
const (
	textCell    = 26
	textTitle   = 44 // in a matrix
	textHeading = 14 // likewise
)

// textLines is about how many a title may take.
const textLines = 3

// WriteText writes aligned columns for a terminal. Lists go on in the lines below.
func (c Comparison) WriteText(w io.Writer) error {
	t := &table.Table{Columns: []string{"paper", "year"}}
	for _, heading := range c.Headings {
		if !c.Ticks {
			heading = strings.ToLower(heading)
		}
		t.Columns = append(t.Columns, table.Shorten(heading, textHeading))
	}
	for i, r := range c.Rows {
		if c.Ticks {
			t.Rows = append(t.Rows, r.ticked())
			continue
		}
		if i > 0 {
			t.Rows = append(t.Rows, lineOf(make([][]string, len(t.Columns)), 0))
		}
		t.Rows = append(t.Rows, r.wrapped()...)
	}
	var aligned, out strings.Builder
	if err := t.WriteText(&aligned); err != nil {
		return err
	}
	for line := range strings.Lines(aligned.String()) {
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (r Row) ticked() []any {
	line := []any{table.Shorten(r.Title, textTitle), cmp.Or(r.Year, "-")}
	for _, cell := range r.Cells {
		line = append(line, cmp.Or(cell, "·"))
	}
	return line
}

func (r Row) wrapped() (lines [][]any) {
	columns, height := [][]string{wrap(strings.Fields(table.Shorten(r.Title, textLines*textCell))), {cmp.Or(r.Year, "-")}}, 0
	for _, cell := range r.Cells {
		columns = append(columns, wrap(strings.SplitAfter(cmp.Or(cell, "-"), ", ")))
	}
	for _, column := range columns {
		height = max(height, len(column))
	}
	for i := range height {
		lines = append(lines, lineOf(columns, i))
	}
	return lines
}

func lineOf(columns [][]string, nth int) (line []any) {
	for _, column := range columns {
		text := ""
		if nth < len(column) {
			text = column[nth]
		}
		line = append(line, text)
	}
	return line
}

// wrap fills lines with words or names, and parts a name only if it is longer than a line.
func wrap(pieces []string) (lines []string) {
	for _, piece := range pieces {
		piece = strings.TrimSpace(piece)
		last, length := len(lines)-1, utf8.RuneCountInString(piece)
		switch {
		case strings.Contains(piece, "://"): // an address is of no use unless it is whole
			lines = append(lines, piece)
		case length > textCell && strings.Contains(piece, " "):
			lines = append(lines, wrap(strings.Fields(piece))...)
		case last >= 0 && utf8.RuneCountInString(lines[last])+1+length <= textCell:
			lines[last] += " " + piece
		default:
			lines = append(lines, table.Shorten(piece, textCell))
		}
	}
	return lines
}
