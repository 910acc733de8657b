package typeset

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
)

// A float cannot break, so a long table is cut into several. These estimates are for the narrow page of the class article.
const (
	charsOnLine  = 88
	linesOnPage  = 56.0
	rowSpace     = 0.4 // of a line
	turnedLines  = 9   // that the turned headings of a matrix take
	floatsAtOnce = 15  // LaTeX holds back only so many, and 18 at the least
)

// Widths are shares of the line.
const (
	titleWidth  = 0.2
	yearWidth   = 0.07
	tickWidth   = 0.04
	widestTitle = 0.5 // in a matrix
)

// Lengths are in characters.
const (
	titleLength   = 140
	headingLength = 24
)

// matrixMacros use graphicx and amssymb if the document has them. Without graphicx, the columns are numbered.
const matrixMacros = `\providecommand{\checkmark}{$\surd$}
\ifdefined\rotatebox\def\head#1#2{\rotatebox{90}{#2}}\else\def\head#1#2{#1}\fi
`

// WriteLaTeX writes floats that need only the package booktabs, and cite each paper by its key.
func (c Comparison) WriteLaTeX(w io.Writer) error {
	var out strings.Builder
	out.WriteString("% Needs \\usepackage{booktabs}.")
	if c.Ticks {
		out.WriteString(" With \\usepackage{graphicx}, the headings stand upright and need no numbers.")
	}
	out.WriteString("\n")
	pages := c.pages()
	for i, rows := range pages {
		caption := bib.LaTeX(strings.TrimSuffix(c.Caption, "."))
		if len(pages) > 1 {
			caption += fmt.Sprintf(" (part %d of %d)", i+1, len(pages))
		}
		c.writeFloat(&out, caption+".", rows)
		if (i+1)%floatsAtOnce == 0 {
			out.WriteString("\\clearpage\n")
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// widths returns those of the title and of each cell.
func (c Comparison) widths() (title, cell float64) {
	if c.Ticks {
		return min(widestTitle, max(titleWidth, 1-yearWidth-tickWidth*float64(len(c.Headings)))), tickWidth
	}
	return titleWidth, (1 - titleWidth - yearWidth) / float64(max(1, len(c.Headings)))
}

// pages parts the rows so that each part fits on a page. There is at least one.
func (c Comparison) pages() [][]Row {
	title, cell := c.widths()
	room := linesOnPage
	if c.Ticks {
		room -= turnedLines
	}
	pages, filled := [][]Row{nil}, 0.0
	for _, r := range c.Rows {
		lines := countLines(r.label()+" [00]", title)
		for _, text := range r.Cells {
			lines = max(lines, countLines(text, cell))
		}
		height := float64(lines) + rowSpace
		if filled > 0 && filled+height > room {
			pages, filled = append(pages, nil), 0
		}
		pages[len(pages)-1], filled = append(pages[len(pages)-1], r), filled+height
	}
	return pages
}

// countLines estimates how many lines a text takes in a column.
func countLines(text string, width float64) (lines int) {
	room, left := max(1, int(width*charsOnLine)), 0
	for _, word := range strings.Fields(text) {
		length := utf8.RuneCountInString(word)
		if length > left {
			lines, left = lines+1+(length-1)/room, room
		}
		left -= (length-1)%room + 2 // its last line's part, and a space
	}
	return lines
}

// label is the name that the title opens with, if the key is made of that, and else the title.
func (r Row) label() string {
	if head, _, colon := strings.Cut(r.Title, ":"); colon && names.Fold(head) != "" && strings.HasSuffix(names.Fold(r.Key), names.Fold(head)) {
		return head
	}
	return table.Shorten(r.Title, titleLength)
}

func (c Comparison) writeFloat(out *strings.Builder, caption string, rows []Row) {
	title, cell := c.widths()
	column := func(width float64) string { return fmt.Sprintf(`p{\dimexpr%.3f\linewidth-2\tabcolsep}`, width) }
	fmt.Fprintf(out, "\\begin{table*}[tp]\n\\centering\n\\caption{%s}\n\\smallskip\\scriptsize\\setlength{\\tabcolsep}{3pt}\n", caption)
	cellColumn := column(cell)
	if c.Ticks {
		cellColumn = "c"
		out.WriteString(matrixMacros)
	}
	fmt.Fprintf(out, "\\begin{tabular}{%sl*{%d}{%s}}\n\\toprule\n", column(title), len(c.Headings), cellColumn)
	headings, legend := []string{"Paper", "Year"}, []string{}
	for i, heading := range c.Headings {
		if heading = bib.LaTeX(table.Shorten(heading, headingLength)); c.Ticks {
			legend = append(legend, fmt.Sprintf("%d:~%s", i+1, bib.LaTeX(c.Headings[i])))
			heading = fmt.Sprintf(`\head{%d}{%s}`, i+1, heading)
		}
		headings = append(headings, heading)
	}
	out.WriteString(strings.Join(headings, " & ") + " \\\\\n\\midrule\n")
	for i, r := range rows {
		if i > 0 {
			out.WriteString("\\addlinespace[3pt]\n")
		}
		out.WriteString(strings.Join(c.latexCells(r), " & ") + " \\tabularnewline\n") // \raggedright takes the meaning from \\
	}
	out.WriteString("\\bottomrule\n\\end{tabular}\n")
	if len(legend) > 0 {
		fmt.Fprintf(out, "\\ifdefined\\rotatebox\\else\\par\\smallskip %s\\fi\n", strings.Join(legend, "; "))
	}
	out.WriteString("\\end{table*}\n")
}

func (c Comparison) latexCells(r Row) []string {
	cells := []string{fmt.Sprintf(`\raggedright %s \cite{%s}`, bib.LaTeX(r.label()), r.Key), bib.LaTeX(r.Year)}
	for _, text := range r.Cells {
		switch {
		case text == "":
		case c.Ticks:
			text = `\checkmark`
		default:
			text = `\raggedright ` + bib.LaTeX(text)
		}
		cells = append(cells, text)
	}
	return cells
}
