package typeset

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Scores is a table of methods by benchmarks.
type Scores struct {
	Caption string
	Columns []ScoreColumn
	Rows    []ScoreRow
}

// ScoreColumn is a benchmark. Neighbours with one Dataset share that heading.
type ScoreColumn struct {
	Dataset, Metric string
	Lower           bool // is better
}

// ScoreRow is a method.
type ScoreRow struct {
	Method string
	Keys   []string // of its own paper or, if Copied, of those that its numbers are from: only letters, digits and hyphens
	Copied bool
	Cells  []Score // for each column
}

// Score is a cell. It is empty without a Value.
type Score struct {
	Value             string
	Place             int // 1 for the best value of its column, 2 for the next
	Disputed, Checked bool
	Source            string // where it is printed
}

// A float of this size fits a page of the class article.
const (
	scoreColumnsOnPage = 12
	scoreRowsOnPage    = 45
)

// legend explains the marks that the table has, which are given in the words of a format.
func (s Scores) legend(disputed, checked string) string {
	has := func(marked func(Score) bool) bool {
		return slices.ContainsFunc(s.Rows, func(r ScoreRow) bool { return slices.ContainsFunc(r.Cells, marked) })
	}
	text := ""
	if has(func(c Score) bool { return c.Disputed }) {
		text += " " + disputed + " Papers disagree on this number."
	}
	if has(func(c Score) bool { return c.Checked }) {
		text += " " + checked + " Checked by hand."
	}
	return text
}

// styles are a format's patterns for the best and the second value, and its marks.
type styles struct{ best, second, disputed, checked, empty string }

var (
	latexStyles    = styles{`\textbf{%s}`, `\underline{%s}`, `$^\dagger$`, `$^\ast$`, "--"}
	markdownStyles = styles{"**%s**", "<u>%s</u>", "†", "✓", "–"}
	textStyles     = styles{"*%s*", "_%s_", "†", "✓", "-"}
)

func (st styles) cell(c Score, escape func(string) string) string {
	text := escape(c.Value)
	switch {
	case c.Value == "":
		return st.empty
	case c.Place == 1:
		text = fmt.Sprintf(st.best, text)
	case c.Place == 2:
		text = fmt.Sprintf(st.second, text)
	}
	if c.Disputed {
		text += st.disputed
	}
	if c.Checked {
		text += st.checked
	}
	return text
}

// WriteLaTeX writes floats that need only the package booktabs. A comment beside each cell says where it is printed.
func (s Scores) WriteLaTeX(w io.Writer) error {
	var out strings.Builder
	out.WriteString("% Needs \\usepackage{booktabs}.\n")
	floats := 0
	for from := 0; from < len(s.Columns); from += scoreColumnsOnPage {
		for rows := range slices.Chunk(s.Rows, scoreRowsOnPage) {
			s.writeFloat(&out, rows, from, min(len(s.Columns), from+scoreColumnsOnPage))
			if floats++; floats%floatsAtOnce == 0 {
				out.WriteString("\\clearpage\n")
			}
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (s Scores) writeFloat(out *strings.Builder, rows []ScoreRow, from, to int) {
	fmt.Fprintf(out, "\\begin{table*}[tp]\n\\centering\n\\caption{%s The best is in bold, and the second is underlined.%s}\n",
		bib.LaTeX(s.Caption), s.legend(latexStyles.disputed, latexStyles.checked))
	fmt.Fprintf(out, "\\smallskip\\scriptsize\\setlength{\\tabcolsep}{3pt}\n\\begin{tabular}{l*{%d}{l}}\n\\toprule\n", to-from)
	writeHeads(out, s.Columns[from:to])
	for _, r := range rows {
		format := "{%s}~\\cite{%s}\n"
		if r.Copied {
			format = "{%s} (from~\\cite{%s})\n"
		}
		fmt.Fprintf(out, format, bib.LaTeX(table.Shorten(r.Method, 2*headingLength)), strings.Join(r.Keys, ","))
		for _, c := range r.Cells[from:to] {
			if out.WriteString("  & " + latexStyles.cell(c, bib.LaTeX)); c.Value != "" {
				out.WriteString(" % " + bib.LaTeX(c.Source))
			}
			out.WriteString("\n")
		}
		out.WriteString("  \\\\\n")
	}
	out.WriteString("\\bottomrule\n\\end{tabular}\n\\end{table*}\n")
}

func writeHeads(out *strings.Builder, columns []ScoreColumn) {
	var rules, metrics strings.Builder
	first := 0
	for i, c := range columns {
		arrow := `\uparrow`
		if c.Lower {
			arrow = `\downarrow`
		}
		fmt.Fprintf(&metrics, " & %s\\,$%s$", bib.LaTeX(c.Metric), arrow)
		if i+1 == len(columns) || columns[i+1].Dataset != c.Dataset {
			fmt.Fprintf(out, " & \\multicolumn{%d}{c}{%s}", i+1-first, bib.LaTeX(c.Dataset))
			fmt.Fprintf(&rules, "\\cmidrule(lr){%d-%d}", first+2, i+2)
			first = i + 1
		}
	}
	fmt.Fprintf(out, " \\\\\n%s\nMethod%s \\\\\n\\midrule\n", rules.String(), metrics.String())
}

func (s Scores) headings() []string {
	all := []string{"Method"}
	for _, c := range s.Columns {
		arrow := "↑"
		if c.Lower {
			arrow = "↓"
		}
		all = append(all, c.Dataset+" "+c.Metric+" "+arrow)
	}
	return all
}

// WriteMarkdown writes a table as GitHub and Pandoc read it.
func (s Scores) WriteMarkdown(w io.Writer) error {
	escape := func(text string) string { return markdownEscaper.Replace(table.Printable(text)) }
	var out strings.Builder
	for _, heading := range s.headings() {
		out.WriteString("| " + escape(heading) + " ")
	}
	out.WriteString("|\n|---|" + strings.Repeat("--:|", len(s.Columns)) + "\n")
	for _, r := range s.Rows {
		out.WriteString("| " + escape(r.Method))
		for _, c := range r.Cells {
			out.WriteString(" | " + markdownStyles.cell(c, escape))
		}
		out.WriteString(" |\n")
	}
	fmt.Fprintf(&out, "\n%s The best is in bold, and the second is underlined.%s\n", escape(s.Caption), s.legend("†", "✓"))
	_, err := io.WriteString(w, out.String())
	return err
}

// Text returns the table for a terminal.
func (s Scores) Text() *table.Table {
	t := &table.Table{Columns: s.headings()}
	for _, r := range s.Rows {
		row := []any{table.Shorten(r.Method, 2*headingLength)}
		for _, c := range r.Cells {
			row = append(row, textStyles.cell(c, table.Printable))
		}
		t.Rows = append(t.Rows, row)
	}
	t.Notef("The *best* and the _second_ are marked.%s", s.legend("†", "✓"))
	return t
}
