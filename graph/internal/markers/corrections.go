package markers

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// verb is a kind of correction. To add one, add it to verbs.
type verb struct {
	name        string
	synonyms    []string
	takesTarget bool
	targetIsNew bool // it names nothing yet, so a comment that is taken for a part of it would go unnoticed
	stage       stage
	apply       func(*editor, *correction) // notes on the correction what keeps it from being applied
}

// stage says when a verb is applied.
type stage int

const (
	onForms   stage = iota // before any forms are joined
	onTrees                // to the first markers, which are then made anew
	onMarkers              // to the final markers
)

// verbs of one stage are applied in this order, whatever the order of the lines. So a line may use a name that another gives.
var verbs = []verb{
	{name: "merge", takesTarget: true, stage: onTrees, apply: (*editor).merge},
	{name: "split", stage: onForms, apply: (*editor).split},
	{name: "rename", takesTarget: true, targetIsNew: true, stage: onMarkers, apply: (*editor).rename},
	{name: "ignore", stage: onMarkers, apply: (*editor).ignore},
	{name: "origin", synonyms: []string{"pin"}, takesTarget: true, stage: onMarkers, apply: (*editor).pin},
}

// editor is what corrections work on.
type editor struct {
	forest *forest
	drafts []*draft // by key; none at the stage onForms
	works  []*works.Work
	merged map[*form]string // the names that markers were merged into
}

func (all corrections) run(at stage, e *editor) {
	for i := range verbs {
		for _, c := range all {
			if c.verb == &verbs[i] && c.verb.stage == at && c.problem == "" {
				c.verb.apply(e, c)
			}
		}
	}
}

// split takes a forest in which nothing is joined yet, and marks the forms that are to stay apart.
func (all corrections) split(t *forest) { all.run(onForms, &editor{forest: t}) }

// apply takes the forest after its last pass, and returns its markers as the corrections want them, by key.
func (all corrections) apply(t *forest, known []*works.Work) []*draft {
	e := &editor{forest: t, drafts: t.drafts(), works: known, merged: map[*form]string{}}
	all.run(onTrees, e)
	if len(e.merged) > 0 {
		e.drafts = t.drafts()
	}
	for _, d := range e.drafts {
		if name := e.merged[d.form]; name != "" {
			e.giveName(d, name)
		}
	}
	all.run(onMarkers, e)
	return slices.DeleteFunc(e.drafts, func(d *draft) bool { return d.ignored })
}

// split keeps a spelling out of every family.
func (e *editor) split(c *correction) {
	found := false
	for kind := range marker.Kind(marker.Kinds) {
		if f := e.forest.find(kind, names.Key(kind, c.name)); f != nil && c.allows(kind) {
			f.alone = true
			found = true
		}
	}
	if !found {
		c.problem = fmt.Sprintf("no paper spells %q", c.name)
	}
}

// merge joins two markers, even if they were split off. The result goes by the target's name.
func (e *editor) merge(c *correction) {
	from, into := e.marker(c, c.name), e.marker(c, c.target)
	if from == nil || into == nil {
		return
	}
	from.form.root().alone = false
	into.form.root().alone = false
	from.form.joinTo(into.form)
	e.merged[into.form] = into.Name
}

func (e *editor) rename(c *correction) {
	if d := e.marker(c, c.name); d != nil && !e.giveName(d, c.target) {
		c.problem = fmt.Sprintf("another %s is called %q; merge them instead", d.Kind, c.target)
	}
}

func (e *editor) ignore(c *correction) {
	if d := e.marker(c, c.name); d != nil {
		d.ignored = true
	}
}

func (e *editor) pin(c *correction) {
	if d := e.marker(c, c.name); d != nil {
		d.pin(e.work(c))
	}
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

func (c *correction) allows(kind marker.Kind) bool { return c.kind == "" || c.kind == kind.String() }

// shownName outweighs any number of papers that spell a marker so.
const shownName = math.MaxInt32 / 2

// marker finds the marker of a name as it is shown or else, the most used, by any spelling.
func (e *editor) marker(c *correction, name string) *draft {
	var found *draft
	key, best := names.Fold(name), 0
	for _, d := range e.drafts {
		score := 0
		if at := slices.Index(d.Lookup, key); at >= 0 {
			score = d.Spelled[at]
		}
		mayBeShown := score > 0 || strings.HasSuffix(d.Key, key) // spares folding every name
		if mayBeShown && names.Fold(d.Name) == key {
			score += shownName
		}
		if score == 0 && strings.HasSuffix(name, ")") && d.wasCalled(key) {
			score = 1
		}
		if score > best && c.allows(d.Kind) {
			found, best = d, score
		}
	}
	if found == nil {
		c.problem = fmt.Sprintf("no %s is called %q", cmp.Or(c.kind, "marker"), name)
	}
	return found
}

// work finds the one work that the target names, or returns nil.
func (e *editor) work(c *correction) *works.Work {
	var found []*works.Work
	key := works.TitleKey(c.target)
	for _, w := range e.works {
		if w.ID == c.target || w.ArXiv == c.target || strings.EqualFold(w.DOI, c.target) || works.TitleKey(w.Title) == key {
			found = append(found, w)
		}
	}
	switch len(found) {
	case 0:
		c.problem = fmt.Sprintf("no loaded or cited paper has the title, DOI, arXiv id or id %q", c.target)
		return nil
	case 1:
		return found[0]
	}
	c.problem = fmt.Sprintf("%d papers have this title; give an id instead, such as %s or %s", len(found), found[0].ID, found[1].ID)
	return nil
}
