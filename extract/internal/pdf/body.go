package pdf

import (
	"math"
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// follows reports whether b is the next line of a's block.
func follows(a, b line) bool {
	step := b.middle() - a.middle()
	return a.page == b.page && step > 0 && step < 1.6*a.Size && math.Abs(a.Size-b.Size) < 1.2 && b.Left < a.Right && a.Left < b.Right
}

var (
	figure   = regexp.MustCompile(`^[-–−+±(]?(\d+[.,]\d+|\.\d+|\d+%)\S*$|^[-–]$`)
	sentence = regexp.MustCompile(`[.?!:]["”)]?(` + superscript.String() + `)?$`)
)

// cells cuts a row of a table at its gaps and its figures. It returns nil for a line of prose.
func cells(l line) []string {
	all, figures, words := []string{""}, 0, strings.Fields(strings.ReplaceAll(l.Text, gap, " | "))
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
	if gaps := strings.Count(l.Text, gap); gaps < 2 && (figures == 0 || all[len(all)-1] != "" || gaps == 0 && 5*figures < len(words)) {
		return nil
	}
	return all
}

// readBody sorts lines into headings, paragraphs, captions and tables. Footnotes, formulas and the text in figures are left out.
func (y *layout) readBody(lines []line, annex bool) {
	var paragraph []line
	var rows [][]doc.Text
	table, tablePage := -1, -1 // a caption that has no rows yet
	endParagraph := func() {
		if len(paragraph) > 0 && len(y.Sections) == 0 {
			y.Sections = append(y.Sections, doc.Section{})
		}
		if len(paragraph) > 0 {
			s := &y.Sections[len(y.Sections)-1]
			s.Paragraphs, paragraph = append(s.Paragraphs, y.cite.text(y.join(paragraph))), nil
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
		continues := i > 0 && len(paragraph) > 0 && paragraph[len(paragraph)-1] == lines[i-1] && follows(lines[i-1], l)
		midSentence := continues && !sentence.MatchString(lines[i-1].Text)
		if number, words, is := y.heading(l); is && (!midSentence || l.bold && number != "") {
			endParagraph()
			for ; i+1 < len(lines) && l.bold && lines[i+1].bold && follows(lines[i], lines[i+1]) && !numbered.MatchString(plain(lines[i+1].Text)); i++ {
				words = plain(y.join([]line{{run: run{Text: words}}, lines[i+1]}))
			}
			y.Sections = append(y.Sections, doc.Section{Number: number, Heading: words, Annex: annex})
		} else if m := caption.FindStringSubmatch(l.Text); m != nil && !continues {
			first := i
			for i+1 < len(lines) && follows(lines[i], lines[i+1]) && cells(lines[i+1]) == nil && (i == first || lines[i].width() > 0.8*lines[i-1].width()) {
				i++
			}
			y.Figures = append(y.Figures, doc.Figure{Caption: y.cite.text(y.join(lines[first : i+1])), Table: m[1] != "", Section: len(y.Sections) - 1})
			if m[1] != "" {
				table, tablePage = len(y.Figures)-1, l.page
			}
			endTable(l.page)
		} else if row := cells(l); row != nil && !midSentence {
			rows = append(rows, y.row(row))
		} else if y.isProse(l, continues) {
			endTable(l.page)
			if n := len(paragraph); n > 0 && sentence.MatchString(paragraph[n-1].Text) &&
				(paragraph[n-1].width() < 0.9*y.column || continues && l.Left > lines[i-1].Left+5) {
				endParagraph()
			}
			paragraph = append(paragraph, l)
		}
	}
	endParagraph()
	endTable(tablePage)
}

func (y *layout) row(cells []string) (row []doc.Text) {
	for _, cell := range cells {
		if text := y.cite.text(cell); text.Text != "" {
			row = append(row, text)
		}
	}
	return row
}

func (y *layout) isProse(l line, continues bool) bool {
	if math.Abs(l.Size-y.body) > 0.8 && math.Abs(l.largest-y.body) > 0.8 {
		return false
	}
	return continues || 2*countLetters(l.Text) > len(l.Text) && (l.width() > 0.6*y.column || sentence.MatchString(l.Text))
}
