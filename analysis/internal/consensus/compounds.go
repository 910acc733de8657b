package consensus

import (
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

// compounds counts the parts of words, between hyphens. They tell what a line's end did to a word that no other title has.
type compounds struct {
	parts, opening, closing counter[string] // anywhere, before a hyphen, and after one
	pairs                   counter[string] // two parts with the hyphen between them
}

func newCompounds() compounds {
	return compounds{parts: counter[string]{}, opening: counter[string]{}, closing: counter[string]{}, pairs: counter[string]{}}
}

func (c compounds) learn(word string) {
	parts := strings.Split(word, "-")
	for i, part := range parts {
		c.parts.add(part)
		if i > 0 {
			c.opening.add(parts[i-1])
			c.closing.add(part)
			c.pairs.add(parts[i-1] + "-" + part)
		}
	}
}

const (
	// rareTitles is the most titles that share a slip, and commonTitles the fewest that show a part to be a word.
	rareTitles   = 2
	commonTitles = 20
	// wholeLead is how many titles must write two words as one for each that parts them, for the hyphen to be a slip.
	wholeLead = 200
	// A prefix, such as "multi", stands before a hyphen so often. A word is right with and without that hyphen.
	prefixShare = 0.9
	// A word that needs a hyphen before it, such as "aware", has one so often. A participle has other uses too.
	boundShare      = 0.8
	participleShare = 0.25
	// Shorter parts also open and end ordinary words and names: "for" in "foraging", "wise" in "voxelwise".
	shortestOpening = 4
	shortestClosing = 5
)

// closedPrefixes are words too, and so not known by their hyphens.
var closedPrefixes = token.Set("under over super auto hyper")

// restOfName matches what follows the break in "Chain-erCV".
var restOfName = pattern.MustCompile(`^\p{Ll}{2,}\d*\p{Lu}`)

// rejoin takes out the hyphens that a line's end put into a word, as in "Genera-Tive".
func (c compounds) rejoin(word string) string {
	parts := strings.Split(word, "-")
	whole := parts[0]
	for i, part := range parts[1:] {
		switch {
		case !c.broken(parts[i], part):
			whole += "-" + part
		case hasInnerCapital(part):
			whole += part
		default:
			whole += strings.ToLower(part)
		}
	}
	return whole
}

// broken reports whether two parts are one word: one of them is no word, and together they are a usual one, or a name.
// Two words are one if hardly any title parts them.
func (c compounds) broken(first, second string) bool {
	a, b := strings.ToLower(first), strings.ToLower(second)
	if min(len(a), len(b)) < 2 {
		return false
	}
	if min(c.parts[a], c.parts[b]) > rareTitles { // both are words, as in "Trans-Former"
		return c.parts[a+b] >= wholeLead*max(1, c.pairs[a+"-"+b]) && !hasInnerCapital(first) && !hasInnerCapital(second)
	}
	if restOfName.MatchString(second) {
		return c.parts[b] <= 1 && !c.isPrefix(a)
	}
	return c.parts[a+b] >= usualLead && hasInnerCapital(first) == hasInnerCapital(second) && !strings.ContainsFunc(a+b, unicode.IsDigit)
}

func (c compounds) isPrefix(part string) bool {
	return c.parts[part] >= commonTitles && float64(c.opening[part]) >= prefixShare*float64(c.parts[part])
}

// part puts back the hyphen that a line's end took from a rare compound of usual words, as in "sparsityaware".
func (c compounds) part(word string) string {
	parts := strings.Split(word, "-")
	for i, part := range parts {
		lower := strings.ToLower(part)
		if part == "" || !isASCII(part) || c.parts[lower] > rareTitles || hasInnerCapital(part) {
			continue
		}
		for at := range lower {
			if c.fused(lower[:at], lower[at:]) || len(parts) > 1 && c.linked(lower[:at], lower[at:]) {
				parts[i] = part[:at] + "-" + part[at:]
				break
			}
		}
	}
	return strings.Join(parts, "-")
}

// fused reports whether two words need a hyphen: more titles give them one than not, the second seldom goes without,
// or it is a past participle after a noun or an adverb.
func (c compounds) fused(a, b string) bool {
	if len(a) < shortestOpening || len(b) < shortestClosing || c.isPrefix(a) || closedPrefixes[a] || c.parts[b] == 0 {
		return false
	}
	if c.parts[a] <= rareTitles && c.parts[strings.TrimSuffix(strings.TrimSuffix(a, "ly"), "al")] <= rareTitles {
		return false
	}
	share := float64(c.closing[b]) / float64(c.parts[b])
	switch {
	case strings.HasSuffix(b, "ed") && len(b) > shortestClosing && c.closing[b] > 0:
		return true
	case c.parts[b] < commonTitles:
		return false
	case c.parts[a] < commonTitles:
		return share >= boundShare
	}
	participle := strings.HasSuffix(b, "ed") || strings.HasSuffix(b, "ing")
	return c.pairs[a+"-"+b] >= max(1, c.parts[a+b]) || share >= boundShare || participle && share >= participleShare
}

// mayBeFused reports whether a word that hardly any title has is two common ones. It may have lost a hyphen or a space, or be rare.
func (c compounds) mayBeFused(word string) bool {
	if c.parts[word] > rareTitles {
		return false
	}
	for at := shortestOpening; at+shortestClosing <= len(word); at++ {
		if a, b := word[:at], word[at:]; min(c.parts[a], c.parts[b]) >= commonTitles && !c.isPrefix(a) && !closedPrefixes[a] {
			return true
		}
	}
	return false
}

// linked reports whether two parts are a word and the link of a longer compound, as in "structure-totexture".
func (c compounds) linked(a, b string) bool {
	isLink := func(part string) bool { return part == "and" || part == "to" || part == "then" }
	isWord := func(part string) bool { return len(part) >= shortestOpening && c.parts[part] > rareTitles }
	return isLink(a) && isWord(b) || isWord(a) && isLink(b)
}
