package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Snapshot is what the next run is compared with. It is stored as JSON.
type Snapshot struct {
	Papers  []Paper  `json:"papers"`
	Markers []Marker `json:"markers"`
	Leaders []Score  `json:"leaders"`
}

// Paper is a loaded paper. Its id may change as others cite it, and its files as it is revised, so either finds it again.
type Paper struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Hashes  []string `json:"hashes"`
	Version int      `json:"version,omitempty"` // on arXiv

	Dated      bool   `json:"-"` // it was loaded by a release that notes when
	ArXiv, DOI string `json:"-"`
}

// Marker is one that is effective, or has a clear origin.
type Marker struct {
	Key         string `json:"key"`
	Kind        string `json:"kind"`
	Name        string `json:"name"`
	Effective   bool   `json:"effective,omitempty"`
	Origin      string `json:"origin,omitempty"` // its id
	OriginTitle string `json:"title,omitempty"`

	Papers int `json:"-"`
}

// Comparison sets the graph beside what it was.
type Comparison struct {
	Before, Now Snapshot
	old         map[string]Paper // by id, and by each hash
}

// Compare takes a nil snapshot before the first analysis.
// What an older release has loaded without one is the starting point, and no news.
func Compare(before *Snapshot, now Snapshot) *Comparison {
	c := &Comparison{Now: now, old: map[string]Paper{}}
	if before != nil {
		c.Before = *before
	} else if undated := slices.DeleteFunc(slices.Clone(now.Papers), func(p Paper) bool { return p.Dated }); len(undated) > 0 {
		c.Before = Snapshot{Papers: undated, Markers: now.Markers}
	}
	for _, p := range c.Before.Papers {
		for _, name := range p.names() {
			c.old[name] = p
		}
	}
	return c
}

func (p Paper) names() []string { return append([]string{p.ID}, p.Hashes...) }

func (c *Comparison) former(p Paper) (Paper, bool) {
	for _, name := range p.names() {
		if old, found := c.old[name]; found {
			return old, true
		}
	}
	return Paper{}, false
}

// Fresh returns the ids of the papers that are new, or have a new version. Only they can set a record.
func (c *Comparison) Fresh() (ids []string) {
	for _, p := range c.Now.Papers {
		if old, found := c.former(p); !found || p.revises(old) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (p Paper) revises(old Paper) bool { return old.Version > 0 && p.Version > old.Version }

// Papers returns the papers that have come, been revised or gone. It takes the names that each fresh paper proposes, by its id.
func (c *Comparison) Papers(proposes map[string][]string) (changes []Change) {
	const mostProposed = 4 // a paper that seems to propose more has named its parts
	kept := map[string]bool{}
	for _, p := range c.Now.Papers {
		change := Change{Kind: PaperKind, Name: p.Title, Paper: p.Title, PaperID: p.ID, Link: bib.Entry{ArXiv: p.ArXiv, DOI: p.DOI}.Link()}
		switch old, found := c.former(p); {
		case !found:
			change.Event, change.After = NewPaper, table.FirstOf(proposes[p.ID], mostProposed)
		case p.revises(old):
			change.Event, change.Before, change.After = NewVersion, fmt.Sprint("v", old.Version), fmt.Sprint("v", p.Version)
		}
		if change.Event != "" {
			changes = append(changes, change)
		}
		for _, name := range p.names() {
			kept[name] = true
		}
	}
	for _, p := range c.Before.Papers {
		if !slices.ContainsFunc(p.names(), func(name string) bool { return kept[name] }) {
			changes = append(changes, Change{
				Kind: PaperKind, Event: RemovedPaper, Name: p.Title, Paper: p.Title, Before: "loaded", After: "removed",
			})
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return strings.Compare(a.Name, b.Name) })
	return changes
}

// names finds a marker again, since joining spellings may change its key, and a correction its name.
func (m Marker) names() []string { return []string{m.Key, m.Kind + " " + m.Name} }

// Markers returns the origins that have changed or are lost, and the names that have become effective, the most used first.
// Remaining has the keys of markers that still exist but are in no snapshot. One that is gone altogether has lost no origin.
func (c *Comparison) Markers(remaining map[string]bool) (changes []Change) {
	old := map[string]Marker{}
	for _, m := range c.Before.Markers {
		for _, name := range m.names() {
			old[name] = m
		}
	}
	now := slices.Clone(c.Now.Markers)
	for _, m := range c.Before.Markers {
		if remaining[m.Key] {
			now = append(now, Marker{Key: m.Key, Kind: m.Kind, Name: m.Name})
		}
	}
	slices.SortFunc(now, func(a, b Marker) int { return cmp.Or(b.Papers-a.Papers, strings.Compare(a.Key, b.Key)) })
	for _, m := range now {
		was := cmp.Or(old[m.names()[0]], old[m.names()[1]])
		change := Change{Name: m.Name, Marker: m.Kind, Paper: m.OriginTitle}
		if was.Origin != "" && was.Origin != m.Origin && title.Key(was.OriginTitle) != title.Key(m.OriginTitle) {
			origin := change
			origin.Kind, origin.Event, origin.Before, origin.After = OriginKind, ChangedOrigin, was.OriginTitle, m.OriginTitle
			if m.Origin == "" {
				origin.Event = LostOrigin
			}
			changes = append(changes, origin)
		}
		if m.Effective && !was.Effective {
			change.Kind, change.Event, change.After = MarkerKind, NewName, table.Count(m.Papers, "paper")
			changes = append(changes, change)
		}
	}
	return changes
}

// Dropped returns the keys of the markers that had an origin, and are in the snapshot no more.
func (c *Comparison) Dropped() (keys []string) {
	listed := map[string]bool{}
	for _, m := range c.Now.Markers {
		listed[m.Key] = true
	}
	for _, m := range c.Before.Markers {
		if m.Origin != "" && !listed[m.Key] {
			keys = append(keys, m.Key)
		}
	}
	return keys
}
