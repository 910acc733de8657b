package header

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	edgeBand      = 0.13 // of the page's height: a line so near the top or the foot may be the publisher's, whatever its size
	mostNoteLines = 40
	noteLeading   = 1.75 // ems from one line of a note to the next, at most
)

// note is a block of header matter: a footnote, a copyright notice, a part of a side bar.
type note struct {
	lines  []layout.Line
	marked string // its text, with the marks of superscripts
	text   string
}

// takeByline takes the lines between the title and the abstract, and returns them with the index at which they end.
func (f *front) takeByline(t title, label int) (byline []layout.Line, end int) {
	if t.text == "" {
		return nil, f.onPage
	}
	for end = t.end; end < f.onPage && end != label; end++ {
		l := f.lines[end]
		if startsBody(f.pages, l) || isCaption(l) || label == none && f.opensParagraph(end) {
			break
		}
	}
	inOrder := f.lines[t.end:end]
	for i, l := range f.lines[:f.onPage] {
		if f.taken[i] || !flows(l) {
			continue
		}
		if t.end <= i && i < end || i < t.start && len(namesIn(l)) > 0 || i > end && f.besideByline(l, inOrder, label) {
			f.taken[i] = true
			byline = append(byline, l)
		}
	}
	if label == none && end < f.onPage && isCaption(f.lines[end]) {
		end = f.blockEnd(end, f.onPage)
	}
	return byline, end
}

// besideByline is true of authors in a column or a box of their own, who can come after the abstract in the order of reading.
func (f *front) besideByline(l layout.Line, byline []layout.Line, label int) bool {
	if label == none || label >= f.onPage || l.Bottom > f.lines[label].Top-l.Size || isProse(l.Text) {
		return false
	}
	return len(byline) == 0 || slices.ContainsFunc(byline, func(other layout.Line) bool { return l.Top < other.Bottom })
}

// opensParagraph reports whether running text begins at a line.
func (f *front) opensParagraph(i int) bool {
	if i+1 >= f.onPage || !flows(f.lines[i]) {
		return false
	}
	l, next := f.lines[i], f.lines[i+1]
	isNote := startsWithMark(l.Text) || f.small(l) && isMatter(plain(l.Text))
	return isProse(l.Text) && isProse(next.Text) && near(l.Size, next.Size) && !isNote
}

// blockEnd returns where the block that begins at a line ends.
func (f *front) blockEnd(start, limit int) int {
	end := start + 1
	for end < limit && end-start < mostNoteLines && !f.taken[end] && continuesNote(f.lines[end-1], f.lines[end]) {
		end++
	}
	return end
}

func continuesNote(last, next layout.Line) bool {
	step := next.Baseline - last.Baseline
	loneMark := layout.Letters(last.Text) == 0 && step > -last.Size && step < next.Size
	return last.Page == next.Page && (loneMark || step > 0 && step < noteLeading*last.Size && near(last.Size, next.Size) &&
		last.OverlapX(next.Box) > -next.Size && !startsWithMark(next.Text))
}

const noteSigns = "*∗⋆⇤†‡§¶•♠♣♡♥♢♦◇⋄#✉"

func startsWithMark(text string) bool {
	return strings.HasPrefix(text, layout.Raise) || strings.ContainsRune(noteSigns, firstRune(text))
}

// notesOf cuts lines into blocks.
func notesOf(pages *layout.Document, lines []layout.Line) (notes []note) {
	for start, end := 0, 1; start < len(lines); end++ {
		if end == len(lines) || !continuesNote(lines[end-1], lines[end]) {
			notes = append(notes, newNote(pages, lines[start:end]))
			start = end
		}
	}
	return notes
}

func newNote(pages *layout.Document, lines []layout.Line) note {
	marked, _ := pages.Join(lines)
	return note{lines: lines, marked: marked, text: plain(marked)}
}

// takeNotes takes the blocks of the title page that are about the paper or its authors. Other footnotes stay.
func (f *front) takeNotes() (notes []note) {
	limit := f.onPage
	if !beginsText(f.pages, f.page) { // the header runs on
		limit += max(0, slices.IndexFunc(f.lines[f.onPage:], func(l layout.Line) bool { return startsBody(f.pages, l) }))
	}
	for start := 0; start < limit; {
		if f.taken[start] || f.lines[start].Turn != layout.Upright {
			start++
			continue
		}
		end := f.blockEnd(start, limit)
		n := newNote(f.pages, f.lines[start:end])
		if len(notes) > 0 && goesOnIn(notes[len(notes)-1], n) {
			f.take(start, end)
			notes[len(notes)-1] = newNote(f.pages, slices.Concat(notes[len(notes)-1].lines, n.lines))
		} else if f.isHeaderNote(n) {
			f.take(start, end)
			notes = append(notes, n)
		}
		start = end
	}
	return notes
}

// goesOnIn reports whether a note is ACM's reference to the paper, cut short by the end of a column, and next is the rest.
func goesOnIn(n, next note) bool {
	const end = " pages"
	return isReferenceFormat(n.text) && !strings.Contains(n.text, end) && strings.Contains(next.text, end) &&
		near(n.lines[0].Size, next.lines[0].Size)
}

// history opens a line of the dates on which a journal received and published a paper.
var history = pattern.MustCompile(`^(?:(?:Received|Revised|Accepted|Published(?: online)?):? (?:\d{1,2} )?` +
	month + ` \d|Check for updates)`)

func (f *front) isHeaderNote(n note) bool {
	first, last := n.lines[0], n.lines[len(n.lines)-1]
	atEdge := first.Top > (1-edgeBand)*f.page.Height || last.Bottom < edgeBand*f.page.Height
	switch {
	case isCaption(first):
		return false
	case isReferenceFormat(n.text), history.MatchString(n.text):
		return true
	case first.InFigure:
		return atEdge && (isRights(n.text) || citationIn(n.text).venue != "" || isMatter(n.text))
	case f.small(last):
		return isMatter(n.text) || isAffiliation(n.text) && !isProse(n.text) || citationIn(n.text).venue != ""
	}
	const mostLines = 3 // of an imprint in the type of the running text
	alone := len(n.lines) <= mostLines && !isProse(n.text)
	return isRights(n.text) && (alone || atEdge || !isProse(first.Text) || strings.HasPrefix(n.text, "Permission")) ||
		alone && atEdge && (citationIn(n.text).venue != "" || ownDOI.MatchString(n.text) || strings.Contains(n.text, "©"))
}

func isReferenceFormat(text string) bool {
	return strings.HasPrefix(text, "ACM ") && strings.HasPrefix(fold(opening(text)), "acmreference") ||
		strings.HasPrefix(text, "PVLDB Reference")
}

var rights = pattern.MustCompile(`^(?:©|Ⓒ|ⓒ|\W{0,2}c\W{0,2} (?:19|20)\d\d|Copyright\b|Permission to (?:make|copy)|` +
	`97[89]-\d|\d{4}-\d{3}[\dX]\b)`)

// isRights reports whether a text opens a copyright notice.
func isRights(text string) bool { return rights.MatchString(opening(text)) }

// matterPhrases mark small print as being about the paper or its authors. They are in lower case.
var matterPhrases = []string{
	"©", "copyright", "permission", "creative commons", "all rights reserved", "license:", "licensed under", "isbn", "issn",
	"correspond", "equal contribution", "contributed equally", "equally contribut", "contribute equally", "first author", "e-mail", "email",
	" is with ", " are with ", " was with ", " were with ", "authors’ address", "author’s address", "authors' address", "contact information",
	"work done", "work was done", "work performed", "internship", "project lead", "supported by", "supported in part", "funding",
	"received", "accepted", "published", "available online", "editor:", "edited by", "reviewed by", "citation:", "competing interests",
	"digital object identifier", "preprint", "under review", "to appear", "open access", "check for updates", "publisher’s note",
}

func isMatter(text string) bool {
	return hasAny(strings.ToLower(text), matterPhrases...) || isRights(text) || ownDOI.MatchString(text) ||
		strings.Contains(text, "@") && email.MatchString(text)
}
