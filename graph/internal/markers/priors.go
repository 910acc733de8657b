package markers

import (
	"slices"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// Two letters stand for something else in every field. Their first sense is taken for granted only if it has this weight,
	// and this share of the weight of all.
	twoLetters       = 2
	twoLettersWeight = 3
	twoLettersShare  = 2.0 / 3
	// Three are often coined anew. Their first sense leads only with half of all weight, or with much of its own.
	threeLetters  = 3
	leadingShare  = 0.5
	leadingWeight = 20
	// evidenceShare is the least weight of all senses, relative to the name's papers, that says anything about the other papers.
	evidenceShare = 1.0 / 25
)

// isAmbiguous reports whether a use without evidence belongs to none of the defined senses, because none leads or few papers give any.
func (s *senseFinder) isAmbiguous() bool {
	if len(s.senses) == 0 || len(s.senses[0].longs) == 0 {
		return false
	}
	first, total := s.senses[0].weight, 0
	for _, own := range s.senses {
		total += own.weight
	}
	leads := true
	switch letters := len(s.name.key); {
	case first >= leadingWeight:
	case letters <= twoLetters:
		leads = first >= twoLettersWeight && tally.AtLeast(first, twoLettersShare, total)
	case letters <= threeLetters:
		leads = tally.AtLeast(first, leadingShare, total)
	}
	return !leads || tally.Under(total, evidenceShare, len(s.usages))
}

// A work in a paper's bibliography shows the paper's sense only if enough papers support that work, or the name is rare.
// Otherwise a well-known work that one paper cited by mistake would draw all who cite it for anything.
const (
	minSupporters = 3
	rarelyUsed    = 20
)

// shownSense chooses by the paper's definition, then its votes, then a long form that it uses, then its bibliography.
// It returns nil if the paper shows none.
func shownSense(r *usage, senses []*sense, papers int) *sense {
	defines := func(s *sense) bool {
		return slices.ContainsFunc(s.longs, func(long tally.Count[string]) bool { return long.Value == r.long })
	}
	votesFor := func(s *sense) bool { return slices.ContainsFunc(r.voted, s.has) || s.has(r.paper.work()) }
	usesLong := func(s *sense) bool { return s.longKey != "" && r.paper.spells(s.longKey) }
	cites := func(s *sense) bool {
		return len(s.works) > 0 && (s.supporters >= minSupporters || papers < rarelyUsed) && r.cites(s.works[0])
	}
	for _, fits := range []func(*sense) bool{defines, votesFor, usesLong, cites} {
		if at := slices.IndexFunc(senses, fits); at >= 0 {
			return senses[at]
		}
	}
	return nil
}

// spells reports whether the paper uses a name with this key, which is a singular.
func (p *paper) spells(key string) bool {
	return slices.ContainsFunc(p.uses, func(u use) bool { return likeness.Singular(u.spelling.key) == key })
}

// spellingStats is how the papers that show a sense write its name.
type spellingStats struct {
	texts map[string]bool // in the singular
	kinds tally.Of[marker.Kind]
}

func (h *spellingStats) add(r *usage) {
	if h.texts == nil {
		h.texts = map[string]bool{}
	}
	for _, u := range r.uses {
		h.texts[likeness.Singular(u.spelling.text)] = true
	}
	h.kinds.Add(r.kind(), 1)
}

// assumedSense chooses for a paper that shows no sense: the first of the paper's kind, or else the first. It returns nil
// if the paper writes two letters as nobody does for that sense, since "Sd" and "R-L" are not SD and RL.
func assumedSense(r *usage, name *form, senses []*sense) *sense {
	first := senses[0]
	ofKind := func(s *sense) bool {
		return len(s.spellingStats.kinds) > 0 && tally.Top(s.spellingStats.kinds).Value == r.kind()
	}
	if at := slices.IndexFunc(senses, ofKind); at >= 0 && senses[at].weight >= minSupporters {
		first = senses[at]
	}
	writtenSo := func(u *use) bool {
		return len(u.spelling.key) > twoLetters+len("s") || first.spellingStats.texts[likeness.Singular(u.spelling.text)]
	}
	if len(name.key) <= twoLetters && len(first.longs) > 0 && !slices.ContainsFunc(r.uses, writtenSo) {
		return nil
	}
	return first
}

// kind returns the kind that the paper gives the name.
func (r *usage) kind() marker.Kind { return r.uses[0].spelling.kind }

// keyOfLong returns the key under which papers use a sense's usual long form, in the singular.
func keyOfLong(kind marker.Kind, s *sense) string {
	return likeness.Singular(names.Key(kind, tally.Top(s.longs).Value))
}
