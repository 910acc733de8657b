package judge

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Word is a word in a part that it plays for a name, such as "follows it". It is hashed to a row of the weights.
type Word struct {
	Row    int32
	Weight float32
}

// The parts that a word can play.
const (
	wholeName = iota + 1
	inName
	firstInName
	lastInName
	letters
	shape
	inLongForm
	lastInLongForm
	justBefore
	justAfter
	before
	after
	inSentence
	inCaption
	inCorner
	inCell
)

// partNames are those of the parts, in their order.
const partNames = "whole-name in-name first-in-name last-in-name letters shape in-long-form last-in-long-form " +
	"just-before just-after before after in-sentence in-caption in-corner in-cell"

const (
	// rows is how many rows the words share. The labels show about twice as many words, most of them once.
	rows = 1 << 16
	// maxSample is how many of a name's mentions are read for their surroundings. More tell little more.
	maxSample = 12
	// nearWords is how many tokens on either side of a mention are its neighbours, and nearBytes where they are sought.
	nearWords = 3
	nearBytes = 48
	// gram is the length of the runs of letters that stand for a name's spelling.
	gram = 4
)

// bag is a name's words.
type bag []Word

// add gives the words a weight that makes a long list count for no more than a short one.
func (b *bag) add(part byte, words ...string) {
	weight := float32(1 / math.Sqrt(float64(len(words))))
	*b = slices.Grow(*b, len(words))
	for _, word := range words {
		*b = append(*b, Word{Row: rowOf(part, word), Weight: weight})
	}
}

// rowOf is FNV-1a of the part and the word in lower case, written out since package hash would allocate for each word.
func rowOf(part byte, word string) int32 {
	const offset, prime = 2166136261, 16777619
	sum := (offset ^ uint32(part)) * prime
	for i := range len(word) {
		c := word[i]
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		sum = (sum ^ uint32(c)) * prime
	}
	return int32((sum ^ sum>>16) % rows)
}

func wordsOf(n *name) bag {
	var b bag
	b.add(wholeName, n.key)
	if words := wordsIn(n.text); len(words) > 0 {
		b.add(inName, words...)
		b.add(firstInName, words[0])
		b.add(lastInName, strings.TrimSuffix(words[len(words)-1], "s"))
	}
	var grams []string
	for padded := "<" + n.key + ">"; len(padded) >= gram; padded = padded[1:] {
		grams = append(grams, padded[:gram])
	}
	b.add(letters, grams...)
	b.add(shape, token.Shape(n.text))
	if words := names.Words(n.long); len(words) > 0 {
		b.add(inLongForm, words...)
		b.add(lastInLongForm, strings.TrimSuffix(words[len(words)-1], "s"))
	}
	b.addSurroundings(n)
	if len(n.cells) > 0 {
		c := n.cells[0]
		b.add(inCaption, strings.Fields(c.Caption[:min(len(c.Caption), captionStart)])...)
		b.add(inCorner, names.Fold(c.Corner)+side(c))
		b.add(inCell, tokensOf(strings.Replace(c.Whole, c.Text, "", 1))...)
	}
	return b
}

// captionStart is the bytes of a caption that say what its table is about. The rest explains details.
const captionStart = 120

func side(c *mention.Cell) string {
	if c.Header {
		return " above"
	}
	return " beside"
}

func (b *bag) addSurroundings(n *name) {
	var words [inSentence + 1][]string
	for _, m := range sample(n) {
		left, right := neighbours(m)
		if len(left) > 0 {
			words[justBefore] = append(words[justBefore], left[len(left)-1])
		}
		if len(right) > 0 {
			words[justAfter] = append(words[justAfter], right[0])
		}
		words[before] = append(words[before], left...)
		words[after] = append(words[after], right...)
		words[inSentence] = append(words[inSentence], strings.Fields(m.Sentence)...)
	}
	for part, list := range words {
		b.add(byte(part), list...)
	}
}

// sample returns mentions of a name outside tables, from all over the paper.
func sample(n *name) (chosen []*mention.Mention) {
	var prose []*mention.Mention
	for _, m := range n.mentions {
		if m.Place != marker.InTable {
			prose = append(prose, m)
		}
	}
	for i := range min(len(prose), maxSample) {
		chosen = append(chosen, prose[i*len(prose)/min(len(prose), maxSample)])
	}
	return chosen
}

// neighbours returns the tokens just before a mention, and just after it.
func neighbours(m *mention.Mention) (left, right []string) {
	head, tail, _ := strings.Cut(m.Sentence, m.Text)
	left, right = tokensOf(head[max(0, len(head)-nearBytes):]), tokensOf(tail[:min(len(tail), nearBytes)])
	return left[max(0, len(left)-nearWords):], right[:min(len(right), nearWords)]
}

// tokensOf writes every number as 0.
func tokensOf(text string) []string {
	var room [nearBytes]token.Span // spares the usual text any allocation
	spans := token.Append(room[:0], text, token.Span{End: len(text)})
	tokens := make([]string, 0, len(spans))
	for _, t := range spans {
		if first := text[t.Start]; '0' <= first && first <= '9' {
			tokens = append(tokens, "0")
		} else {
			tokens = append(tokens, t.Of(text))
		}
	}
	return tokens
}
