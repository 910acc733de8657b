package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// readFlowed reads a table whose cells have no positions.
func readFlowed(f doc.Figure, v Vocabulary) (grids []Grid) {
	rows := withSpilled(flowedRows(f), f)
	title, isData := titleAmong(rows), flowedDataTest(rows)
	var heads, body []flowedRow
	width := 0 // of the first row, if no heads stand above it
	flush := func() {
		if g, found := flowedGrid(heads, body, isData, v); found {
			g.Title, g.Appended = title, len(grids) > 0
			grids = append(grids, g.sideBySide()...)
		}
		heads, body = nil, nil
	}
	for _, row := range rows {
		switch {
		case row.isProse() && len(body) == 0 && len(row) == 1 && isCaptionStart(row[0].words[0].text):
			heads = nil // what stands above it is another's
		case row.isProse():
		case len(grids) == 0 && width > 0 && isData(row) && row.width() > width: // another table, whose heads are lost
			flush()
			return grids
		case isData(row) && (len(heads)+len(body)+len(grids) > 0 || row.hasDecimal() && !row.looksLikeHeads()):
			if len(body)+len(grids) == 0 && !slices.ContainsFunc(heads, flowedRow.headsNumbers) {
				heads, width = append(headsInCaption(f.Caption, row, v), heads...), row.width()
			}
			body = append(body, row)
		case len(body) > 0 && row.renewsHeads():
			flush()
			heads = []flowedRow{row}
		case len(body) > 0:
			body = append(body, row)
		default:
			heads = append(heads, row)
		}
	}
	flush()
	return grids
}

// headsNumbers is false of a lone label, and of "Method".
func (row flowedRow) headsNumbers() bool {
	return len(row) > 1 || row[0].from > 0 || len(row[0].words) > 2
}

// flowedDataTest returns what tells a row of scores from heads. Whole numbers are scores if the table has few others.
func flowedDataTest(rows []flowedRow) func(flowedRow) bool {
	const few = 4 // one row in so many
	hasNumbers := func(row flowedRow) bool {
		_, items := row.parts()
		return len(items) > 1 && !slices.ContainsFunc(items, func(it item) bool { return it.Kind == Text }) &&
			slices.ContainsFunc(items, func(it item) bool { return it.Kind == Number })
	}
	var decimal, whole int
	for _, row := range rows {
		if row.hasDecimal() {
			decimal++
		} else if hasNumbers(row) {
			whole++
		}
	}
	if whole > few && few*whole > decimal {
		return func(row flowedRow) bool { return row.hasDecimal() || hasNumbers(row) }
	}
	return flowedRow.hasDecimal
}

// looksLikeHeads reports whether a first row has words among its numbers, as "Method 0.5 0.75 Mean" has.
func (row flowedRow) looksLikeHeads() bool {
	labels, items := row.parts()
	return len(labels) > 0 && isStub(labels[0].words[0].text) || slices.ContainsFunc(items, func(it item) bool { return it.Kind == Text })
}

// renewsHeads reports whether a row among rows of scores has heads: words in several cells, or in one that follows the labels' head.
func (row flowedRow) renewsHeads() bool {
	worded := 0
	for _, r := range row {
		if len(r.items) > 0 && r.items[0].Kind != Number {
			return false
		}
		if r.from > 0 && slices.ContainsFunc(r.words, func(w word) bool { return strings.ContainsFunc(w.text, unicode.IsLetter) }) {
			worded++
		}
	}
	return worded > 1 || isStub(row[0].words[0].text) && len(row)+len(row[0].words) > 2 && row[len(row)-1].to > 2
}

// flowedGrid makes a grid of rows and the heads above them.
func flowedGrid(heads, body []flowedRow, isData func(flowedRow) bool, v Vocabulary) (g Grid, found bool) {
	columns := countColumns(body, isData)
	if len(columns) == 0 || len(columns) > MaxColumns || len(heads) == 0 {
		return g, false
	}
	for len(heads) > 1 && heads[len(heads)-1].headsRows(columns, body) {
		heads, body = heads[:len(heads)-1], append([]flowedRow{heads[len(heads)-1]}, body...)
	}
	stubs := stubColumns(body, columns)
	s := newStack(len(stubs) + len(columns))
	for _, row := range body {
		y := float64(len(s.rows))
		labels, items := row.parts()
		if len(items) == 0 || len(row) == 1 && !row.hasDecimal() {
			s.addLoose(loose{Label: row.label(), y: y - 0.5, column: stubs.of(row[0]), wide: row[0].to > columns[0].from || len(row) > 1})
			continue
		}
		r := s.addRow(y)
		if at := slices.IndexFunc(labels, run.hidesScore); at >= 0 {
			labels, items = labels[:at], nil // those before it may stand for the rows around
		}
		for _, l := range labels {
			r.put(stubs.of(l), cellOf(labelOfWords(l.label)), y)
		}
		for c, cell := range columns.fit(items) {
			r.put(len(stubs)+c, cell, y)
		}
	}
	g = Grid{Columns: make([]Column, s.width), Rows: s.finish(func(float64, float64, int) bool { return false })}
	flowedHeader{grid: &g, stubs: stubs, columns: columns, vocabulary: v}.span(heads[max(0, len(heads)-maxHeaderLines):])
	return g, true
}

// hidesScore reports whether a label has a score among its words, so that it is parts of several rows.
func (r run) hidesScore() bool {
	const scoreDigits = 3
	for i, w := range r.label {
		v, kind := valueOf(w.text)
		if i > 0 && kind == Number && strings.Contains(v.Printed, ".") && len(v.Printed) > scoreDigits &&
			!strings.HasSuffix(r.label[i-1].text, "=") {
			return true
		}
	}
	return false
}

// maxGroupWords is the length of a label such as "Methods with extra data". A longer line is mostly heads, run together.
const maxGroupWords = 4

// headsRows reports whether a row under the heads is one label, which heads a group of rows.
// It stands at the left, or where another stands among the rows.
func (row flowedRow) headsRows(columns counted, body []flowedRow) bool {
	isAlike := func(other flowedRow) bool {
		return len(other) == 1 && len(other[0].items) == 0 && other[0].from == row[0].from
	}
	return len(row) == 1 && (row[0].from == 0 && row[0].to < max(columns[len(columns)-1].to, 2) ||
		len(row[0].words) <= maxGroupWords && slices.ContainsFunc(body, isAlike))
}
