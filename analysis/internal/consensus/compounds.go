package consensus

import (
	"regexp"
	"strings"
	"unicode"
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
	// A prefix, such as "multi", stands before a hyphen so often. A word is right with and without that hyphen.
	prefixShare = 0.9
	// A word that needs a hyphen before it, such as "aware", has one so often. A participle has other uses too.
	boundShare      = 0.8
	participleShare = 0.25
	// Shorter parts also open and end ordinary words and names: "for" in "foraging", "wise" in "voxelwise".
	shortestOpening = 4
	shortestClosing = 5
)

// restOfName matches what follows the break in "Chain-erCV".
var restOfName = regexp.MustCompile(`^\p{Ll}{2,}\d*\p{Lu}`)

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
func (c compounds) broken(first, second string) bool {
	a, b := strings.ToLower(first), strings.ToLower(second)
	if min(len(a), len(b)) < 2 || min(c.parts[a], c.parts[b]) > rareTitles {
		return false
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

// fused reports whether two words need a hyphen: more titles give them one than not, or the second seldom goes without.
func (c compounds) fused(a, b string) bool {
	if len(a) < shortestOpening || len(b) < shortestClosing || min(c.parts[a], c.parts[b]) < commonTitles || c.isPrefix(a) {
		return false
	}
	share := float64(c.closing[b]) / float64(c.parts[b])
	participle := strings.HasSuffix(b, "ed") || strings.HasSuffix(b, "ing")
	return c.pairs[a+"-"+b] >= max(1, c.parts[a+b]) || share >= boundShare || participle && share >= participleShare
}

// linked reports whether two parts are a word and the link of a longer compound, as in "structure-totexture".
func (c compounds) linked(a, b string) bool {
	isLink := func(part string) bool { return part == "and" || part == "to" }
	isWord := func(part string) bool { return len(part) >= shortestOpening && c.parts[part] >= commonTitles }
	return isLink(a) && isWord(b) || isWord(a) && isLink(b)
}
