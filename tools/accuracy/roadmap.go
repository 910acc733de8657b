package main

import (
	"context"
	"slices"
)

// An edge leads from an older method to a newer one.
type edge struct {
	From, To string
	Within   bool // it is part of its cluster's roadmap
	Direct   bool // it is part of the roadmap across clusters
	Evidence string
}

func (w *workspace) edges(ctx context.Context) ([]edge, error) {
	return query[edge](ctx, w, `
		MATCH (a)-[e:LED_TO]->(b)
		RETURN a.name AS from, b.name AS to, e.within AS within, e.direct AS direct, e.evidence AS evidence`)
}

// children maps a method to those that its edges lead to.
type children map[string][]string

// leads reports whether a path leads from one method to another.
func (c children) leads(from, to string) bool {
	seen := set{from: true}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		if slices.Contains(c[queue[0]], to) {
			return true
		}
		for _, child := range c[queue[0]] {
			if !seen[child] {
				seen[child] = true
				queue = append(queue, child)
			}
		}
	}
	return false
}
