package markers

import (
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/works"
)

// paper finds the loaded paper that has a name.
func (e *editor) paper(name string) (*paper, error) {
	w, err := works.Find(e.works, name)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(e.forest.papers, func(p *paper) bool { return p.work() == w })
	if at < 0 {
		return nil, fmt.Errorf("%.100q is only cited, not loaded", w.Title)
	}
	return e.forest.papers[at], nil
}

// drop takes a marker out of one paper, with the paper's votes for it and scores on it.
// Of a name's senses it takes the one that this paper uses.
func (e *editor) drop(c *corrections.Line) error {
	p, err := e.paper(c.Target)
	if err != nil {
		return err
	}
	named := map[*form]bool{}
	for _, u := range p.uses {
		named[u.spelling.form.root()] = true
	}
	d, err := findDraft(slices.DeleteFunc(slices.Clone(e.drafts), func(d *draft) bool { return !named[d.form.root()] }), c.Kind, c.Name)
	if err != nil {
		return fmt.Errorf("%w in that paper", err)
	}
	p.forget(d.form.root())
	e.stale = true
	return nil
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
