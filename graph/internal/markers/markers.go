// Package markers decides which spellings are one marker, and which works may have introduced it.
//
// A Collector takes a summary of each file's mentions (summary.go). Link counts the spellings into forms (forms.go), joins
// and parts the forms by the rules in rules.go, makes a marker of each tree of forms (draft.go), applies the user's
// corrections (edit.go), and says what each work does with the markers (naming.go).
//
// It knows no database, and its result depends on the set of files alone.
package markers

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
)

// Marker is one method, dataset, metric or task.
// A large corpus has millions, so the fields are ordered to leave no gaps.
type Marker struct {
	Key, Name   string
	Type        string        // of a method: one of marker.Types
	Aliases     []string      // its spellings, the most used first
	Lookup      []string      // their keys
	Spelled     []int         // how many papers spell each key
	Papers      int           // that use it
	Compared    int           // of those, the ones that compare with it
	Years       []YearCount   // of those that have one, in order
	Voters      []*works.Work // some papers that vote for each candidate, so that their sentences are found quickly
	Origin      *works.Work   // of a method: the likeliest, or nil. The analysis says how sure it is.
	OriginVotes int           // how many papers cite that work for it
	PartOf      *Marker       // of a task: the broader one, or nil
	Ballot      int64         // for package edges to set; 0 if no work is a candidate
	Sources     int64         // likewise for package edges to set
	edits       *Edits        // nil for most
	Kind        marker.Kind
	General     bool // a class or a description, and not a name
	NoOrigin    bool // a correction says that it has none
}

// Edits is what corrections leave on a marker.
type Edits struct {
	FormerName string   // before it was renamed, or ""
	NoArrows   []string // of a method: the keys of those that it may have no roadmap's arrow with
}

// Edits returns them.
func (m *Marker) Edits() Edits { return *cmp.Or(m.edits, &Edits{}) }

func (m *Marker) edit() *Edits {
	m.edits = cmp.Or(m.edits, &Edits{})
	return m.edits
}

// PapersName returns the name that the papers give it. Types, lineages and clusters go by that, so a rename changes none of them.
func (m *Marker) PapersName() string { return cmp.Or(m.Edits().FormerName, m.Name) }

// YearCount is how many papers of a year use a marker.
type YearCount struct{ Year, Papers int32 }

// Result is the markers of a corpus.
type Result struct {
	Markers []*Marker               // by key, and then the tasks that Task has added
	Namings map[*works.Work]*Naming // for each loaded work, and each cited one that may have introduced a marker
	Parents []Parentage             // by corrections

	tasks   map[string]*Marker // by the key of each spelling; nil for one that is ignored
	metrics map[string]*Marker // likewise, once InPaper has needed them
}

// stepsForDrafts is about how many steps take as long as making the drafts does, or the namings.
const stepsForDrafts = 7

// Link makes the markers, and empties the collector. The catalog of its files must have been resolved into these works.
// It lets go of each table as soon as it can, since their sum bounds the size of a corpus.
func (c *Collector) Link(all []*works.Work, fixes corrections.File) Result {
	papers := slices.DeleteFunc(c.papers, func(p *paper) bool { return !p.file.InUse() })
	progress, types := c.Progress, c.types
	*c = Collector{}
	slices.SortFunc(papers, func(a, b *paper) int { return works.ByID(a.work(), b.work()) })
	for _, p := range papers {
		p.settleVotes()
	}

	t := newForest(papers)
	fixes.Apply(t.keepApart, corrections.Split)
	rules := t.steps()
	steps := len(rules) + 2*stepsForDrafts
	for i, step := range rules {
		step()
		progress(i+1, steps)
	}
	t.keepOnlyRoots()
	works.ForgetSurnames(all)

	e := editor{forest: t, works: all}
	e.apply(fixes)
	t.ranked = nil
	progress(steps-stepsForDrafts, steps)
	result := Result{Parents: e.parents, tasks: tasksByKey(e.drafts)}
	drafts := slices.DeleteFunc(e.drafts, func(d *draft) bool { return d.ignored })
	for _, d := range drafts {
		result.Markers = append(result.Markers, d.Marker)
		d.noteOrigin()
		if d.Kind == marker.Method {
			d.Type = types.Type(d.PapersName(), d.Lookup, d.Spelled)
		}
	}
	result.Namings = namings(papers, drafts)
	result.addTaskTree()
	progress(steps, steps)
	return result
}

func byKey(a, b *draft) int { return cmp.Compare(a.Key, b.Key) }
