package header

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	none              = -1
	abstractLeading   = 2.6 // ems from one line to the next, at most: double spacing, or the space between paragraphs
	mostAbstractLines = 70
	mostKeywordLines  = 6
)

var (
	abstractLabel = pattern.MustCompile(`^(?:A ?[Bb] ?[Ss] ?[Tt] ?[Rr] ?[Aa] ?[Cc] ?[Tt]|a b s t r a c t|(?:abstract|Summary|SUMMARY)$)` +
		`(?:\s*[.:—–|-]+\s*|\s+|$)`)
	// partLabel opens a part of a structured abstract.
	partLabel = pattern.MustCompile(`^(?i:background|objectives?|purpose|aims?|(?:materials and )?methods?|approach|design|` +
		`(?:main )?results?|findings|discussion|significance|conclusions?)(?:[:.]|$)`)
	keywordLabel = pattern.MustCompile(`^(?i:(?:additional )?key ?-?words?|k e y w o r d s|index terms|ccs concepts|general terms|` +
		`categories and subject descriptors|a ?r ?t ?i ?c ?l ?e\s+i ?n ?f ?o)(?: [Aa]nd [Pp]hrases)?(?:\s*[:.—–-]|$|\s+[^a-z])`)
)

func isAbstractLabel(l layout.Line) bool {
	if !strings.ContainsRune("AaS", firstRune(l.Text)) || l.Turn != layout.Upright {
		return false
	}
	label := abstractLabel.FindString(opening(l.Text))
	rest := l.Text[len(label):]
	if label == "" || strings.ContainsAny(label, ".:—–") || rest == "" {
		return label != ""
	}
	// A title can begin with the word.
	return !startsLower(rest) && isProse(rest) || len(l.Words) > 1 && l.Words[0].Style != l.Words[len(l.Words)-1].Style
}

func isKeywordLabel(l layout.Line) bool {
	return strings.ContainsRune("KkIiCGAa", firstRune(l.Text)) && keywordLabel.MatchString(opening(l.Text)) &&
		(!startsLower(l.Text) || strings.HasPrefix(l.Text[1:], " "))
}

// abstractLabel returns the line that says "Abstract", or none. It is on the next page if the authors fill the first.
func (f *front) abstractLabel(from int) int {
	end := len(f.lines)
	if beginsText(f.pages, f.page) {
		end = f.onPage
	}
	for i := from; i < end; i++ {
		if !f.taken[i] && isAbstractLabel(f.lines[i]) {
			return i
		}
	}
	return none
}

// takeAbstract takes the text after the label or, if there is none, the paragraph after the byline if it stands out.
func (f *front) takeAbstract(label, afterByline int) []doc.Text {
	if label == none {
		return f.takeUnlabelled(afterByline)
	}
	f.taken[label] = true
	start := label
	if abstractLabel.FindString(f.lines[label].Text) == f.lines[label].Text {
		start++
	}
	for start > label && start < len(f.lines) && (f.taken[start] || isPartHeading(f.lines[start])) {
		f.taken[start] = true
		start++
	}
	if start == len(f.lines) || startsBody(f.pages, f.lines[start]) {
		return nil
	}
	return f.abstractOf(f.abstractLines(start))
}

func (f *front) takeUnlabelled(start int) []doc.Text {
	if start >= f.onPage || !f.opensParagraph(start) {
		return nil
	}
	lines := f.abstractLines(start)
	first, after := f.lines[start], lines[len(lines)-1]+1
	const widerBy = 0.08 // of a column
	plainText := near(first.Size, f.pages.Body.Size) && !first.Bold && !first.Italic &&
		first.Width() > (1-widerBy)*f.pages.Column && first.Width() < (1+widerBy)*f.pages.Column
	closed := after < len(f.lines) && (startsBody(f.pages, f.lines[after]) || isKeywordLabel(f.lines[after]))
	if len(lines) == mostAbstractLines || plainText && !closed {
		return nil
	}
	return f.abstractOf(lines)
}

func isPartHeading(l layout.Line) bool { return partLabel.FindString(opening(l.Text)) == l.Text }

// abstractLines follows a text from its first line to its last.
func (f *front) abstractLines(start int) []int {
	lines := []int{start}
	for i := start + 1; i < len(f.lines) && len(lines) < mostAbstractLines; i++ {
		previous := lines[len(lines)-1]
		last, l := f.lines[previous], f.lines[i]
		next := i == previous+1
		switch {
		case f.taken[i]:
		case startsBody(f.pages, l) || isKeywordLabel(l):
			return lines
		case next && continuesAbstract(last, l):
			lines = append(lines, i)
		case endsSentence(last) || next && l.Bold && !last.Bold:
			return lines
		case flows(l) && near(l.Size, last.Size) && startsLower(l.Text) && !f.lines[i-1].Precedes(l): // in the next column
			lines = append(lines, i)
		}
	}
	return lines
}

func endsSentence(l layout.Line) bool {
	return strings.ContainsAny(l.Text[max(0, len(l.Text)-1):], ".!?"+layout.Level)
}

// continuesAbstract reports whether the line that is read next is more of the same text.
func continuesAbstract(last, l layout.Line) bool {
	step := l.Baseline - last.Baseline
	switch {
	case partLabel.MatchString(opening(l.Text)) || isPartHeading(last):
		return true
	case !flows(l) || l.Page != last.Page || step < -sameSize || step > abstractLeading*last.Size:
		return false
	case endsSentence(last):
		return near(l.Size, last.Size) && !opensOther(last, l)
	}
	return near(l.Size, last.Size) || l.Mono || last.Mono || startsLower(l.Text) || isProse(l.Text) && step < noteLeading*last.Size
}

// opensOther reports whether a line after a full stop begins something else, though it is in the same size.
func opensOther(last, l layout.Line) bool {
	return isCaption(l) || l.Bold != last.Bold && !l.Mono && !last.Mono || isRights(l.Text)
}

// abstractOf takes the lines, and joins them page by page.
func (f *front) abstractOf(indexes []int) []doc.Text {
	var onPages [2][]layout.Line
	for _, i := range indexes {
		f.taken[i] = true
		page := min(1, f.lines[i].Page-f.page.Number)
		onPages[page] = append(onPages[page], f.lines[i])
	}
	var abstract doc.Text
	for _, lines := range onPages {
		switch text := joined(f.pages, lines); {
		case text == "":
		case abstract.Text == "":
			abstract = doc.OnPage(abstractLabel.ReplaceAllString(text, ""), lines[0].Page)
		default:
			abstract = abstract.Join(doc.OnPage(text, lines[0].Page))
		}
	}
	if abstract.Text == "" {
		return nil
	}
	return []doc.Text{abstract}
}

// takeKeywords takes each list of keywords or subject classes that stands before the first section or on the title page.
func (f *front) takeKeywords() {
	begun := false
	for i, l := range f.lines {
		if begun = begun || startsBody(f.pages, l); begun && i >= f.onPage {
			return
		}
		if f.taken[i] || !flows(l) || !isKeywordLabel(l) {
			continue
		}
		f.take(i, f.keywordsEnd(i))
	}
}

func (f *front) keywordsEnd(label int) int {
	end := label + 1
	for ; end < len(f.lines) && end-label <= mostKeywordLines; end++ {
		last, l := f.lines[end-1], f.lines[end]
		step := l.Baseline - last.Baseline
		underHeading := end == label+1 && keywordLabel.FindString(last.Text) == last.Text
		follows := step > -l.Size && step < noteLeading*l.Size && l.Size < last.Size+sameSize || last.Precedes(l)
		if startsBody(f.pages, l) || isReferenceFormat(l.Text) || !underHeading && !follows {
			break
		}
	}
	return end
}

// takeOrnament takes the sign that some journals set between the abstract and the first section.
func (f *front) takeOrnament() {
	for i := 1; i+1 < f.onPage; i++ {
		if f.taken[i-1] && utf8.RuneCountInString(f.lines[i].Text) == 1 && !unicode.IsDigit(firstRune(f.lines[i].Text)) &&
			startsBody(f.pages, f.lines[i+1]) {
			f.taken[i] = true
		}
	}
}
