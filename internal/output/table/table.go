// Package table holds an answer as rows, and writes it for people, programs and spreadsheets.
package table

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// Table is an answer as it is printed. A cell is nil (unknown), a bool, a number, a string, or a list or map of those.
type Table struct {
	Columns []string
	Rows    [][]any
	Omitted int      // further rows that were not asked for
	Notes   []string // how it is counted, what it leaves out, or why it is empty
}

const (
	fewDecimals = 3  // for people: a share to a tenth of a percent
	allDecimals = -1 // for programs: as many as give the same number back
	cellWidth   = 70 // holds most titles. The last column pushes no other aside, so it is never cut.
)

// Notef adds a note.
func (t *Table) Notef(format string, args ...any) {
	t.Notes = append(t.Notes, fmt.Sprintf(format, args...))
}

// Caveatf adds a note. Unlike an Answer, a table is never drawn, so it need not tell caveats from other notes.
func (t *Table) Caveatf(format string, args ...any) { t.Notef(format, args...) }

// Len counts the rows.
func (t *Table) Len() int { return len(t.Rows) }

// Cell returns the value in a row under a column's name.
func (t *Table) Cell(row []any, column string) any { return row[slices.Index(t.Columns, column)] }

// Select returns a table with only the given columns.
func (t *Table) Select(columns ...string) *Table {
	chosen := &Table{Columns: columns, Omitted: t.Omitted, Notes: t.Notes, Rows: make([][]any, len(t.Rows))}
	for i, row := range t.Rows {
		for _, column := range columns {
			chosen.Rows[i] = append(chosen.Rows[i], t.Cell(row, column))
		}
	}
	return chosen
}

// WriteJSON writes one array of objects, with the keys in the order of the columns.
func (t *Table) WriteJSON(w io.Writer) error {
	out := bytes.NewBufferString("[")
	for i, row := range t.Rows {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteByte('\n')
		if err := t.writeObject(out, row); err != nil {
			return err
		}
	}
	out.WriteString("\n]\n")
	_, err := out.WriteTo(w)
	return err
}

func (t *Table) writeObject(out *bytes.Buffer, row []any) error {
	out.WriteByte('{')
	for i, cell := range row {
		if f, is := cell.(float64); is && (math.IsNaN(f) || math.IsInf(f, 0)) {
			cell = nil // JSON has no such numbers
		}
		pair, err := json.Marshal(map[string]any{t.Columns[i]: cell})
		if err != nil {
			return fmt.Errorf("column %s: %w", t.Columns[i], err)
		}
		if i > 0 {
			out.WriteByte(',')
		}
		out.Write(pair[1 : len(pair)-1]) // without its braces
	}
	out.WriteByte('}')
	return nil
}

// WriteCSV writes a header and the rows. Text that a spreadsheet would run as a formula gets a leading apostrophe.
func (t *Table) WriteCSV(w io.Writer) error {
	records := [][]string{slices.Clone(t.Columns)}
	for i, column := range t.Columns {
		records[0][i] = csvCell(column)
	}
	for _, row := range t.Rows {
		record := make([]string, len(row))
		for i, cell := range row {
			record[i] = csvCell(cell)
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

func csvCell(cell any) string {
	s := Printable(text(cell, allDecimals))
	if _, err := strconv.ParseFloat(s, 64); err != nil && strings.IndexAny(strings.TrimSpace(s), "=+-@") == 0 {
		return "'" + s
	}
	return s
}

// WriteText writes aligned columns, with long cells cut short.
func (t *Table) WriteText(w io.Writer) error {
	header := make([]any, len(t.Columns))
	for i, column := range t.Columns {
		header[i] = column
	}
	var lines []string
	for _, row := range append([][]any{header}, t.Rows...) {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = Printable(Text(cell))
			if cell == nil {
				cells[i] = "-"
			}
			if i < len(row)-1 {
				cells[i] = Shorten(cells[i], cellWidth)
			}
		}
		lines = append(lines, strings.Join(cells, "\t")+"\n")
	}
	aligned := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(aligned, strings.Join(lines, "")); err != nil {
		return err
	}
	return aligned.Flush()
}

// Text returns a cell as people read it.
func Text(cell any) string { return text(cell, fewDecimals) }

func text(cell any, decimals int) string {
	switch v := cell.(type) {
	case nil:
		return ""
	case string:
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', decimals, 64)
	case []string:
		return strings.Join(v, "; ")
	case []any:
		parts := make([]string, len(v))
		for i := range v {
			parts[i] = text(v[i], decimals)
		}
		return strings.Join(parts, "; ")
	case map[string]any:
		if encoded, err := json.Marshal(v); err == nil {
			return string(encoded)
		}
	}
	return fmt.Sprint(cell)
}

// Shorten cuts s to at most n characters.
func Shorten(s string, n int) string {
	if runes := []rune(s); len(runes) > n {
		return string(runes[:n-1]) + "…"
	}
	return s
}

// Printable replaces what a terminal would obey rather than show.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t' || r == '\r':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
