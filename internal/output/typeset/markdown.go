// Package typeset writes a comparison of papers as a table: for a terminal, in Markdown or in LaTeX.
package typeset

import (
	"io"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Tick stands in the cells of a matrix.
const Tick = "✓"

// Comparison is a table with a row for each paper.
type Comparison struct {
	Caption  string
	Headings []string // of the cells
	Ticks    bool     // each cell is Tick or empty
	Rows     []Row
}

// Row is one paper.
type Row struct {
	Title, Year string
	Key         string // what it is cited by: only letters, digits and hyphens
	Cells       []string
}

// markdownEscaper keeps a text from becoming a link, an image, HTML, a formula, a citation or another cell.
var markdownEscaper = func() *strings.Replacer {
	pairs := []string{"<", "&lt;", ">", "&gt;", "&", "&amp;"}
	for _, sign := range "\\`*_[]|~$^@" {
		pairs = append(pairs, string(sign), `\`+string(sign))
	}
	return strings.NewReplacer(pairs...)
}()

// Markdown returns a text that Markdown shows as it is, on one line.
func Markdown(text string) string { return markdownEscaper.Replace(table.Printable(text)) }

// WriteMarkdown writes a table as GitHub and Pandoc read it.
func (c Comparison) WriteMarkdown(w io.Writer) error {
	var out strings.Builder
	line := func(cells ...string) {
		for _, cell := range cells {
			out.WriteString("| " + Markdown(cell) + " ")
		}
		out.WriteString("|\n")
	}
	line(append([]string{"Paper", "Year"}, c.Headings...)...)
	rule := "---|"
	if c.Ticks {
		rule = ":-:|"
	}
	out.WriteString("|---|---|" + strings.Repeat(rule, len(c.Headings)) + "\n")
	for _, r := range c.Rows {
		line(append([]string{r.Title, r.Year}, r.Cells...)...)
	}
	_, err := io.WriteString(w, out.String())
	return err
}
