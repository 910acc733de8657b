package board

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// An Axis is a way in which the scores on one dataset can be of different test data. Each of its parts has a ranking of its own.
type Axis struct {
	Name    string // as its flag is called
	Default string // the name of the part for which a table names none

	of     func(*Score) *string
	usual  func(typed string) string // is the same for all names of one part
	adopts func(parts []Part, papers []Paper) string
}

// All is the name for all parts of an axis together.
const All = "all"

// The axes. A ranking is narrowed by them in this order.
var (
	Subsets = Axis{
		Name: "subset", Default: "main", of: func(s *Score) *string { return &s.Subset }, usual: usualSubset, adopts: copiedSubset,
	}
	Splits = Axis{
		Name: "split", Default: "unstated", of: func(s *Score) *string { return &s.Split }, usual: usualSplit, adopts: unrivalledSplit,
	}
)

// Part is a subset or a split, with the number of papers that have scores on it.
type Part struct {
	Name   string // the spelling that most papers print, or the axis's Default
	Papers int
	Adopts bool // it is also taken to be the part of the scores that name none

	key string
}

// holds reports whether a score is of a part.
func (a Axis) holds(p Part, s *Score) bool {
	key := a.usual(*a.of(s))
	return key == p.key || key == "" && p.Adopts
}

// Parts returns the parts on which the papers have scores. The first is the one to show unless another is asked for.
func (a Axis) Parts(papers []Paper) []Part {
	parts := a.count(papers, "")
	if adopter := a.adopts(parts, papers); adopter != "" && slices.ContainsFunc(parts, Part.unnamed) {
		parts = a.count(papers, adopter)
	}
	// Scores of no stated split may be of any, so a stated one goes first if it has half as many papers.
	if a.Name == Splits.Name && len(parts) > 1 && parts[0].unnamed() && 2*parts[1].Papers >= parts[0].Papers && parts[1].Papers > 1 {
		parts[0], parts[1] = parts[1], parts[0]
	}
	return parts
}

func (p Part) unnamed() bool { return p.key == "" }

// count lists the parts, the one of most papers first. The scores that name none count for the adopter, if there is one.
func (a Axis) count(papers []Paper, adopter string) (parts []Part) {
	users, spellers := map[string]int{}, map[string]int{}
	for _, p := range papers {
		spellings, keys := map[string]bool{}, map[string]bool{}
		for i := range p.Scores {
			spellings[*a.of(&p.Scores[i])] = true
		}
		for spelling := range spellings {
			spellers[spelling]++
			keys[cmp.Or(a.usual(spelling), adopter)] = true
		}
		for key := range keys {
			users[key]++
		}
	}
	byUse := slices.SortedFunc(maps.Keys(spellers), func(x, y string) int { return cmp.Or(spellers[y]-spellers[x], cmp.Compare(x, y)) })
	for key, n := range users {
		name := byUse[slices.IndexFunc(byUse, func(spelling string) bool { return a.usual(spelling) == key })]
		parts = append(parts, Part{Name: cmp.Or(name, a.Default), Papers: n, Adopts: key == adopter && key != "", key: key})
	}
	notTest := func(p Part) bool { return p.key != "" && p.key != testSplit }
	slices.SortFunc(parts, func(x, y Part) int {
		return cmp.Or(y.Papers-x.Papers, compareBools(notTest(x), notTest(y)), cmp.Compare(x.key, y.key))
	})
	return parts
}

// compareBools sorts false first.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// Is reports whether a user's name for a part means this one.
func (a Axis) Is(p Part, typed string) bool {
	if strings.EqualFold(typed, a.Default) {
		return p.unnamed() || p.Adopts
	}
	return !p.unnamed() && a.usual(typed) == p.key
}

// Narrow returns the papers that have scores on a part, with only those scores.
func (a Axis) Narrow(papers []Paper, part Part) (kept []Paper) {
	for _, p := range papers {
		p.Scores = slices.DeleteFunc(slices.Clone(p.Scores), func(s Score) bool { return !a.holds(part, &s) })
		if len(p.Scores) > 0 {
			kept = append(kept, p)
		}
	}
	return kept
}

const (
	// A part is unrivalled if it has this many times the papers, or the copied numbers, of the next.
	rivalFactor = 3
	// A split that at most one paper in so many names is no rival to the test split.
	rareAmong = 10
	// Benchmarks that keep their test answers secret are scored on another split. So many papers must show that this is one.
	minForOtherSplit = 5
	// So many equal numbers do not come about by chance.
	minCopies = 2
)

// unrivalledSplit returns the split that goes without saying, or "" if the papers are divided.
func unrivalledSplit(parts []Part, papers []Paper) string {
	stated := append(slices.DeleteFunc(slices.Clone(parts), Part.unnamed), Part{}, Part{})
	first, rival := stated[0], stated[1].Papers
	leads := first.Papers >= rivalFactor*rival
	if first.key == testSplit && (leads || rareAmong*rival <= len(papers)) || leads && first.Papers >= minForOtherSplit {
		return first.key
	}
	return ""
}

// copiedSubset returns the version that the dataset's plain name stands for, to judge by the numbers that papers print under both names.
// So "ImageNet" is "ImageNet-1k". "SQuAD" is neither 1.1 nor 2.0, if papers use it for both.
func copiedSubset(parts []Part, papers []Paper) string {
	if len(parts) == 1 {
		return ""
	}
	under := numbersUnderNames(papers)
	best, most, next := "", 0, 0
	for _, part := range slices.DeleteFunc(slices.Clone(parts), Part.unnamed) {
		copies := 0
		for n := range under[part.key] {
			if under[""][n] {
				copies++
			}
		}
		if next = max(next, min(most, copies)); copies > most {
			best, most = part.key, copies
		}
	}
	if most < minCopies || most < rivalFactor*next {
		return ""
	}
	return best
}

// number is a score, as papers copy it.
type number struct{ method, printed string }

// numbersUnderNames returns the numbers that are printed for each version of the dataset.
func numbersUnderNames(papers []Paper) map[string]map[number]bool {
	under := map[string]map[number]bool{}
	for _, p := range papers {
		for _, s := range p.Scores {
			key := usualSubset(s.Subset)
			if under[key] == nil {
				under[key] = map[number]bool{}
			}
			if method := methodName(s.Method); method != "" && !s.ofSetting {
				under[key][number{method, s.Printed}] = true
			}
		}
	}
	return under
}
