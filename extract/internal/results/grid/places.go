package grid

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// ownersOf returns the grids that each clause of a caption is about.
func ownersOf(clauses []clause, grids []Grid) [][]int {
	boxes := make([]doc.Box, len(grids))
	for i, g := range grids {
		boxes[i] = g.box()
	}
	across := ranksOf(boxes, func(b doc.Box) extent { return extent{b.Left, b.Right} })
	down := ranksOf(boxes, func(b doc.Box) extent { return extent{b.Top, b.Bottom} })
	if !slices.ContainsFunc(clauses, func(c clause) bool { return slices.Contains(middleMarks, c.mark) }) {
		toSides(across, boxes)
	}
	letters := lettersOf(grids, clauses)
	owners := make([][]int, len(clauses))
	for c, clause := range clauses {
		for i := range grids {
			if clause.mark == letters[i] || isAt(clause.mark, across[i], down[i]) {
				owners[c] = append(owners[c], i)
			}
		}
	}
	return owners
}

// box returns the box around a grid's numbers.
func (g Grid) box() doc.Box {
	box := noBox()
	for _, r := range g.Rows {
		for _, c := range r.Cells {
			if c.Kind == Number {
				box = union(box, c.Box)
			}
		}
	}
	return box
}

// rank says whether a grid has others before it and after it, from left to right or from the top down.
type rank struct{ before, after bool }

func ranksOf(boxes []doc.Box, along func(doc.Box) extent) []rank {
	ranks := make([]rank, len(boxes))
	for i, b := range boxes {
		for _, other := range boxes {
			ranks[i].before = ranks[i].before || along(other).right < along(b).left
			ranks[i].after = ranks[i].after || along(other).left > along(b).right
		}
	}
	return ranks
}

var middleMarks = []string{"middle", "center", "centre"}

// toSides counts each grid that has others on both sides to the half in which it stands.
func toSides(across []rank, boxes []doc.Box) {
	whole := noBox()
	for _, b := range boxes {
		whole = union(whole, b)
	}
	for i, b := range boxes {
		if right := b.Left+b.Right > whole.Left+whole.Right; across[i].before && across[i].after {
			across[i] = rank{before: right, after: !right}
		}
	}
}

// isAt reports whether a mark such as "left" or "top right" names a grid's place.
func isAt(mark string, across, down rank) bool {
	first, last, middle := rank{after: true}, rank{before: true}, rank{before: true, after: true}
	is := map[string]bool{
		"left": across == first, "right": across == last,
		"top": down == first, "upper": down == first, "above": down == first,
		"bottom": down == last, "lower": down == last, "below": down == last,
	}
	for _, word := range middleMarks {
		is[word] = across == middle || across == rank{} && down == middle
	}
	words := strings.FieldsFunc(mark, func(r rune) bool { return !isLetter(r) })
	return !slices.ContainsFunc(words, func(word string) bool { return !is[word] })
}

// lettersOf returns the letter with which each grid's own caption begins or, if the caption has one for each grid, that of its turn.
func lettersOf(grids []Grid, clauses []clause) []string {
	letters, named := make([]string, len(grids)), map[string]bool{}
	for _, c := range clauses {
		if len(c.mark) == 1 {
			named[c.mark] = true
		}
	}
	for i, g := range grids {
		if m := letterMark.FindStringSubmatch(strings.ToLower(firstWord(g.Subcaption))); m != nil {
			letters[i] = m[1]
		} else if len(named) == len(grids) {
			letters[i] = string(rune('a' + i))
		}
	}
	return letters
}
