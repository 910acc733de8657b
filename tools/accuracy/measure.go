package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A measure scores one thing that the product does.
type measure struct {
	name  string // for -only
	about string // what is scored, and against what
	run   func(context.Context, *lab, *report) error
}

var measures = map[string]measure{}

// register adds a measure. Each measure's file calls it, so that a new one changes no other file.
func register(m measure) { measures[m.name] = m }

func allMeasures() []measure {
	return slices.SortedFunc(maps.Values(measures), func(a, b measure) int { return strings.Compare(a.name, b.name) })
}

// chooseMeasures returns the measures in a comma-separated list, or all if it is empty.
func chooseMeasures(list string) ([]measure, error) {
	if list == "" {
		return allMeasures(), nil
	}
	var chosen []measure
	for name := range strings.SplitSeq(list, ",") {
		m, known := measures[strings.TrimSpace(name)]
		if !known {
			return nil, fmt.Errorf("there is no measure %q; choose from %s", name, strings.Join(sortedKeys(measures), ", "))
		}
		chosen = append(chosen, m)
	}
	return chosen, nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
