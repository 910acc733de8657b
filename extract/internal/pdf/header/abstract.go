package header

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

const (
	none              = -1
	abstractLeading   = 2.6 // ems from one line to the next, at most: double spacing, or the space between paragraphs
	mostAbstractLines = 70
	mostKeywordLines  = 6
)

var (
	abstractLabel = regexp.MustCompile(`^(?:A ?[Bb] ?[Ss] ?[Tt] ?[Rr] ?[Aa] ?[Cc] ?[Tt]|a b s t r a c t|(?:abstract|Summary|SUMMARY)$)` +
		`(?:\s*[.:—–|-]+\s*|\s+|$)`)
	// partLabel opens a part of a structured abstract.
	partLabel = regexp.MustCompile(`^(?i:background|objectives?|purpose|aims?|(?:materials and )?methods?|approach|design|` +
		`(?:main )?results?|findings|discussion|significance|conclusions?)(?:[:.]|$)`)
	keywordLabel = regexp.MustCompile(`^(?i:(?:additional )?key ?-?words?|k e y w o r d s|index terms|ccs concepts|general terms|` +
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
	for start+1 < len(f.lines) && partLabel.FindString(f.lines[start].Text) == f.lines[start].Text {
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

// abstractLines follows a text from its first line to its last.
func (f *front) abstractLines(start int) []int {
	lines := []int{start}
	for i := start + 1; i < len(f.lines) && len(lines) < mostAbstractLines; i++ {
		last, l := f.lines[lines[len(lines)-1]], f.lines[i]
		if startsBody(f.pages, l) || isKeywordLabel(l) {
			break
		}
		ended := strings.ContainsAny(last.Text[max(0, len(last.Text)-1):], ".!?"+layout.Level)
		step := l.Baseline - last.Baseline
		adjacent := i == lines[len(lines)-1]+1 && l.Page == last.Page && step > -sameSize && step < abstractLeading*last.Size
		alike := flows(l) && (near(l.Size, f.lines[start].Size) || near(l.Size, last.Size) || adjacent && !ended && l.Mono)
		switch {
		case partLabel.MatchString(opening(l.Text)) && i == lines[len(lines)-1]+1:
			lines = append(lines, i)
		case adjacent && alike && (!ended || !opensOther(last, l)), adjacent && partLabel.FindString(last.Text) == last.Text:
			lines = append(lines, i)
		case ended || adjacent && l.Bold && !last.Bold:
			return lines
		case alike && startsLower(l.Text) && (i == 0 || !f.lines[i-1].Precedes(l)): // it goes on in the next column
			lines = append(lines, i)
		}
	}
	return lines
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
		end := i + 1
		if keywordLabel.FindString(l.Text) == l.Text && end < len(f.lines) && !startsBody(f.pages, f.lines[end]) {
			end++ // the list stands under its heading
		}
		for end < len(f.lines) && end-i <= mostKeywordLines && f.lines[end-1].Precedes(f.lines[end]) && !startsBody(f.pages, f.lines[end]) &&
			!isReferenceFormat(f.lines[end].Text) {
			end++
		}
		f.take(i, end)
	}
}
