package markers

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// editor applies the user's corrections to the markers.
type editor struct {
	forest  *forest
	drafts  []*draft // by key
	works   []*works.Work
	merged  map[*form]string // the names that markers were merged into
	kinds   []changedKind
	parents []Parentage
	stale   bool // the drafts no longer follow from the trees
}

// apply takes the forest after its last pass, and leaves its markers in drafts as the corrections want them.
// The verbs have this order, whatever the order of the lines. So a line may use a name that another gives.
func (e *editor) apply(fixes corrections.File) {
	e.drafts, e.merged = e.forest.drafts(), map[*form]string{}
	fixes.Apply(e.merge, corrections.Merge)
	fixes.Apply(e.changeKind, corrections.Kind)
	fixes.Apply(e.drop, corrections.Drop)
	if e.stale {
		e.drafts = e.forest.drafts()
	}
	e.giveKinds()
	for _, d := range e.drafts {
		if name := e.merged[d.form]; name != "" {
			e.giveName(d, name)
		}
	}
	fixes.Apply(e.rename, corrections.Rename)
	fixes.Apply(e.change(func(d *draft) { d.ignored = true }), corrections.Ignore)
	fixes.Apply(e.pin, corrections.Origin)
	fixes.Apply(e.change(func(d *draft) { d.NoOrigin = true }), corrections.NoOrigin)
	fixes.Apply(e.change(func(d *draft) { d.General = true }), corrections.General)
	fixes.Apply(e.change(func(d *draft) { d.General = false }), corrections.Name)
	fixes.Apply(e.noteParent, corrections.Parent, corrections.NoParent)
	fixes.Apply(e.barArrow, corrections.NoArrow)
}

// keepApart takes a forest in which nothing is joined yet, and keeps a spelling out of every family.
func (t *forest) keepApart(c *corrections.Line) error {
	err := fmt.Errorf("no paper spells %q", c.Name)
	for kind := range marker.Kind(marker.Kinds) {
		if f := t.find(kind, names.Key(kind, c.Name)); f != nil && allows(c.Kind, kind) {
			f.alone, err = true, nil
		}
	}
	return err
}

// merge joins two markers, even if they were split off. The result goes by the target's name.
func (e *editor) merge(c *corrections.Line) error {
	from, into, err := e.pair(c.Kind, c)
	if err == nil {
		e.join(from, into)
	}
	return err
}

func (e *editor) join(from, into *draft) {
	from.form.root().alone = false
	into.form.root().alone = false
	from.form.joinTo(into.form)
	e.merged[into.form] = into.Name
	e.stale = true
}

func (e *editor) rename(c *corrections.Line) error {
	d, err := findDraft(e.drafts, c.Kind, c.Name)
	if err != nil {
		return err
	}
	former := d.PapersName()
	if !e.giveName(d, c.Target) {
		return fmt.Errorf("another %s is called %q; merge them instead", d.Kind, c.Target)
	}
	d.edit().FormerName = former
	return nil
}

// change makes a verb of something that is done to the marker that a line names.
func (e *editor) change(do func(*draft)) func(*corrections.Line) error {
	return func(c *corrections.Line) error {
		d, err := findDraft(e.drafts, c.Kind, c.Name)
		if err == nil {
			do(d)
		}
		return err
	}
}

func (e *editor) pin(c *corrections.Line) error {
	d, err := findDraft(e.drafts, c.Kind, c.Name)
	if err != nil {
		return err
	}
	w, err := works.Find(e.works, c.Target)
	d.pin(w)
	return err
}

// giveName renames a marker, unless another of its kind has the name. Its key stays.
func (e *editor) giveName(d *draft, name string) bool {
	for _, other := range e.drafts {
		if other != d && other.Kind == d.Kind && strings.EqualFold(other.Name, name) {
			return false
		}
	}
	d.alsoKnownAs(name)
	d.Name = name
	return true
}

// allows reports whether the kind that a line gives, if any, is that of a marker.
func allows(given string, kind marker.Kind) bool { return given == "" || given == kind.String() }

// pair finds the markers on both sides of a line's arrow.
func (e *editor) pair(kind string, c *corrections.Line) (left, right *draft, err error) {
	if left, err = findDraft(e.drafts, kind, c.Name); err == nil {
		right, err = findDraft(e.drafts, kind, c.Target)
	}
	return left, right, err
}

// shownName outweighs any number of papers that spell a marker so.
const shownName = math.MaxInt32 / 2

// findDraft finds the marker of a name as it is shown or else, the most used, by any spelling. The kind may be empty.
func findDraft(drafts []*draft, kind, name string) (found *draft, err error) {
	key, best := names.Fold(name), 0
	for _, d := range drafts {
		fit := d.fit(key)
		if fit == 0 && strings.HasSuffix(name, ")") && d.wasCalled(key) {
			fit = 1
		}
		if fit > best && allows(kind, d.Kind) {
			found, best = d, fit
		}
	}
	if found == nil {
		return nil, fmt.Errorf("no %s is called %q", cmp.Or(kind, "marker"), name)
	}
	return found, nil
}

// fit says how well a key names the marker: 0 if not at all.
func (m *Marker) fit(key string) (fit int) {
	if at := slices.Index(m.Lookup, key); at >= 0 {
		fit = m.Spelled[at]
	}
	mayBeShown := fit > 0 || strings.HasSuffix(m.Key, key) // spares folding every name
	if mayBeShown && names.Fold(m.Name) == key {
		fit += shownName
	}
	return fit
}
