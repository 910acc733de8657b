package main

import (
	"testing"

	"github.com/markergraph/markergraph/internal/output/table"
)

// No origin in the sample has a rival, or lacks a year.
func TestAContestedOriginIsDescribed(t *testing.T) {
	cells := map[string]any{
		"query": "zorb", "name": "Zorb\x1b", "kind": "method", "papers": int64(1), "status": "close", "votes": int64(3), "share": 0.6,
		"origin_title": "Zorb nets", "origin_year": nil, "origin_authors": nil, "aliases": nil, "evidence": nil,
		"general": false, "source": "collection", "atlas_fit": nil,
		"rivals": []any{map[string]any{"title": "Older zorbs", "year": int64(2011), "votes": int64(2)}},
	}
	answer := &table.Table{Rows: make([][]any, 1)}
	for column, cell := range cells {
		answer.Columns = append(answer.Columns, column)
		answer.Rows[0] = append(answer.Rows[0], cell)
	}
	senses, err := table.Decode[sense](answer)
	check(t, err)
	const want = "Zorb\ufffd (method), used by 1 paper\n" +
		"  Origin    Zorb nets\n" +
		"  Votes     3, 60% of all; the vote is too close to call\n" +
		"  Rival     Older zorbs (2011), 2 votes\n\n"
	if got := describeSenses(senses, sensesShown); got != want {
		t.Errorf("got\n%s", got)
	}
}
