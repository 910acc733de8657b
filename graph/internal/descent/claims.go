package descent

import (
	"iter"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Claim is what a sentence may be saying: that one method in it, or the paper's own, builds on another.
type Claim struct {
	sentence      *sentence
	child, parent *placed // the child is nil for the paper's own method
}

// sentence is a sentence of prose, in words.
type sentence struct {
	text    string
	words   []word
	methods []placed
}

// placed is the mention of a method, and its place among the words of its sentence.
type placed struct {
	*extract.Mention
	key string
	at  int
	own bool // the paper proposes it, here or elsewhere

	namesOwn bool // the name of something that the paper proposes holds this one
}

const (
	// A text that is shorter is a fragment, and one that is longer a table or several sentences run together. Both are in bytes.
	minSentence, maxSentence = 25, 600
	// maxGap is the most words between two names that a sentence relates.
	maxGap = 22
	// maxBetween is the most other methods between them.
	maxBetween = 3
)

// Texts returns the sentence and the two names as it prints them. The child's is empty for the paper's own method.
func (c Claim) Texts() (sentence, child, parent string) {
	if c.child != nil {
		child = c.child.Text
	}
	return c.sentence.text, child, c.parent.Text
}

// Claims yields all that a paper's prose may be saying. Each is valid until the next.
func (r *Reader) Claims(facts *extract.Paper) iter.Seq[Claim] {
	own := ownNames{}
	for i := range facts.Mentions {
		if m := &facts.Mentions[i]; m.Role == marker.Proposed && isMethod(m) {
			own[r.key(m.Text)] = true
		}
	}
	return func(yield func(Claim) bool) {
		var s sentence
		for rest := facts.Mentions; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].Sentence == rest[0].Sentence {
				n++
			}
			mentions, text := rest[:n], facts.Sentences[rest[0].Sentence]
			rest = rest[n:]
			if !isProse(mentions, text) {
				continue
			}
			r.split(&s, text, mentions, own)
			if !s.claims(yield) {
				return
			}
		}
	}
}

// ownNames holds the keys of the methods that a paper proposes.
type ownNames map[string]bool

func (o ownNames) areNamedAfter(key string) bool {
	for own := range o {
		if namedAfter(own, key) {
			return true
		}
	}
	return false
}

var methodKind = marker.Method.String()

func isMethod(m *extract.Mention) bool { return m.Kind == methodKind }

// isProse reports whether the mentions of one sentence include a method, and the sentence is fit to be quoted.
func isProse(mentions []extract.Mention, text string) bool {
	if place := mentions[0].Place; place != "" && place != marker.InAbstract || len(text) < minSentence || len(text) > maxSentence {
		return false
	}
	for i := range mentions {
		if isMethod(&mentions[i]) {
			return !holdsTable(text) && !strings.Contains(text, "…") // which marks where a long text was cut
		}
	}
	return false
}

// maxDecimals is the most numbers with a point in a sentence. With more, it is a table that was read as prose.
const maxDecimals = 4

func holdsTable(text string) bool {
	isDigit := func(b byte) bool { return '0' <= b && b <= '9' }
	decimals := 0
	for i := 1; i < len(text)-1; i++ {
		if text[i] == '.' && isDigit(text[i-1]) && isDigit(text[i+1]) {
			decimals++
		}
	}
	return decimals > maxDecimals
}

// split fills a sentence anew. A general term in lower case that is cited to nobody stays plain words.
func (r *Reader) split(s *sentence, text string, mentions []extract.Mention, own ownNames) {
	s.text, s.words, s.methods = text, s.words[:0], s.methods[:0]
	for i := range mentions {
		m := &mentions[i]
		before, after, found := strings.Cut(text, m.Text)
		if !found || m.General && len(m.Cites) == 0 && m.Text == strings.ToLower(m.Text) {
			continue
		}
		s.words, text = appendWords(s.words, before), after
		w := otherWord
		if key := r.methodKey(m); key != "" {
			s.methods = append(s.methods, placed{Mention: m, key: key, at: len(s.words), own: own[key], namesOwn: own.areNamedAfter(key)})
			if w = methodWord; own[key] {
				w = ownWord
			}
		}
		s.words = append(s.words, w)
	}
	s.words = appendWords(s.words, text)
}

func (s *sentence) claims(yield func(Claim) bool) bool {
	for i := range s.methods {
		parent := &s.methods[i]
		if !yield(Claim{sentence: s, parent: parent}) {
			return false
		}
		for j := max(0, i-maxBetween-1); j < min(len(s.methods), i+maxBetween+2); j++ {
			child := &s.methods[j]
			near := max(child.at-parent.at, parent.at-child.at) <= maxGap
			if near && child.key != parent.key && !child.General && !yield(Claim{sentence: s, child: child, parent: parent}) {
				return false
			}
		}
	}
	return true
}

// methodKey returns the key of a mention's spelling, or "" if it is no method.
func (r *Reader) methodKey(m *extract.Mention) string {
	if !isMethod(m) {
		return ""
	}
	return r.key(m.Text)
}

// keysKept bounds the memory of the keys. Those of common spellings are soon found again.
const keysKept = 200_000

func (r *Reader) key(spelling string) string {
	key, known := r.keys[spelling]
	if !known {
		if len(r.keys) >= keysKept {
			clear(r.keys)
		}
		spelling = strings.Clone(spelling)
		key = names.Key(marker.Method, spelling)
		r.keys[spelling] = key
	}
	return key
}
