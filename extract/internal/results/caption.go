package results

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/text/names"
)

// caption is a table's number and the text that goes with it.
type caption struct {
	number, text string
	page         int
	mixed        bool // it is the captions of several tables, and any may be this one's
}

func captionIn(f doc.Figure, title string) caption {
	text := strings.Join(strings.Fields(f.Caption.Text+" "+title+" "+f.Note), " ")
	return caption{number: f.Number, text: text, page: f.Page, mixed: strings.Contains(f.Number, " or ")}
}

// captionOf returns the caption of a grid in the ith figure. Where captions stand under their tables,
// GROBID often gives each to the rows that follow it, and the last is left alone. Then the words of the grid decide.
func captionOf(figures []doc.Figure, i int, g grid.Grid) caption {
	own := captionIn(figures[i], g.Title)
	if g.Positioned {
		return own
	}
	if numbers := tablesIn(g.Title); own.number == "" && len(numbers) > 0 {
		return caption{number: numbers[0], text: g.Title[strings.Index(strings.ToLower(g.Title), "tab"):], page: own.page}
	}
	if !endsInLoneCaption(figures[i+1:]) {
		if g.Appended { // it is another table, whose caption is lost
			own.text = ""
		}
		return own
	}
	next := captionIn(figures[i+1], rowsAsText(figures[i+1]))
	switch lead := sharedWords(g, next.text) - sharedWords(g, own.text); {
	case own.number == "" || lead > 0 || g.Appended && lead >= 0:
		return next
	case lead < 0:
		return own
	}
	return caption{number: own.number + " or " + next.number, text: own.text + " " + next.text, page: own.page, mixed: true}
}

// endsInLoneCaption reports whether one of the next few figures is a table's caption with no numbers, and all before it are tables.
func endsInLoneCaption(rest []doc.Figure) bool {
	const few = 2
	for _, f := range rest[:min(len(rest), few)] {
		if !f.Table || f.Number == "" {
			return false
		}
		if !hasScores(f) {
			return isCaption(captionIn(f, rowsAsText(f)).text)
		}
	}
	return false
}

func hasScores(f doc.Figure) bool {
	const least = 4
	n := 0
	for _, row := range f.Rows {
		for _, c := range row {
			if n += fractions(c.Content.Text); n >= least {
				return true
			}
		}
	}
	return false
}

// fractions counts the decimal points in a text.
func fractions(text string) (n int) {
	isDigit := func(b byte) bool { return '0' <= b && b <= '9' }
	for i := 1; i+1 < len(text); i++ {
		if text[i] == '.' && isDigit(text[i-1]) && isDigit(text[i+1]) {
			n++
		}
	}
	return n
}

// isCaption is false of "shows that ...", which is the rest of a sentence that begins with a table's number,
// and of a caption into which GROBID ran the table itself.
func isCaption(text string) bool {
	const mostFractions = 6
	text = strings.TrimLeft(text, ":. ")
	return text != "" && text[:1] != strings.ToLower(text[:1]) && fractions(text) <= mostFractions
}

// rowsAsText returns the first rows of a figure without scores, which are the lines of its caption.
func rowsAsText(f doc.Figure) string {
	const lines = 4
	var texts []string
	if !hasScores(f) {
		for _, c := range slices.Concat(f.Rows[:min(len(f.Rows), lines)]...) {
			texts = append(texts, c.Content.Text)
		}
	}
	return strings.Join(texts, " ")
}

// sharedWords counts the words of a caption that a grid's labels have too.
func sharedWords(g grid.Grid, caption string) (n int) {
	const shortest = 2
	unseen := map[string]bool{}
	for _, w := range names.Words(caption[:min(len(caption), maxCaption)]) {
		unseen[w] = len(w) >= shortest && !fillers[w] && w != "and" && w != "with" && w != "our"
	}
	count := func(text string) {
		for _, w := range names.Words(text) {
			if unseen[w] {
				unseen[w] = false
				n++
			}
		}
	}
	for _, c := range g.Columns {
		count(c.Head())
	}
	for _, r := range g.Rows {
		count(r.Group.Text + " " + r.Cells[0].Text)
	}
	return n
}
