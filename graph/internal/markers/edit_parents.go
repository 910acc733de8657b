package markers

import (
	"errors"
	"fmt"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/internal/marker"
)

// Parentage is a correction that says that one method builds on another, or that it does not.
type Parentage struct {
	Line          int
	Child, Parent *Marker
	Denied        bool
}

func (e *editor) noteParent(c *corrections.Line) error {
	if !allows(c.Kind, marker.Method) {
		return errors.New("only a method has a parent")
	}
	child, parent, err := e.pair(marker.Method.String(), c)
	switch {
	case err != nil:
		return err
	case child == parent:
		return fmt.Errorf("%q and %q are one method; split them first", c.Name, c.Target)
	case child.ignored || parent.ignored:
		return errors.New("another line ignores one of the two")
	}
	denied := c.Verb == corrections.NoParent
	e.parents = append(e.parents, Parentage{Line: c.Number, Child: child.Marker, Parent: parent.Marker, Denied: denied})
	return nil
}

// barArrow keeps a roadmap's arrow from between two methods, whichever is the older.
func (e *editor) barArrow(c *corrections.Line) error {
	if !allows(c.Kind, marker.Method) {
		return errors.New("only methods have arrows")
	}
	a, b, err := e.pair(marker.Method.String(), c)
	if err == nil {
		a.edit().NoArrows = append(a.Edits().NoArrows, b.Key)
		b.edit().NoArrows = append(b.Edits().NoArrows, a.Key)
	}
	return err
}
