package chapter

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// part is a top-level section with its subsections.
type part struct {
	first    int // index of its first section
	sections []Section
	title    string // empty if the reader lost the top-level heading
	annex    bool
}

const (
	arabicNumber = `\d{1,2}(?:\.\d+)*`    // "3.1"
	romanNumber  = `[IVX]{1,4}\.`         // "IV."
	letterNumber = `[A-H](?:\.\d+)*[.)]?` // "B.2"; a later letter is more likely a word or a Roman number
)

var (
	numbering = pattern.MustCompile(`^(` + arabicNumber + `|` + romanNumber + `|` + letterNumber + `)\.? +(\pL.*)`)
	roman     = pattern.MustCompile(`^[IVX]+\.?$`)
)

// heading is a section's heading, taken apart.
type heading struct {
	top   string // the number of its top-level section, if it shows one
	level int    // 1 for the top, more for a subsection, and 0 if nothing shows which
	words string
}

func parse(s Section) heading {
	number, words := s.Number, s.Heading
	// Outside the annex, a bare "A" is the article.
	if m := numbering.FindStringSubmatch(words); number == "" && m != nil && (m[1] != "A" || s.Annex) {
		number, words = m[1], m[2]
	}
	top, rest, _ := strings.Cut(strings.TrimRight(number, ".)"), ".")
	if lettered := top != "" && top[0] > '9' && !roman.MatchString(top); lettered && !s.Annex {
		return heading{level: 2, words: words} // "B. Datasets", under a Roman number
	}
	switch {
	case rest != "":
		return heading{top: top, level: 2, words: words}
	case top != "":
		return heading{top: top, level: 1, words: words}
	}
	return heading{level: s.Level, words: words}
}

// A paper numbers its sections if at least minNumbered show a number. Fewer are stray figures, such as a list's.
const minNumbered = 3

// position is what is known of a paper's outline when a section is reached.
type position struct {
	numbered bool   // the paper numbers its sections
	top      string // the number of the current part
	ended    bool   // acknowledgements or the like have ended the body
}

// outline groups sections, which readers deliver flat. Where nothing shows their levels, each stands alone.
func outline(sections []Section) []part {
	headings := make([]heading, len(sections))
	numbers := 0
	for i, s := range sections {
		headings[i] = parse(s)
		if headings[i].top != "" && !s.Annex {
			numbers++
		}
	}
	var parts []part
	at := position{numbered: numbers >= minNumbered}
	if !at.numbered && !slices.ContainsFunc(sections, func(s Section) bool { return s.Level > 0 }) {
		guessLevels(headings, sections)
	}
	for i, s := range sections {
		h := headings[i]
		if i == 0 || s.Annex != sections[i-1].Annex || at.beginsPart(h, s.Annex) {
			parts = append(parts, part{first: i, title: h.title(), annex: s.Annex || at.ended})
			at.top = h.top
			// In the first half, such a heading is a note on the first page.
			at.ended = at.ended || i > len(sections)/2 && h.settles(marker.Other)
		}
		last := &parts[len(parts)-1]
		s.Heading = h.words
		last.sections = append(last.sections, s)
	}
	return parts
}

// beginsPart reports whether a heading begins a top-level section. Among numbered headings one without a number
// does not, unless it is of those that often go without, such as "Conclusion" and "Acknowledgments".
func (at position) beginsPart(h heading, annex bool) bool {
	switch {
	case h.top != "":
		return h.top != at.top
	case h.level > 0:
		return h.level == 1
	case !at.numbered, at.ended, annex && at.top == "":
		return true
	}
	return h.settles(marker.Other, marker.Conclusion)
}

// title returns the title of the part that h begins.
func (h heading) title() string {
	if h.level > 1 {
		return ""
	}
	return h.words
}

// settles reports whether the heading decides for one of the chapters.
func (h heading) settles(chapters ...marker.Chapter) bool {
	chapter, settled := match(settling, h.words)
	return settled && slices.Contains(chapters, chapter)
}
