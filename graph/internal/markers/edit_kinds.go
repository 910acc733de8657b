package markers

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// changedKind is the kind that a correction gives to a form's tree.
type changedKind struct {
	form *form
	kind marker.Kind
}

// changeKind notes a marker's new kind. If that kind has a marker of the name already, the two become one.
func (e *editor) changeKind(c *corrections.Line) error {
	kind, known := marker.ParseKind(c.Target)
	if !known {
		return fmt.Errorf("%.40q is no kind: write method, dataset, metric or task", c.Target)
	}
	d, err := findDraft(e.drafts, c.Kind, c.Name)
	if err != nil {
		return err
	}
	wanted := kind.String() + ":" + names.Fold(d.Name)
	if at := slices.IndexFunc(e.drafts, func(other *draft) bool { return other.Key == wanted && other != d }); at >= 0 {
		e.join(d, e.drafts[at])
	}
	e.kinds = append(e.kinds, changedKind{form: d.form, kind: kind})
	return nil
}

// giveKinds takes the final drafts, and gives those whose kind was changed the key that goes with it.
func (e *editor) giveKinds() {
	for _, change := range e.kinds {
		d := change.form.root().draft
		if d == nil || d.Kind == change.kind {
			continue
		}
		d.Kind = change.kind
		taken := func(other *draft) bool {
			return other != d && (other.Key == d.Key || other.Kind == d.Kind && strings.EqualFold(other.Name, d.Name))
		}
		name := d.Name
		for n := 2; ; n++ { // a merge may have given it the name of a third marker
			d.Key = d.Kind.String() + ":" + names.Fold(d.Name)
			if !slices.ContainsFunc(e.drafts, taken) {
				break
			}
			d.Name = fmt.Sprintf("%s #%d", name, n)
		}
	}
	if len(e.kinds) > 0 {
		slices.SortFunc(e.drafts, byKey)
	}
}
