package markers

import (
	"fmt"

	"github.com/markergraph/markergraph/internal/marker"
)

// Parentage is a correction that says that one method builds on another, or that it does not.
type Parentage struct {
	Line          int
	Child, Parent *Marker
	Denied        bool
}

func (e *editor) addParent(c *correction) { e.noteParent(c, false) }

func (e *editor) denyParent(c *correction) { e.noteParent(c, true) }

func (e *editor) noteParent(c *correction, denied bool) {
	if !c.allows(marker.Method) {
		c.problem = "only a method has a parent"
		return
	}
	c.kind = marker.Method.String()
	child, parent := e.marker(c, c.name), e.marker(c, c.target)
	switch {
	case child == nil || parent == nil:
	case child == parent:
		c.problem = fmt.Sprintf("%q and %q are one method; split them first", c.name, c.target)
	case child.ignored || parent.ignored:
		c.problem = "another line ignores one of the two"
	default:
		c.parentage = &Parentage{Line: c.line, Child: child.Marker, Parent: parent.Marker, Denied: denied}
	}
}

// parents returns what the corrections say of parents, once they are applied, in the order of their lines.
func (all corrections) parents() (said []Parentage) {
	for _, c := range all {
		if c.parentage != nil {
			said = append(said, *c.parentage)
		}
	}
	return said
}
