package mention

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// sentence is a sentence or a table's row. Its citations and names are in order, with offsets into its text.
type sentence struct {
	text   string
	offset int // in its block
	cites  []doc.Cite
	names  []marker.Mention
}

// read appends the sentence's mentions to found.
func (s sentence) read(found []Mention, b block) []Mention {
	if len(s.names) == 0 {
		return found
	}
	s.names = slices.DeleteFunc(s.names, s.insideCitation)
	cues := cuesOf(s.text, b)
	for i, name := range s.names {
		m := Mention{
			Kind:     name.Kind,
			Text:     s.text[name.Start:name.End],
			Sentence: s.around(name),
			Chapter:  b.chapter,
			Place:    b.place,
			Table:    b.table,
			Page:     b.content.PageAt(s.offset + name.Start),
			Cites:    s.votes(i),
		}
		if s.abbreviatesPrevious(i) {
			long := found[len(found)-1]
			m.Role, m.Credits = long.Role, long.Credits
		} else {
			m.Role, m.Credits = s.role(name, len(m.Cites) > 0, cues), s.credits(name)
		}
		if s.denies(i) { // like a name in an example, it stands in no chapter, and so is no use
			m.Chapter, m.Role = marker.Other, ""
		}
		found = append(found, m)
	}
	return found
}

// insideCitation is true of an author's name that the tagger took for a marker. A citation that leads
// nowhere is no evidence of that, since GROBID also marks real names as citations.
func (s sentence) insideCitation(name marker.Mention) bool {
	next := s.citeAfter(name.Start + 1)
	if next == 0 {
		return false
	}
	cite := s.cites[next-1]
	return cite.End >= name.End && cite.Reference != doc.None
}

// abbreviatesPrevious reports whether the ith name stands as "ZN" does in "Zorb Network (ZN)".
func (s sentence) abbreviatesPrevious(i int) bool {
	if i == 0 {
		return false
	}
	name := s.names[i]
	between := s.text[s.names[i-1].End:name.Start]
	return strings.TrimSpace(between) == "(" && names.Short(s.text[name.Start:name.End])
}

const (
	// maxEvidence is how many bytes of a sentence are kept: enough for an ordinary one, but not for a table read as prose.
	maxEvidence = 400
	// Excerpts begin only every excerptStep bytes, so that neighbouring names share one and it is stored once.
	excerptStep = maxEvidence / 2
	// excerptLead is the least that an excerpt shows before its name.
	excerptLead = excerptStep / 2
)

// around returns the sentence, or its part near a name if it is long.
func (s sentence) around(name marker.Mention) string {
	if len(s.text) <= maxEvidence {
		return s.text
	}
	start := max(0, name.Start/excerptStep*excerptStep-excerptLead)
	end := min(len(s.text), max(start+maxEvidence, name.End))
	for start > 0 && !utf8.RuneStart(s.text[start]) {
		start--
	}
	for end < len(s.text) && !utf8.RuneStart(s.text[end]) {
		end++
	}
	excerpt := s.text[start:end]
	if start > 0 {
		excerpt = "…" + excerpt
	}
	if end < len(s.text) {
		excerpt += "…"
	}
	return excerpt
}
