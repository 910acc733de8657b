package body

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/tables"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

func (r *reader) cellsOf(row []tables.Cell) (cells []doc.Cell) {
	for _, c := range row {
		if content := r.cellText(c); content.Text != "" {
			first := c.Lines[0]
			cells = append(cells, doc.Cell{Content: content, Box: doc.Box(c.Box), Bold: isBold(c), Italic: first.Italic, Turned: c.Turned})
		}
	}
	return cells
}

// noteLetters are the raised letters beside a number that lead to a note. Level with it, they would read as its unit.
var noteLetters = pattern.MustCompile(`^(?:\x03[a-z]\x04 ?(\d*\.\d)|` +
	`([^\pL\x03]*\d[^\pL\x03]*)\x03[a-zA-Z](?:[a-c*∗†‡]|, ?[a-z*∗†‡]){0,2}\x04)`)

func (r *reader) cellText(c tables.Cell) doc.Text {
	lines := slices.Clone(c.Lines)
	first := &lines[0]
	switch raised := strings.Contains(first.Text, layout.Raise); {
	case raised && noteLetters.MatchString(first.Text):
		first.Text = noteLetters.ReplaceAllString(first.Text, "$1$2")
	case raised && layout.Letters(strings.ReplaceAll(first.Text, "x", "")) == 0 && powerOfTen.MatchString(first.Text):
		first.Text = strings.ReplaceAll(first.Text, "10"+layout.Raise, "10^")
	case raised || len(lines) > 1 || layout.Letters(first.Text) > 0 || strings.Contains(first.Text, "["):
		return r.text(lines)
	}
	return r.bareText(lines)
}

var powerOfTen = pattern.MustCompile(`[×x·⋅*∗] ?10\x03`)

// isBold reports whether a cell is bold or, if it has a score with a spread, whether the score is.
func isBold(c tables.Cell) bool {
	l := c.Lines[0]
	return l.Bold || l.Words[0].Bold && layout.Letters(l.Words[0].Text) == 0
}
