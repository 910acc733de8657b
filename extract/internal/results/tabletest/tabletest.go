// Package tabletest makes invented tables for tests, as the PDF reader and GROBID deliver them.
package tabletest

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// The size of a letter and of a line, in points.
const (
	letterWidth = 5.0
	letterSize  = 9.0
	linePitch   = 12.0
)

var (
	cellText = pattern.MustCompile(`\S+( \S+)*`)
	citation = pattern.MustCompile(`\[(\d+)\]`)
	span     = pattern.MustCompile(`<(\d+)>$`)
)

// Placed returns a table whose cells stand where a text of fixed width has them. Two spaces part cells, and "===" draws a rule.
func Placed(caption, text string) doc.Figure {
	f := doc.Figure{Number: "1", Caption: textOf(caption), Table: true, Page: 4}
	top := 0.0
	for line := range strings.Lines(strings.Trim(strings.ReplaceAll(text, "\t", ""), "\n")) {
		var row []doc.Cell
		for _, at := range cellText.FindAllStringIndex(line, -1) {
			left, right := letterWidth*float64(utf8.RuneCountInString(line[:at[0]])), letterWidth*float64(utf8.RuneCountInString(line[:at[1]]))
			if content := line[at[0]:at[1]]; strings.HasPrefix(content, "===") {
				f.Rules = append(f.Rules, doc.Box{Left: left, Right: right, Top: top - 1, Bottom: top - 1})
			} else {
				row = append(row, doc.Cell{Content: textOf(content), Box: doc.Box{Left: left, Right: right, Top: top, Bottom: top + letterSize}})
			}
		}
		if len(row) > 0 {
			f.Rows, top = append(f.Rows, row), top+linePitch
		}
	}
	return f
}

// Flowed returns a table without positions. A bar parts cells, and one that ends in "<3>" spans three columns.
func Flowed(caption string, rows ...string) doc.Figure {
	f := doc.Figure{Number: "1", Caption: textOf(caption), Table: true}
	for _, line := range rows {
		var row []doc.Cell
		for content := range strings.SplitSeq(line, "|") {
			var c doc.Cell
			if m := span.FindStringSubmatch(content); m != nil {
				c.Columns, _ = strconv.Atoi(m[1]) // digits
			}
			c.Content = textOf(span.ReplaceAllString(content, ""))
			row = append(row, c)
		}
		f.Rows = append(f.Rows, row)
	}
	return f
}

// textOf takes "[3]" for a citation of reference 3.
func textOf(text string) doc.Text {
	t := doc.Text{Text: text}
	for _, at := range citation.FindAllStringSubmatchIndex(text, -1) {
		c := doc.Cite{}
		c.Start, c.End = at[0], at[1]
		c.Reference, _ = strconv.Atoi(text[at[2]:at[3]]) // digits
		t.Cites = append(t.Cites, c)
	}
	return t
}
