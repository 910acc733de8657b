package heading

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// face is a font in one size.
type face struct {
	font string
	size float64
}

// style is how a heading is set.
type style struct {
	face
	capitals bool
}

// candidate is lines that stand by themselves, as a heading does.
type candidate struct {
	lines   []*flow.Line
	number  number
	words   string
	name    string // the words, folded
	style   style
	marked  bool // its type is not that of the running text
	strong  bool // it is bold or large
	spaced  bool // there is space above it
	leadsIn bool // prose or another heading follows
	level   int  // 0 until it is accepted
}

const (
	mostLines     = 3
	mostBytes     = 200
	smallestType  = 0.78 // of the running text's size
	capitalsLeast = 7    // letters; fewer capitals are an abbreviation
	plainWords    = 10   // at most, in a heading that only its number sets off
	nearLines     = 3    // within which prose follows a heading, as a lead-in or a formula may come first
)

func candidates(f *flow.Flow) (found []*candidate) {
	lines := f.Open()
	for i := 0; i < len(lines); i++ {
		var above *flow.Line
		if i > 0 {
			above = lines[i-1]
		}
		c := candidateAt(f, above, lines[i:])
		if c == nil {
			continue
		}
		i += len(c.lines) - 1
		c.leadsIn = slices.ContainsFunc(lines[i+1:min(len(lines), i+1+nearLines)], (*flow.Line).IsWordy)
		found = append(found, c)
	}
	unifyFaces(found)
	return found
}

func faceOf(l *flow.Line) face {
	first := l.Words[0]
	if at := slices.IndexFunc(l.Words, flow.IsWord); at >= 0 && (first.Math || first.Font != l.Font && !first.Bold) {
		first = l.Words[at]
	}
	return face{font: first.Font, size: max(first.Size, l.Size)}
}

// sameType is the share by which the sizes of one type differ, since PDFs round them.
const sameType = 0.025

func (a face) equals(b face) bool {
	return a.font == b.font && math.Abs(a.size-b.size) <= sameType*a.size
}

// maxFaces bounds the faces that are told apart with care.
const maxFaces = 100

// unifyFaces gives candidates of one type the very same face.
func unifyFaces(all []*candidate) {
	var faces []face
	for _, c := range all {
		if at := slices.IndexFunc(faces, c.style.equals); at >= 0 {
			c.style.face = faces[at]
		} else if len(faces) < maxFaces {
			faces = append(faces, c.style.face)
		}
	}
}

// isMarked reports whether a line is set off from the running text from its first word to its last.
func isMarked(f *flow.Flow, l *flow.Line) bool {
	body := f.Pages.Body
	plain := func(w layout.Word) bool { return w.Font == body.Font && flow.SameSize(w.Size, body.Size) && !w.Bold }
	if layout.InCapitals(l.Text) {
		return !plain(l.Words[0]) || layout.Letters(l.Text) >= capitalsLeast || !flow.SameSize(l.Size, l.Largest)
	}
	return !slices.ContainsFunc(l.Words, func(w layout.Word) bool {
		return plain(w) && flow.IsWord(w) && !layout.InCapitals(w.Text)
	})
}

// candidateAt returns the heading with which the lines may begin, or nil.
func candidateAt(f *flow.Flow, above *flow.Line, lines []*flow.Line) *candidate {
	first := lines[0]
	c := &candidate{lines: lines[:1], marked: isMarked(f, first), spaced: above == nil || !f.Follows(above, first)}
	if first.Em() < smallestType*f.Pages.Body.Size || !c.marked && (first.Running || first.WordCount() > plainWords) {
		return nil
	}
	c.style.face = faceOf(first)
	c.number, _ = cutNumber(layout.Plain(first.Text))
	if !c.spaced && c.number.depth == 0 && above.Font == first.Font && flow.SameSize(above.Size, first.Size) && !above.EndsSentence() {
		return nil
	}
	for c.marked && len(c.lines) <= mostLines && len(c.lines) < len(lines) && c.goesOnIn(f, lines[len(c.lines)]) {
		c.lines = lines[:len(c.lines)+1]
	}
	text, _ := f.Pages.Join(flow.Bare(c.lines))
	if len(c.lines) > mostLines || len(text) > mostBytes || slices.ContainsFunc(c.lines, hasColumns) || c.runsInto(f, lines[len(c.lines):]) {
		return nil
	}
	c.number, c.words = cutNumber(doc.Clean(layout.Plain(text)))
	c.name = fold(c.words)
	smallCapitals := !flow.SameSize(first.Size, first.Largest)
	c.style.capitals = layout.InCapitals(c.words) && (len(c.name) >= capitalsLeast || chapterNames[c.name] || smallCapitals)
	c.strong = first.Bold || first.Em() > f.Pages.Body.Size && !f.InBodySize(first)
	if !c.readsAsHeading() {
		return nil
	}
	return c
}

// goesOnIn reports whether a heading has a further line.
func (c *candidate) goesOnIn(f *flow.Flow, next *flow.Line) bool {
	last := c.lines[len(c.lines)-1]
	sameFont := next.Font == last.Font || faceOf(next).equals(c.style.face)
	sameCase := layout.InCapitals(next.Text) == layout.InCapitals(last.Text) ||
		last.Bold && !layout.InCapitals(last.Text) // it may end in an abbreviation
	sameSize := flow.SameSize(next.Size, last.Size) || flow.SameSize(next.Em(), last.Em())
	if !sameFont || !sameCase || !sameSize || !f.Follows(last, next) || !isMarked(f, next) {
		return false
	}
	n, _ := cutNumber(layout.Plain(next.Text))
	return n.depth == 0 || n.letter == 1 && strings.HasPrefix(next.Text, "A ")
}

// runsInto reports whether the lines are the start of a long lead-in, which ends within the next line.
func (c *candidate) runsInto(f *flow.Flow, rest []*flow.Line) bool {
	last := c.lines[len(c.lines)-1]
	if len(rest) == 0 || !f.Follows(last, rest[0]) {
		return false
	}
	return last.Running && (flow.StartsLower(rest[0].Text) || strings.HasSuffix(last.Text, "-"))
}

// hasColumns reports whether a line has a wide gap other than after its number, as a table of contents or a row of a table has.
func hasColumns(l *flow.Line) bool {
	const widestSpace = 1.4 // ems, in a heading that is stretched to fill its line
	if !strings.Contains(l.Text, layout.Gap) {
		return false
	}
	cells := l.Cells()
	if n, words := cutNumber(layout.Plain(cells[0].Text) + " x"); n.depth > 0 && words == "x" {
		cells = cells[1:]
	}
	for i := 1; i < len(cells); i++ {
		if cells[i].Left-cells[i-1].Right > widestSpace*l.Em() || layout.Letters(cells[i].Text) == 0 && cells[i].Text != "|" {
			return true
		}
	}
	return false
}

// readsAsHeading turns down sentences, formulas, and the items of a list.
func (c *candidate) readsAsHeading() bool {
	first, _ := utf8.DecodeRuneInString(c.words)
	last, _ := utf8.DecodeLastRuneInString(c.words)
	switch {
	case len(c.name) < 2 || strings.ContainsRune(",;", last) || strings.Contains(c.words, ". . ."):
		return false
	case c.number.depth > 0 && c.strong:
		return true
	case 2*len(c.name) < len(c.words) || strings.ContainsAny(c.words, "={}@") || c.lines[0].Mono || c.lines[0].Math:
		return false
	case !c.marked:
		return c.spaced && unicode.IsUpper(first) && !strings.ContainsRune(".:", last) && (c.number.depth > 0 || c.isUsual())
	}
	return unicode.IsUpper(first) || unicode.IsDigit(first) && c.strong
}

func (c *candidate) isUsual() bool { return chapterNames[c.name] || closingNames[c.name] }
