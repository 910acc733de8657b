package descent

import (
	"fmt"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Evidence is the sentence that shows an edge best. Only an edge that a correction adds may have none, and then no paper.
type Evidence struct {
	Paper    *works.Work
	Sentence int  // an index into the facts of its file
	Page     int  // 0 if unknown
	Inferred bool // even this sentence does not say that the one method builds on the other
}

// referent says whose descent a sentence speaks of.
type referent uint8

const (
	anotherMethod referent = iota // "we" and "our", in a paper whose main method is not the child
	theMainMethod                 // the same words, in a paper whose main method it is
	theNamedChild
)

// referentWeight is what a sentence counts for, in tenths. One that names both methods reads better alone.
var referentWeight = [...]int{anotherMethod: 5, theMainMethod: 9, theNamedChild: 10}

const (
	// minShown is the least probability of a sentence that is said to show its edge. Read strictly, over nine in ten of those do,
	// and only about two in three of those that reach no more than minSupporting.
	minShown = 0.9
	// minSupporting is enough to choose between a near parent and a far one.
	minSupporting = 0.75
)

// offer keeps the best evidence, and of equals the first.
func (p *Pair) offer(w *works.Work, q Quote, about referent) {
	if rank := int16(q.rank() * referentWeight[about]); rank > p.rank {
		p.rank, p.about = rank, about
		p.shownBy, p.shown = w, q
	}
}

func (p *Pair) isShown() bool { return p.hasSentence(minShown) }

func (p *Pair) hasSentence(least float32) bool {
	return p.about != anotherMethod && p.shown.likelihood() >= least
}

func (p *Pair) evidence() Evidence {
	return Evidence{Paper: p.shownBy, Sentence: int(p.shown.Sentence), Page: int(p.shown.Page), Inferred: !p.isShown()}
}

func (p *Pair) isNamedAfter() bool { return anyKeys(p.child, p.parent, namedAfter) }

// basis says in words what speaks for a pair.
func (p *Pair) basis() string {
	child, parent := bare(p.child.PapersName()), bare(p.parent.PapersName())
	var reasons []string
	if p.isNamedAfter() {
		reasons = append(reasons, fmt.Sprintf("%s is named after %s", child, parent))
	}
	if p.origin != nil {
		reasons = append(reasons, fmt.Sprintf("the paper of %s names %s %s", child, parent, p.origin.asParent.places()))
	}
	if p.stated.papers > 0 {
		reasons = append(reasons, "the two stand in one sentence in "+table.Count(int(p.stated.papers), "other paper"))
	} else if p.origin == nil {
		reasons = append(reasons, fmt.Sprintf("the paper of %s names both in one sentence", child))
	}
	if p.coUsers > 1 {
		reasons = append(reasons, fmt.Sprintf("%d papers use both", p.coUsers))
	}
	return strings.Join(reasons, "; ")
}

// places says how often and where a paper names a subject: "12 times, also in its abstract and methodology".
func (s *subject) places() string {
	var where []string
	for _, place := range []struct {
		name  string
		count uint8
	}{{"title", s.Title}, {"abstract", s.Abstract}, {"methodology", s.Methodology}} {
		if place.count > 0 {
			where = append(where, place.name)
		}
	}
	times := table.Count(int(s.Title)+int(s.Abstract)+int(s.Introduction)+int(s.Methodology)+int(s.Experiment), "time")
	if times == "1 time" {
		times = "once"
	}
	if len(where) == 0 {
		return times
	}
	return times + ", also in its " + strings.Join(where, " and ")
}
