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
	subject     string // what stands before the arrow, as the usage names it, if that is not NAME
	target      string // what follows the arrow, as the usage names it; empty for a verb that takes none
	targetIsNew bool   // it names nothing yet, so a comment that is taken for a part of it would go unnoticed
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
	{name: "merge", target: "OTHER", stage: onTrees, apply: (*editor).merge},
	{name: "split", stage: onForms, apply: (*editor).split},
	{name: "rename", target: "OTHER", targetIsNew: true, stage: onMarkers, apply: (*editor).rename},
	{name: "ignore", stage: onMarkers, apply: (*editor).ignore},
	{name: "origin", synonyms: []string{"pin"}, target: "PAPER", stage: onMarkers, apply: (*editor).pin},
	{name: "kind", target: "KIND", stage: onTrees, apply: (*editor).changeKind},
	{name: "general", stage: onMarkers, apply: (*editor).markGeneral},
	{name: "name", synonyms: []string{"specific"}, stage: onMarkers, apply: (*editor).markName},
	{name: "drop", target: "PAPER", stage: onTrees, apply: (*editor).drop},
	{name: "parent", target: "OLDER", stage: onMarkers, apply: (*editor).addParent},
	{name: "noparent", target: "OLDER", stage: onMarkers, apply: (*editor).denyParent},
	{name: "score", subject: scoreSubject, target: scoreTarget, stage: onMarkers, apply: (*editor).mendScore},
}

// editor is what corrections work on.
type editor struct {
	forest   *forest
	drafts   []*draft // by key; none at the stage onForms
	works    []*works.Work
	merged   map[*form]string // the names that markers were merged into
	kinds    []changedKind
	glossary *glossary // of the scores
	stale    bool      // the drafts no longer follow from the trees
}

func (all corrections) run(at stage, e *editor) {
	for i := range verbs {
		for _, c := range all {
			if c.verb == &verbs[i] && c.verb.stage == at && c.problem == "" && c.kind != paperKind {
				c.verb.apply(e, c)
			}
		}
	}
}

// split takes a forest in which nothing is joined yet, and marks the forms that are to stay apart.
func (all corrections) split(t *forest) { all.run(onForms, &editor{forest: t}) }

// apply takes the forest after its last pass, and returns its markers as the corrections want them, by key.
func (all corrections) apply(t *forest, known []*works.Work, g *glossary) []*draft {
	e := &editor{forest: t, drafts: t.drafts(), works: known, glossary: g, merged: map[*form]string{}}
	all.run(onTrees, e)
	if e.stale {
		e.drafts = t.drafts()
	}
	e.giveKinds()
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
	e.join(from, into)
}

func (e *editor) join(from, into *draft) {
	from.form.root().alone = false
	into.form.root().alone = false
	from.form.joinTo(into.form)
	e.merged[into.form] = into.Name
	e.stale = true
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

func (e *editor) markGeneral(c *correction) {
	if d := e.marker(c, c.name); d != nil {
		d.General = true
	}
}

func (e *editor) markName(c *correction) {
	if d := e.marker(c, c.name); d != nil {
		d.General = false
	}
}

func (e *editor) pin(c *correction) {
	if d := e.marker(c, c.name); d != nil {
		d.pin(e.work(c, c.target))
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

// work finds the one work that has a name, or returns nil.
func (e *editor) work(c *correction, name string) *works.Work {
	w, err := works.Find(e.works, name)
	if err != nil {
		c.problem = err.Error()
	}
	return w
}
