package markers

import (
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/works"
)

// PaperMerges returns the lines "merge paper: A => B" of the corrections. Works are settled before markers, so these go to the catalog.
func PaperMerges(correctionsText string) (all []works.Merge) {
	for _, c := range parseCorrections(correctionsText) {
		if c.kind == paperKind && c.problem == "" {
			all = append(all, works.Merge{Line: c.line, From: c.name, Into: c.target})
		}
	}
	return all
}

// paper finds the loaded paper that has a name, or returns nil.
func (e *editor) paper(c *correction, name string) *paper {
	w := e.work(c, name)
	if w == nil {
		return nil
	}
	at := slices.IndexFunc(e.forest.papers, func(p *paper) bool { return p.work() == w })
	if at < 0 {
		c.problem = fmt.Sprintf("%.100q is only cited, not loaded", w.Title)
		return nil
	}
	return e.forest.papers[at]
}

// drop takes a marker out of one paper, with the paper's votes for it and scores on it.
// Of a name's senses it takes the one that this paper uses.
func (e *editor) drop(c *correction) {
	p := e.paper(c, c.target)
	if p == nil {
		return
	}
	named := map[*form]bool{}
	for _, u := range p.uses {
		named[u.spelling.form.root()] = true
	}
	own := editor{drafts: slices.DeleteFunc(slices.Clone(e.drafts), func(d *draft) bool { return !named[d.form.root()] })}
	d := own.marker(c, c.name)
	if d == nil {
		c.problem += " in that paper"
		return
	}
	p.forget(d.form.root())
	e.stale = true
}

// forget removes the paper's uses of a tree of forms, and their votes.
func (p *paper) forget(root *form) {
	var uses []use
	var votes []vote
	for i, u := range p.uses {
		if u.spelling.form.root() == root {
			continue
		}
		for _, v := range p.votesOf(i) {
			v.use = int32(len(uses))
			votes = append(votes, v)
		}
		uses = append(uses, u)
	}
	p.uses, p.votes = uses, votes
}
