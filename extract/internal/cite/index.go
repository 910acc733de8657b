// Package cite finds the citations in a text and the references that they lead to.
// It also makes a doc.Text of a PDF's lines, where a citation can be known by how it is set.
package cite

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Entry is what a citation can say of a reference.
type Entry struct {
	Reference int    // its index in the document
	Label     string // its number or key, without brackets; empty if it has none
	Authors   []string
	EtAl      bool // it has more authors than it names
	Year      int
	Letter    string // the "b" of 2015b
}

// Index looks up the entries of one reference list.
type Index struct {
	labels   map[string]int
	dated    map[authorAndYear][]Entry
	numbered bool // some labels are numbers
	keyed    bool // and some are not
	numbers  numberStyle
	others   []*Index // the lists to ask for what this one lacks
}

type authorAndYear struct {
	surname string
	year    int
}

// mostNamesakes bounds the work for one citation: the alphabet has no more letters to tell them apart.
const mostNamesakes = 26

// NewIndex makes the index of a list.
func NewIndex(entries []Entry) *Index {
	x := &Index{labels: map[string]int{}, dated: map[authorAndYear][]Entry{}}
	for _, e := range entries {
		x.addLabel(e)
		if len(e.Authors) == 0 || e.Year == 0 {
			continue
		}
		key := authorAndYear{surname: surname(e.Authors[0]), year: e.Year}
		if len(x.dated[key]) < mostNamesakes {
			x.dated[key] = append(x.dated[key], e)
		}
	}
	return x
}

func (x *Index) addLabel(e Entry) {
	key := labelKey(e.Label)
	if key == "" {
		return
	}
	if _, twice := x.labels[key]; twice {
		e.Reference = doc.None
	}
	x.labels[key] = e.Reference
	if _, is := number(key); is {
		x.numbered = true
	} else {
		x.keyed = true
	}
}

// FallBackOn names another list of the paper, which is asked for the labels and authors that this one lacks.
func (x *Index) FallBackOn(other *Index) {
	x.others = append(x.others, other)
	x.numbered = x.numbered || other.numbered
	x.keyed = x.keyed || other.keyed
}

// Find returns the citations in a text, in order. Where one leads to several references,
// the first has its bytes and the others an empty place at its end.
func (x *Index) Find(text string) []doc.Cite { return x.find(doc.Text{Text: text}) }

func (x *Index) find(t doc.Text) []doc.Cite {
	cites := x.labelled(t, squareBrackets)
	if x.numbers == inParentheses {
		cites = merge(cites, x.labelled(t, parentheses))
	}
	return merge(cites, x.byAuthorAndYear(t.Text))
}

// merge adds to some citations those others that overlap none of them. Both are in order.
func merge(cites, others []doc.Cite) []doc.Cite {
	if len(others) == 0 {
		return cites
	}
	var all []doc.Cite
	overlaps := false
	for _, other := range others {
		for len(cites) > 0 && cites[0].End <= other.Start && other.Start < other.End {
			all = append(all, cites[0])
			cites = cites[1:]
		}
		if other.Start < other.End { // an empty place shares the fate of the citation that it ends
			overlaps = len(cites) > 0 && cites[0].Start < other.End
		}
		if !overlaps {
			all = append(all, other)
		}
	}
	return append(all, cites...)
}

func appendCites(cites []doc.Cite, at doc.Span, references []int) []doc.Cite {
	for _, reference := range references {
		cites = append(cites, doc.Cite{Start: at.Start, End: at.End, Reference: reference})
		at.Start = at.End
	}
	return cites
}

// labelKey is the same for a label however its plus sign and spaces came out.
func labelKey(label string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" +⁺*∗,.", r) {
			return -1
		}
		return r
	}, label)
}

func (x *Index) byLabel(label string) (reference int, known bool) {
	key := labelKey(label)
	if reference, known = x.labels[key]; known {
		return reference, true
	}
	for _, other := range x.others {
		if reference, known = other.labels[key]; known {
			return reference, true
		}
	}
	return doc.None, false
}

// surname returns the folded last word of a name, leaving out "Jr." and its like.
func surname(name string) string {
	words := strings.Fields(name)
	for i := len(words) - 1; i >= 0; i-- {
		if word := names.Fold(words[i]); i == 0 || word != "" && !person.IsSuffix(word) {
			return word
		}
	}
	return ""
}
