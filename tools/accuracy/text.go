package main

import (
	"slices"
	"strings"

	"github.com/xrash/smetrics"

	"github.com/markergraph/markergraph/tools/labels"
)

// titleLikeness lets two titles differ by a misspelling or a short word.
const titleLikeness = 0.9

// fold is how every measure compares texts.
var fold = labels.Fold

// likeness is the share of the bytes of two folded texts that they have in common, in order: Levenshtein's ratio.
// An empty text is like nothing.
func likeness(a, b string) float64 {
	a, b = fold(a), fold(b)
	if a == "" || b == "" {
		return 0
	}
	const insert, remove, replace = 1, 1, 2
	return 1 - float64(smetrics.WagnerFischer(a, b, insert, remove, replace))/float64(len(a)+len(b))
}

func sameTitle(a, b string) bool { return likeness(a, b) >= titleLikeness }

// alike reports whether one folded text holds the other, as "MS COCO" holds "COCO". An empty text is like nothing.
func alike(a, b string) bool { return labels.Alike([]string{b}, a) }

// alikeOne and equalsOne compare a text with a cell in which | parts alternatives.
func alikeOne(text, alternatives string) bool {
	return labels.Alike(strings.Split(alternatives, "|"), text)
}

func equalsOne(text, alternatives string) bool {
	return slices.ContainsFunc(strings.Split(alternatives, "|"), func(other string) bool { return fold(text) == fold(other) })
}
