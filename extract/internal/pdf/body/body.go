// Package body sorts the lines of a PDF into headings, paragraphs, tables and the rest.
package body

import (
	"math"
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/heading"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

type reader struct {
	*doc.Document
	pages *layout.Document
	text  func([]layout.Line) doc.Text
}

var superscript = regexp.MustCompile(layout.Raise + "[^" + layout.Level + "]*" + layout.Level)

func plain(s string) string { return doc.Clean(layout.Plain(s)) }

func (y *reader) join(lines []layout.Line) string {
	text, _ := y.pages.Join(lines)
	return text
}

// Parts are a paper's lines without its header and references.
type Parts struct {
	Main, Annex []layout.Line
	Text        func([]layout.Line) doc.Text // makes one text of lines, with its citations, pages and formulas
}

// Read fills in the sections, figures, tables and asides.
func Read(pages *layout.Document, parts Parts, d *doc.Document) {
	y := &reader{Document: d, pages: pages, text: parts.Text}
	y.readBody(parts.Main, false)
	y.readBody(parts.Annex, true)
}

var (
	figure   = regexp.MustCompile(`^[-–−+±(]?(\d+[.,]\d+|\.\d+|\d+%)\S*$|^[-–]$`)
	sentence = regexp.MustCompile(`[.?!:]["”)]?(` + superscript.String() + `)?$`)
)

// cells cuts a row of a table at its gaps and its figures. It returns nil for a layout.Line of prose.
func cells(l layout.Line) []string {
	all, figures, words := []string{""}, 0, strings.Fields(strings.ReplaceAll(l.Text, layout.Gap, " | "))
	for _, word := range words {
		switch {
		case figure.MatchString(word) && !strings.HasSuffix(word, ",") && !strings.HasSuffix(word, "."):
			all, figures = append(all, word, ""), figures+1
		case word == "|":
			all = append(all, "")
		default:
			all[len(all)-1] += word + " "
		}
	}
	if gaps := strings.Count(l.Text, layout.Gap); gaps < 2 && (figures == 0 || all[len(all)-1] != "" || gaps == 0 && 5*figures < len(words)) {
		return nil
	}
	return all
}

// readBody sorts lines into headings, paragraphs, captions and tables. Footnotes, formulas and the text in figures are left out.
func (y *reader) readBody(lines []layout.Line, annex bool) {
	var paragraph []layout.Line
	var rows [][]doc.Cell
	table, tablePage := -1, -1 // a caption that has no rows yet
	endParagraph := func() {
		if len(paragraph) > 0 && len(y.Sections) == 0 {
			y.Sections = append(y.Sections, doc.Section{})
		}
		if len(paragraph) > 0 {
			s := &y.Sections[len(y.Sections)-1]
			s.Paragraphs, paragraph = append(s.Paragraphs, y.text(paragraph)), nil
		}
	}
	endTable := func(page int) {
		if len(rows) > 1 && table >= 0 && tablePage == page {
			y.Figures[table].Rows, table = rows, -1
		} else if len(rows) > 1 {
			y.Figures = append(y.Figures, doc.Figure{Table: true, Rows: rows, Section: -1})
		}
		rows = nil
	}
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if l.InFigure {
			continue
		}
		continues := i > 0 && len(paragraph) > 0 && paragraph[len(paragraph)-1].Box == lines[i-1].Box && lines[i-1].Precedes(l)
		midSentence := continues && !sentence.MatchString(lines[i-1].Text)
		if number, words, is := heading.Of(y.pages, l); is && (!midSentence || l.Bold && number != "") {
			endParagraph()
			for ; i+1 < len(lines) && l.Bold && lines[i+1].Bold && lines[i].Precedes(lines[i+1]) && !heading.Numbered.MatchString(plain(lines[i+1].Text)); i++ {
				words = plain(y.join([]layout.Line{{Text: words}, lines[i+1]}))
			}
			y.Sections = append(y.Sections, doc.Section{Number: number, Heading: words, Annex: annex})
		} else if m := heading.Caption.FindStringSubmatch(l.Text); m != nil && !continues {
			first := i
			for i+1 < len(lines) && lines[i].Precedes(lines[i+1]) && cells(lines[i+1]) == nil && (i == first || lines[i].Width() > 0.8*lines[i-1].Width()) {
				i++
			}
			y.Figures = append(y.Figures, doc.Figure{Caption: y.text(lines[first : i+1]), Table: m[1] != "", Section: len(y.Sections) - 1})
			if m[1] != "" {
				table, tablePage = len(y.Figures)-1, l.Page
			}
			endTable(l.Page)
		} else if row := cells(l); row != nil && !midSentence {
			rows = append(rows, y.row(row))
		} else if y.isProse(l, continues) {
			endTable(l.Page)
			if n := len(paragraph); n > 0 && sentence.MatchString(paragraph[n-1].Text) &&
				(paragraph[n-1].Width() < 0.9*y.pages.Column || continues && l.Left > lines[i-1].Left+5) {
				endParagraph()
			}
			paragraph = append(paragraph, l)
		}
	}
	endParagraph()
	endTable(tablePage)
}

func (y *reader) row(cells []string) (row []doc.Cell) {
	for _, cell := range cells {
		if text := y.text([]layout.Line{{Text: cell}}); text.Text != "" {
			row = append(row, doc.Cell{Content: text})
		}
	}
	return row
}

func (y *reader) isProse(l layout.Line, continues bool) bool {
	if math.Abs(l.Size-y.pages.Body.Size) > 0.8 && math.Abs(l.Largest-y.pages.Body.Size) > 0.8 {
		return false
	}
	return continues || 2*layout.Letters(l.Text) > len(l.Text) && (l.Width() > 0.6*y.pages.Column || sentence.MatchString(l.Text))
}
