package layout

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Distances between words, in ems.
const (
	lineShift = 0.62 // scripts lie within this of the baseline, and the next line beyond it
	backStep  = 2.0  // a subscript may start back under a superscript
	cellGap   = 0.95 // wider than any space in justified text; LaTeX's tables have 1.2
	raisedBy  = 0.2
	loweredBy = 0.1
)

const (
	scriptSize  = 0.86 // of the line's size, at most
	dropCapSize = 1.7  // times the size of the text, at least
	mostOfALine = 0.8  // of its letters must be bold or italic for the line to be so
)

// linesOf joins words in the order of drawing.
func linesOf(words []Word, page int) (lines []Line) {
	for len(words) > 0 {
		lowerDropCap(words)
		n, main := 1, words[0]
		for ; n < len(words) && continues(main, words[n-1], words[n]) && !beginsCaption(words[n-1:]); n++ {
			if words[n].Size > main.Size/scriptSize || main.Math && !words[n].Math && words[n].Size >= main.Size {
				main = words[n]
			}
		}
		lines = append(lines, NewLine(words[:n:n], page))
		words = words[n:]
	}
	return lines
}

// continues reports whether next follows last in a line whose baseline is main's.
func continues(main, last, next Word) bool {
	em := max(main.Size, next.Size)
	shift := math.Abs(next.Baseline - main.Baseline)
	if next.Math && next.Left-last.Right < em { // large operators hang from a baseline of their own
		shift /= 2
	}
	return next.Turn == main.Turn && next.InFigure == main.InFigure && shift < lineShift*em && next.Left > last.Right-backStep*em
}

// beginsCaption reports whether a gap and "Table 3:" follow the first of some words, as where text flows around a table.
func beginsCaption(words []Word) bool {
	const least = 3
	if len(words) < least || words[1].Text != "Table" && words[1].Text != "Figure" || words[1].Left-words[0].Right < cellGap*words[1].Size {
		return false
	}
	number, found := strings.CutSuffix(words[2].Text, ":")
	return found && Letters(number) <= 1
}

// lowerDropCap makes a large first letter, which reaches down over several lines, part of its word.
func lowerDropCap(words []Word) {
	if len(words) < 2 {
		return
	}
	first, next := &words[0], &words[1]
	letter, size := utf8.DecodeRuneInString(first.Text)
	beside := math.Abs(next.Left-first.Right) < next.Size && first.Top-next.Size < next.Top && next.Baseline < first.Baseline-next.Size/2
	if size == len(first.Text) && unicode.IsUpper(letter) && first.Size > dropCapSize*next.Size && beside {
		first.Style, first.Baseline, first.Top, first.Bottom, first.Right = next.Style, next.Baseline, next.Top, next.Bottom, next.Left
		next.Glued = true
	}
}

// NewLine makes a line of words that stand side by side, and marks their scripts.
func NewLine(words []Word, page int) Line {
	main := mainWord(words)
	l := Line{Words: words, Box: main.Box, Style: main.Style, Baseline: main.Baseline, Page: page}
	var text strings.Builder
	var all, bold, italic int
	gap := leastGap(words, l.Size)
	for i := range words {
		w := &words[i]
		small := w.Size < scriptSize*l.Size
		w.Raised = small && w.Baseline < l.Baseline-raisedBy*l.Size
		w.Lowered = small && w.Baseline > l.Baseline+loweredBy*l.Size
		l.Left, l.Right = min(l.Left, w.Left), max(l.Right, w.Right)
		if i > 0 {
			text.WriteString(between(words[i-1], *w, gap))
		} else if w.Raised {
			text.WriteString(Raise)
		}
		text.WriteString(w.Text)
		letters := Letters(w.Text)
		if letters > 0 && !w.Math {
			l.Largest = max(l.Largest, w.Size)
			all += letters
			bold += letters * count(w.Bold)
			italic += letters * count(w.Italic)
		}
	}
	if words[len(words)-1].Raised {
		text.WriteString(Level)
	}
	if all > 0 {
		l.Bold, l.Italic = float64(bold) >= mostOfALine*float64(all), float64(italic) >= mostOfALine*float64(all)
	}
	l.Text = text.String()
	return l
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

const (
	stretchedWords = 5    // at least, for even spaces to show that a line is justified
	evenSpaces     = 1.15 // times the narrowest space, which most of them stay under
	sentenceSpace  = 3.2  // times the usual space: TeX stretches that after a full stop three times as much
)

// leastGap returns the width from which a space parts cells. A narrow column may stretch all spaces of a line beyond the usual limit.
func leastGap(words []Word, em float64) float64 {
	usual := cellGap * em
	narrowest, spaces, plain := math.Inf(1), 0, 0
	for i, w := range words {
		if i > 0 && !w.Glued {
			narrowest, spaces = min(narrowest, w.Left-words[i-1].Right), spaces+1
		}
		first, _ := utf8.DecodeRuneInString(w.Text)
		plain += count(unicode.IsLower(first))
	}
	if spaces+1 < stretchedWords || narrowest < usual/2 || 3*plain <= spaces {
		return usual
	}
	even := 0
	for i, w := range words[1:] {
		even += count(!w.Glued && w.Left-words[i].Right < evenSpaces*narrowest)
	}
	if 2*even > spaces {
		return narrowest * sentenceSpace
	}
	return usual
}

// between returns the space and the marks between two words.
func between(last, next Word, gap float64) string {
	space := " "
	switch {
	case next.Left-last.Right > gap:
		space = Gap
	case next.Glued:
		space = ""
	}
	switch {
	case last.Raised && next.Raised && space != Gap:
		return space
	case last.Raised && next.Raised:
		return Level + space + Raise
	case last.Raised:
		return Level + space
	case next.Raised:
		return space + Raise
	}
	return space
}

// mainWord returns a word in the style that has most of the text. Scripts never count, however long they are.
func mainWord(words []Word) Word {
	largest := words[0]
	for _, w := range words {
		if w.Size > largest.Size && (!w.Math || largest.Math) {
			largest = w
		}
	}
	type share struct {
		first Word
		text  int
	}
	var shares []share
	best := 0
	for _, w := range words {
		if w.Size < scriptSize*largest.Size && math.Abs(w.Baseline-largest.Baseline) > loweredBy*largest.Size {
			continue
		}
		at := 0
		for at < len(shares) && shares[at].first.Style != w.Style {
			at++
		}
		if at == len(shares) {
			shares = append(shares, share{first: w})
		}
		if shares[at].text += len(w.Text); shares[at].text > shares[best].text {
			best = at
		}
	}
	return shares[best].first
}

// Letters counts the letters in a text.
func Letters(text string) (n int) {
	for _, r := range text {
		if unicode.IsLetter(r) {
			n++
		}
	}
	return n
}

// InCapitals reports whether a text has no letter in lower case.
func InCapitals(text string) bool { return !strings.ContainsFunc(text, unicode.IsLower) }

// Cells cuts a line at its gaps.
func (l Line) Cells() (cells []Line) {
	start, gap := 0, leastGap(l.Words, l.Size)
	for i := 1; i <= len(l.Words); i++ {
		if i == len(l.Words) || l.Words[i].Left-l.Words[i-1].Right > gap {
			cells = append(cells, NewLine(append([]Word(nil), l.Words[start:i]...), l.Page))
			start = i
		}
	}
	return cells
}

const (
	widestLeading = 1.6 // ems from one baseline to the next, within a block that is not double-spaced
	sameSize      = 1.2 // points by which the lines of a block may differ
)

// Precedes reports whether next is the following line of l's block.
func (l Line) Precedes(next Line) bool {
	step := next.Baseline - l.Baseline
	return l.Page == next.Page && l.Turn == next.Turn && step > 0 && step < widestLeading*l.Size &&
		math.Abs(l.Size-next.Size) < sameSize && l.OverlapX(next.Box) > 0
}
