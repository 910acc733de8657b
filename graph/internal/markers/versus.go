package markers

import (
	"cmp"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// versus says how plainly a sentence that compares a method compares it with the paper's own. It adds to the sentence's strength.
type versus uint8

const (
	withAnother versus = iota
	withOurs           // "our model", "we compare with"
	withOwnName
)

var (
	speaksOfOurs = pattern.MustCompile(`(?i)\bours\b|` +
		`\b(our|the proposed) (\S+ ){0,2}(model|method|approach|system|framework|algorithm|result)|` +
		`\bwe\b.{0,60}\b(compar|outperform|baselines)`)
	comparesWith = pattern.MustCompile(`(?i)compar|outperform|baseline|surpass|superior|competit|beats|\b(than|over|against|vs|versus)\b`)
	negated      = pattern.MustCompile(`(?i)\bnot (?:\pL+ ){0,3}(?:compar|suit)|\bno(?:t a)? (?:direct |fair )?comparison`)
)

// maxComparison is the most bytes of a sentence that compares two methods. A longer one is mostly several that ran together,
// and its comparison is then seldom between the names in it.
const maxComparison = 360

// sentencesOnOwn returns the indexes of the sentences that name the first thing that a paper proposes, or in older facts any.
func sentencesOnOwn(facts *extract.Paper) map[int]bool {
	own, sentences := map[string]bool{}, map[int]bool{}
	if len(facts.Proposes) > 0 {
		own[facts.Proposes[0]] = true
	}
	for i := range facts.Mentions {
		if m := &facts.Mentions[i]; m.Role == marker.Proposed && (len(facts.Proposes) == 0 || isMain(facts, m)) {
			own[m.Text] = true
		}
	}
	for i := range facts.Mentions {
		if m := &facts.Mentions[i]; own[m.Text] {
			sentences[m.Sentence] = true
		}
	}
	return sentences
}

// isMain reports whether a mention claims the first name that the paper proposes, or spells it.
func isMain(facts *extract.Paper, m *extract.Mention) bool {
	first := cmp.Or(facts.Proposes...)
	return m.Text == first || m.Role == marker.Proposed && names.Fold(m.Text) == names.Fold(first)
}

func (s *summariser) versusOf(m *extract.Mention) versus {
	sentence := s.facts.Sentences[m.Sentence]
	switch {
	case m.Role != marker.Compared || m.Place != "" || len(sentence) > maxComparison:
		return withAnother
	case !comparesWith.MatchString(sentence) || negated.MatchString(sentence):
		return withAnother
	case s.onOwn[m.Sentence]:
		return withOwnName
	case speaksOfOurs.MatchString(sentence):
		return withOurs
	}
	return withAnother
}
