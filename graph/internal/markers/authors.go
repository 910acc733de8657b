package markers

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// etAl matches a method that goes by its authors, as baselines without a name do. The first group is the first author.
var etAl = pattern.MustCompile(`^(\p{Lu}[\pL'’-]*(?: \pL[\pL'’-]*){0,2}?),? et\.? ?al\b[^\pL]*[a-z]?\)?$`)

// authorOf returns the first author in a name such as "Doe et al. (2019)", or "" if it is no such name.
func authorOf(kind marker.Kind, name string) string {
	if kind != marker.Method || !strings.Contains(name, " et") {
		return ""
	}
	return etAl.FirstGroup(name)
}

// partAuthors takes a forest in which nothing is joined yet, and makes of each "Doe et al." a thing for each work that it means.
// Where a paper does not show the work, the thing is that paper's alone. No rule joins these with anything.
func (t *forest) partAuthors() {
	for f, usages := range t.usages(t.rootsWhere(func(f *form) bool { return authorOf(f.kind, f.text) != "" })) {
		author := authorOf(f.kind, f.text)
		f.alone = true
		for _, r := range usages {
			mark := "in " + r.paper.work().ID
			if w := r.workBy(author); w != nil {
				mark = w.ID
			}
			own := t.findOrAdd(f.kind, names.Fold(author)+"etal"+senseMark+mark)
			own.text, own.alone = f.text, true
			r.leave(f, own)
		}
	}
}

// workBy returns the one work that the paper cites for the name or, failing any, the one in its bibliography by that first author.
func (r *usage) workBy(author string) *works.Work {
	found := r.voted
	if len(found) == 0 {
		for _, w := range r.paper.file.References {
			if w != nil && len(w.Authors) > 0 && person.Surname(w.Authors[0]) == person.Surname(author) && !slices.Contains(found, w) {
				found = append(found, w)
			}
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}
