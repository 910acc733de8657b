package heading

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// acceptNumbered gives their levels to the numbered headings that are not in the chain of chapters.
func (o *outline) acceptNumbered() {
	var chapter number
	for _, c := range o.all {
		if c.level == 0 && c.number.depth > 0 {
			c.level = o.levelByNumber(c, chapter)
		}
		if c.level == 1 {
			chapter = c.number
		}
		if _, learnt := o.levels[c.style]; !learnt && c.level > 1 && c.marked {
			o.levels[c.style] = c.level
		}
	}
}

func (o *outline) levelByNumber(c *candidate, chapter number) int {
	n := c.number
	inChapter := n.arabic > 0 && n.arabic == chapter.arabic || n.letter > 0 && n.letter == chapter.letter
	switch {
	case n.appendix && (c.marked || c.spaced) && !strings.HasSuffix(c.words, "."):
		return n.depth
	case n.depth > 1 && (inChapter || c.marked && c.spaced && (c.strong || c.leadsIn)):
		return n.depth
	case n.depth > 1 || !c.marked:
		return 0
	case o.isArticle(c, chapter):
		c.number, c.words = number{}, n.text+" "+c.words
		return 0
	case o.isLaterChapter(c, chapter):
		return 1
	case n.letter > 0 && (o.roman || c.lines[0].Annex && c.strong) && (c.spaced || c.leadsIn):
		return 2
	}
	return 0
}

// isArticle reports whether the "A" before a heading is a word. An appendix's stands before a gap or a full stop, or after the references.
func (o *outline) isArticle(c *candidate, chapter number) bool {
	return strings.HasPrefix(c.lines[0].Text, "A ") && (!c.lines[0].Annex || chapter.letter > 0)
}

// isLaterChapter reports whether a heading with a number of one part is a chapter of an appendix or a supplement.
func (o *outline) isLaterChapter(c *candidate, chapter number) bool {
	if !o.known {
		return c.strong && c.spaced
	}
	if c.style.face != o.top.face || o.top.capitals && !layout.InCapitals(c.words) {
		return false
	}
	next := c.number.letter == chapter.letter+1 || c.number.arabic == chapter.arabic+1
	return o.standsOut(o.top) || next && c.number.letter > 0 && !o.roman
}

// standsOut reports whether a style is more than the bold or italic type that any lead-in has.
func (o *outline) standsOut(s style) bool {
	body := o.flow.Pages.Body.Size
	return s.capitals || s.size > body && !flow.SameSize(s.size, body)
}

// acceptUnnumbered ranks the headings without a number by their style.
func (o *outline) acceptUnnumbered() {
	uses := map[style]int{}
	for _, c := range o.all {
		if c.level == 0 && c.isTitle() {
			uses[c.style]++
		}
	}
	for _, c := range o.all {
		if c.level == 0 && c.number.depth == 0 {
			c.level = o.levelByStyle(c, uses[c.style])
		}
	}
	if !o.numbered {
		o.rankMinorStyles()
	}
}

// isTitle reports whether an unnumbered candidate heads some prose, and is no sentence or lead-in.
func (c *candidate) isTitle() bool {
	return c.number.depth == 0 && c.marked && c.spaced && c.leadsIn && !strings.HasSuffix(c.words, ".") && !strings.HasSuffix(c.words, ":")
}

// minorLevel is that of a heading whose style no numbered heading shares.
const minorLevel = 3

func (o *outline) levelByStyle(c *candidate, uses int) int {
	asChapter := o.known && c.style == o.top
	switch {
	case closingNames[c.name] && (c.marked || c.spaced), asChapter && chapterNames[c.name] && (!o.numbered || o.standsOut(o.top)):
		return 1
	case asChapter && o.standsOut(o.top) && c.isChapterTitle():
		return 1
	case !c.isTitle():
		return 0
	case asChapter && !o.numbered && !c.lines[0].Annex:
		return 1
	case o.levels[c.style] > 0:
		return o.levels[c.style]
	case c.strong && (uses > 1 || c.isUsual()), uses > 2 && !o.numbered && !o.flow.IsSmall(c.lines[0]):
		return minorLevel
	}
	return 0
}

// isChapterTitle reports whether a candidate in the chapters' style is one. Capitals alone also begin the lines of a prompt.
func (c *candidate) isChapterTitle() bool {
	return c.isTitle() || c.strong && !strings.HasSuffix(c.words, ":") && !strings.HasSuffix(c.words, ".")
}

// rankMinorStyles raises to the second level the style that comes first under most chapters.
func (o *outline) rankMinorStyles() {
	firsts := map[style]int{}
	var second style
	afterChapter := false
	for _, c := range o.all {
		if afterChapter && c.level == minorLevel {
			if firsts[c.style]++; firsts[c.style] > firsts[second] {
				second = c.style
			}
		}
		if c.level > 0 {
			afterChapter = c.level == 1
		}
	}
	for _, c := range o.all {
		if c.level == minorLevel && c.style == second && c.number.depth == 0 {
			c.level = 2
		}
	}
}
