// Package heading finds the headings of a paper, and their levels, by the types in which that paper sets them.
package heading

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
)

// Heading is a heading of the paper.
type Heading struct {
	Lines  []*flow.Line
	Number string
	Words  string
	Level  int // 1 is a chapter's; 0 where the paper's chapters cannot be told
}

// Find takes the headings among the open lines. It first learns how the paper sets its chapters: in the type whose numbers
// count up best or, without numbers, that has most of the usual names. The other headings are ranked under those.
func Find(f *flow.Flow) (found []Heading) {
	o := &outline{flow: f, all: candidates(f), levels: map[style]int{}}
	o.findChapters()
	o.acceptNumbered()
	o.acceptUnnumbered()
	for _, c := range o.all {
		if c.level == 0 {
			continue
		}
		h := Heading{Lines: c.lines, Number: c.number.text, Words: strings.TrimRight(c.words, ".:")}
		if o.known {
			h.Level = c.level
		}
		flow.Take(c.lines, flow.Heading)
		found = append(found, h)
	}
	return found
}

type outline struct {
	flow     *flow.Flow
	all      []*candidate
	known    bool // the chapters were found
	top      style
	numbered bool // the chapters have numbers,
	roman    bool // which are Roman
	levels   map[style]int
}

// What speaks for a type being that of the chapters. Each numbered heading counts 1.
const (
	usualWeight   = 2
	leastEvidence = 3
	mostSkipped   = 2   // numbers that may be missing between two chapters
	mostNumbered  = 300 // headings in one type that are tried as chapters
)

func (o *outline) findChapters() {
	byFace := map[face][]*candidate{}
	var faces []face
	for _, c := range o.all {
		if c.number.depth == 1 && !c.number.appendix && len(byFace[c.style.face]) < mostNumbered {
			if byFace[c.style.face] == nil {
				faces = append(faces, c.style.face)
			}
			byFace[c.style.face] = append(byFace[c.style.face], c)
		}
	}
	var best chain
	for _, f := range faces {
		for _, roman := range []bool{false, true} {
			if ch := longestChain(byFace[f], roman); ch.evidence > best.evidence {
				best, o.roman = ch, roman
			}
		}
	}
	named, namedEvidence := o.styleOfNames()
	// A numbered list, or the questions of a checklist, may count up further than chapters do, but has none of their names.
	if best.evidence >= leastEvidence && (best.named || namedEvidence < leastEvidence && best.headings[0].marked) {
		o.acceptChain(best)
	} else if namedEvidence > 0 {
		o.known, o.top, o.roman = true, named, false
	}
}

func (o *outline) acceptChain(best chain) {
	o.known, o.numbered, o.top = true, true, best.headings[0].style
	capitals := 0
	for _, c := range best.headings {
		c.level = 1
		if c.style.capitals {
			capitals++
		}
	}
	o.top.capitals = 2*capitals > len(best.headings)
}

// chain is headings whose numbers count up.
type chain struct {
	headings []*candidate
	evidence int
	named    bool // one has a usual name
}

func longestChain(all []*candidate, roman bool) (best chain) {
	value := func(c *candidate) int {
		if roman {
			return c.number.roman
		}
		return c.number.arabic
	}
	ending := make([]chain, len(all))
	for i, c := range all {
		if value(c) == 0 || c.lines[0].Annex && !c.strong && !c.style.capitals {
			continue
		}
		var before chain
		for j, earlier := range all[:i] {
			if step := value(c) - value(earlier); step > 0 && step <= 1+mostSkipped && ending[j].evidence > before.evidence {
				before = ending[j]
			}
		}
		ending[i] = chain{headings: append(slices.Clip(before.headings), c), evidence: before.evidence + 1, named: before.named}
		if chapterNames[c.name] {
			ending[i].evidence += usualWeight
			ending[i].named = true
		}
		if ending[i].evidence > best.evidence {
			best = ending[i]
		}
	}
	return best
}

// styleOfNames returns the style of unnumbered headings that has most of the usual names of chapters; of equals, the largest.
func (o *outline) styleOfNames() (best style, evidence int) {
	type use struct {
		style style
		name  string
	}
	seen, weights := map[use]bool{}, map[style]int{}
	for _, c := range o.all {
		u := use{style: c.style, name: c.name}
		if c.number.depth > 0 || !chapterNames[c.name] || seen[u] || c.lines[0].Annex && len(weights) > 0 && weights[c.style] == 0 {
			continue
		}
		seen[u] = true
		weights[c.style] += usualWeight
		if cmp.Or(weights[c.style]-evidence, cmp.Compare(c.style.size, best.size)) > 0 {
			best, evidence = c.style, weights[c.style]
		}
	}
	return best, evidence
}
