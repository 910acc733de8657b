package main

import (
	"testing"

	"github.com/markergraph/markergraph/analysis"
)

// No origin in the sample has a rival, or lacks a year.
func TestAContestedOriginIsDescribed(t *testing.T) {
	senses := []analysis.Traced{{
		Query: "zorb", Name: "Zorb\x1b", Kind: "method", Papers: 1, Status: "close", Votes: new(3), Share: new(0.6), OriginTitle: "Zorb nets",
		Rivals: []analysis.Rival{{Title: "Older zorbs", Year: 2011, Votes: 2}},
	}}
	const want = "Zorb\ufffd (method), used by 1 paper\n" +
		"  Origin    Zorb nets\n" +
		"  Votes     3, 60% of all; the vote is too close to call\n" +
		"  Rival     Older zorbs (2011), 2 votes\n\n"
	if got := describeSenses(senses, sensesShown); got != want {
		t.Errorf("got\n%s", got)
	}
}
