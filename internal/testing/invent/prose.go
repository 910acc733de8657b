package invent

import "github.com/markergraph/markergraph/extract"

// Name is a method in a sentence.
type Name struct {
	Text, Role string
	Cited      *Paper // directly after it, or nil
}

// Says adds a sentence on page 2, which holds the methods in this order.
func (p *Paper) Says(chapter, sentence string, methods ...Name) *Paper {
	for _, n := range methods {
		m := extract.Mention{Kind: "method", Text: n.Text, Chapter: chapter, Role: n.Role, Sentence: len(p.Sentences), Page: 2}
		if n.Cited != nil {
			m.Cites = []int{len(p.References)}
			p.References = append(p.References, extract.Reference{Title: n.Cited.Title, Year: n.Cited.Year, Authors: n.Cited.Authors})
		}
		p.Mentions = append(p.Mentions, m)
	}
	p.Sentences = append(p.Sentences, sentence)
	return p
}

// Successor returns a paper that proposes a method, and says that it extends an older one from another paper.
func Successor(title, method string, year int, older string, origin *Paper) *Paper {
	own, parent := Name{Text: method, Role: "proposed"}, Name{Text: older, Cited: origin}
	return New(title, method+"maker", year, "", "").
		Says("introduction", "In this paper we propose "+method+", which extends "+older+" [1] with a gate.", own, parent).
		Says("methodology", "We first recall how "+older+" [1] folds its input.", parent).
		Says("methodology", "The gate of "+method+" opens once for each fold.", own).
		Says("experiment", "The error of "+older+" [1] is twice as high.", Name{Text: older, Role: "compared", Cited: origin})
}
