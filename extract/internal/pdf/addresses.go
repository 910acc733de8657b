package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/address"
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/references"
	"github.com/markergraph/markergraph/internal/text/token"
)

// maxAddresses bounds the work on a document that is a list of links. A paper's own come early.
const maxAddresses = 500

// linePlace identifies a line of a document.
type linePlace struct {
	page      int
	left, top float64
}

func placeOf(l layout.Line) linePlace { return linePlace{page: l.Page, left: l.Left, top: l.Top} }

// referenceLines returns those of the lines after the header that are not in the main text or the annex.
func referenceLines(afterHeader []layout.Line, list references.List) map[linePlace]bool {
	places := map[linePlace]bool{}
	for _, l := range afterHeader {
		places[placeOf(l)] = true
	}
	for _, text := range [][]layout.Line{list.Before, list.After} {
		for _, l := range text {
			delete(places, placeOf(l))
		}
	}
	return places
}

// readAddresses returns the addresses that a paper prints or links to.
func readAddresses(pages *layout.Document, titlePage int, inReferences map[linePlace]bool) (all []doc.Address) {
	for _, page := range pages.Pages {
		t := newPageText(page, pages.Body.Size)
		for _, m := range t.matches(page.Links) {
			if len(all) == maxAddresses {
				return all
			}
			a := t.describe(m)
			a.Front = page.Number == titlePage
			a.Reference = !a.Footnote && inReferences[placeOf(t.lines[t.lineAt(m.Start)])]
			all = append(all, a)
		}
	}
	return all
}

// pageText is a page's lines as one text. An empty line parts its blocks.
type pageText struct {
	text     string
	lines    []layout.Line
	starts   []int
	bodySize float64
}

// follows reports whether a line goes on with the block of the line before.
func follows(last, next layout.Line) bool {
	const (
		sizeStep = 1.5 // points; typewriter fonts are set a little smaller
		leading  = 2.1 // ems between baselines, at most
	)
	step := next.Baseline - last.Baseline
	return math.Abs(next.Size-last.Size) <= sizeStep && step > -last.Size && step < leading*last.Size
}

// raisedTilde undoes the superscript that some fonts make of the "~" in an address.
var raisedTilde = strings.NewReplacer(
	layout.Raise+"∼"+layout.Level, "~", layout.Raise+"˜"+layout.Level, "~", layout.Raise+"~"+layout.Level, "~", "/ ̃", "/~", "/ ˜", "/~")

func newPageText(page layout.Page, bodySize float64) pageText {
	t := pageText{lines: slices.Concat(page.Lines, page.Furniture), bodySize: bodySize}
	var text strings.Builder
	for i, l := range t.lines {
		if i > 0 && !follows(t.lines[i-1], l) {
			text.WriteByte('\n')
		}
		t.starts = append(t.starts, text.Len())
		t.lines[i].Text = raisedTilde.Replace(l.Text)
		text.WriteString(t.lines[i].Text + "\n")
	}
	t.text = text.String()
	return t
}

func (t pageText) lineAt(offset int) int {
	i, exact := slices.BinarySearch(t.starts, offset)
	if exact {
		return i
	}
	return i - 1
}

// matches returns the printed addresses, and the links that stand on other words, such as "here".
func (t pageText) matches(links []layout.Link) []address.Match {
	var targets []string
	for _, link := range links {
		targets = append(targets, link.Target)
	}
	found := address.Find(t.text, slices.Compact(targets))
	for _, link := range links {
		m := address.Match{URL: address.Normalise(link.Target)}
		var onText bool
		m.Span, onText = t.under(link.Box)
		known := slices.ContainsFunc(found, func(f address.Match) bool { return f.URL == m.URL || f.Start < m.End && m.Start < f.End })
		if m.URL != "" && onText && !known {
			found = append(found, m)
		}
	}
	slices.SortStableFunc(found, func(a, b address.Match) int { return a.Start - b.Start })
	return found
}

// under returns the words that a link covers. One on an icon gets an empty span on the line beside it.
func (t pageText) under(link layout.Box) (s token.Span, onText bool) {
	for i, l := range t.lines {
		if l.Middle() < link.Top || l.Middle() > link.Bottom || l.OverlapX(link) < -l.Size {
			continue
		}
		s = token.Span{Start: t.starts[i], End: t.starts[i]}
		at := t.starts[i]
		for _, w := range l.Words {
			at += max(strings.Index(t.text[at:t.starts[i]+len(l.Text)], w.Text), 0)
			end := min(at+len(w.Text), t.starts[i]+len(l.Text))
			switch {
			case w.Right <= link.Left+1:
				s = token.Span{Start: end, End: end}
			case w.Left < link.Right-1:
				s.End = end
			}
			at = end
		}
		return s, true
	}
	return s, false
}

// describe gives an address its sentence.
func (t pageText) describe(m address.Match) doc.Address {
	a := doc.Address{URL: m.URL}
	block := t.blockAround(m.Span)
	mark, start := t.footnoteAt(t.lineAt(m.Start))
	if a.Footnote = mark != ""; a.Footnote {
		block.Start = min(max(block.Start, start), m.Start)
	}
	if next := strings.Index(t.text[m.End:block.End], "\n"+layout.Raise); next >= 0 {
		block.End = m.End + next
	}
	a.Before, a.After = address.SentenceAround(block.Of(t.text), token.Span{Start: m.Start - block.Start, End: m.End - block.Start})
	if anchor := m.Of(t.text); !strings.Contains(anchor, "/") && address.Key(anchor) != address.Key(m.URL) {
		a.Before = doc.Clean(a.Before + " " + anchor)
	}
	if at, marked := t.markOf(mark, start); marked {
		block = t.blockAround(at)
		before, after := address.SentenceAround(block.Of(t.text), token.Span{Start: at.Start - block.Start, End: at.End - block.Start})
		a.Before, a.After = doc.Clean(before+" "+a.Before), doc.Clean(a.After+" "+after)
	}
	return a
}

func (t pageText) blockAround(s token.Span) token.Span {
	block := token.Span{Start: max(strings.LastIndex(t.text[:s.Start], "\n\n"), 0), End: len(t.text)}
	if end := strings.Index(t.text[s.End:], "\n\n"); end >= 0 {
		block.End = s.End + end
	}
	return block
}

// footnoteLines is how far above an address its footnote may begin.
const footnoteLines = 4

// footnoteAt returns the mark of the footnote that holds a line, and the byte after that mark.
func (t pageText) footnoteAt(line int) (mark string, start int) {
	const smaller = 0.4 // points, at least, than the running text
	for i := line; i >= max(line-footnoteLines, 0) && t.lines[i].Size < t.bodySize-smaller; i-- {
		if mark, rest := cutMark(t.lines[i].Text); mark != "" {
			return mark, t.starts[i] + len(t.lines[i].Text) - len(rest)
		}
	}
	return "", 0
}

// cutMark parts a footnote's first line into its mark and the rest. The mark is raised, or a sign, or stands as in "2. See".
func cutMark(line string) (mark, rest string) {
	if raised, found := strings.CutPrefix(line, layout.Raise); found {
		mark, rest, _ = strings.Cut(raised, layout.Level)
		return mark, rest
	}
	if rest = strings.TrimLeft(line, "*∗†‡§¶"); rest != line {
		return line[:len(line)-len(rest)], rest
	}
	const mostDigits = 2
	rest = strings.TrimLeftFunc(line, unicode.IsDigit)
	digits := len(line) - len(rest)
	if digits > 0 && digits <= mostDigits && (strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "http")) {
		return line[:digits], strings.TrimPrefix(rest, ".")
	}
	return "", line
}

// markOf finds a footnote's mark in the text above it. It stands after a word or punctuation, where an exponent stands after a symbol.
func (t pageText) markOf(mark string, footnote int) (s token.Span, found bool) {
	const leastWord = 2
	raised := layout.Raise + mark + layout.Level
	for end := footnote; mark != ""; {
		if end = strings.LastIndex(t.text[:end], raised); end < 0 {
			break
		}
		before := strings.TrimRight(t.text[:end], " ")
		if word := before[strings.LastIndexAny(before, " \n\t")+1:]; layout.Letters(word) >= leastWord || strings.ContainsAny(word, ".,]") {
			return token.Span{Start: end, End: end + len(raised)}, true
		}
	}
	return s, false
}
