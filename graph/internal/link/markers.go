package link

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Marker is one method, dataset, metric or task.
type Marker struct {
	Key, Name     string
	Kind          marker.Kind
	Aliases       []string // its spellings, the most used first
	Lookup        []string // their keys
	Spelled       []int    // how many papers spell each key
	Papers        int      // that use it
	Compared      int      // of those, the ones that compare with it
	Years, ByYear []int    // in which years, and how many in each
	Early         int      // the year by which a fifth of them had appeared, or 0

	form       *form
	voters     []*Work     // up to votersKept for each work that has votes
	candidates *candidates // nil for most
}

// candidates are the works that a marker may come from.
type candidates struct {
	voted, claimers []*Work // the most voted first
	topVotes        int
	pinned          *Work
}

const votersKept = 30

// Voters returns the ids of some papers that vote for each candidate, so that their sentences are found without reading all its citations.
func (m *Marker) Voters() (ids []string) {
	for _, w := range m.voters {
		ids = append(ids, w.ID)
	}
	return ids
}

func (m *Marker) pin(w *Work) {
	m.candidates = cmp.Or(m.candidates, &candidates{})
	m.candidates.pinned = w
}

// proposal is the evidence, besides votes, that a work introduced a marker.
type proposal struct {
	key           string // the marker's
	title         int    // 1 if its title holds the name, 2 if it opens with it
	claim, pinned bool
}

// markers makes a marker of each tree of forms.
func (l *Linker) markers() []*Marker {
	var all []*Marker
	for f, readings := range l.readings(l.roots()) {
		f.marker = newMarker(f, readings)
		all = append(all, f.marker)
	}
	slices.SortFunc(all, func(a, b *Marker) int {
		return cmp.Or(b.Spelled[0]-a.Spelled[0], b.Papers-a.Papers, int(a.form.rank-b.form.rank))
	})
	taken := make(map[string]struct{}, len(all))
	keyOf := func(m *Marker, folded string) string { return m.Kind.String() + ":" + folded }
	isTaken := func(m *Marker, folded string) bool {
		_, found := taken[keyOf(m, folded)]
		return found
	}
	for _, m := range all {
		if isTaken(m, m.Lookup[0]) {
			m.Name += " (" + m.distinction() + ")"
		}
		name := m.Name
		for n := 2; isTaken(m, names.Fold(m.Name)); n++ {
			m.Name = fmt.Sprintf("%s #%d", name, n)
		}
		m.Key = keyOf(m, names.Fold(m.Name))
		taken[m.Key] = struct{}{}
	}
	slices.SortFunc(all, func(a, b *Marker) int { return cmp.Compare(a.Key, b.Key) })
	return all
}

// distinction tells a lesser homonym from the greater: by its origin's author and year, or its long form.
func (m *Marker) distinction() string {
	var w *Work
	if c := m.candidates; c != nil && len(c.claimers) > 0 && c.topVotes < 2 {
		w = c.claimers[0]
	} else if c != nil {
		w = c.voted[0]
	}
	if w == nil || len(w.Authors) == 0 {
		return cmp.Or(m.form.long, "other")
	}
	author := w.Authors[0][strings.LastIndexByte(w.Authors[0], ' ')+1:]
	if w.Year == 0 {
		return author
	}
	return fmt.Sprint(author, " ", w.Year)
}

const maxAliases = 40

var aboutData = regexp.MustCompile(`(?i): (an?|the) [^:]*\b(data ?set|corpus|database|benchmark)\b`)

func newMarker(f *form, readings []reading) *Marker {
	m := &Marker{form: f}
	var texts, keys tally[string]
	var years []int
	var claimers []*Work
	cast := votes{}
	var kinds tally[marker.Kind]
	for _, r := range readings {
		used, compared := false, false
		for i, u := range r.uses {
			texts.add(u.spelling.text, 1)
			compared = compared || u.compared
			if kinds.add(u.spelling.kind, 1); u.typed { // a paper that says "the X dataset" knows better than the tagger
				kinds.add(marker.Dataset, 2)
			}
			if used = used || u.used(); !slices.ContainsFunc(r.uses[:i], func(o *use) bool { return o.spelling.key == u.spelling.key }) {
				keys.add(u.spelling.key, 1)
			}
		}
		if w := r.paper.work(); used {
			m.Compared += number(compared)
			if m.Papers++; w.Year != 0 {
				years = append(years, w.Year)
			}
		}
		if r.claimed && len(r.voted) == 0 {
			claimers = append(claimers, r.paper.work())
		}
		for _, w := range r.voted {
			cast[w]++
		}
		if slices.ContainsFunc(r.voted, func(w *Work) bool { return cast[w] <= votersKept }) {
			m.voters = append(m.voters, r.paper.work())
		}
	}
	if len(cast)+len(claimers) > 0 {
		m.candidates = &candidates{voted: cast.ranked(), claimers: claimers, topVotes: cast[cast.top()]}
	}
	if slices.Sort(years); len(years) > 0 {
		m.Early = years[max((len(years)-1)/5, min(1, len(years)/4))] // among four or five, one may be a stray
	}
	for i, year := range years {
		if i == 0 || year != years[i-1] {
			m.Years, m.ByYear = append(m.Years, year), append(m.ByYear, 0)
		}
		m.ByYear[len(m.ByYear)-1]++
	}
	if w := cast.top(); w != nil && w.head == singular(f.key) && aboutData.MatchString(w.Title) {
		kinds.add(marker.Dataset, (len(readings)+1)/2)
	}
	m.Kind, keys = kinds.top(), keys.sorted()
	// A family goes by its bare name, or in the singular, where that is in fair use.
	bare := []string{singular(keys[0].value), strings.TrimRight(keys[0].value, "0123456789")}
	if at := slices.IndexFunc(keys, func(k counted[string]) bool { return k != keys[0] && slices.Contains(bare, k.value) }); at > 0 && 4*keys[at].n >= keys[0].n {
		keys[0], keys[at] = keys[at], keys[0]
	}
	for _, k := range keys {
		m.Lookup, m.Spelled = append(m.Lookup, k.value), append(m.Spelled, k.n)
	}
	for _, t := range texts.sorted() {
		if len(m.Aliases) < maxAliases {
			m.Aliases = append(m.Aliases, t.value)
		}
		if m.Name == "" && names.Fold(t.value) == m.Lookup[0] {
			m.Name = t.value
		}
	}
	if f.long != "" {
		m.alsoKnownAs(f.long)
	}
	if !strings.Contains(f.key, "~") && !slices.Contains(m.Lookup, f.key) {
		m.Lookup, m.Spelled = append(m.Lookup, f.key), append(m.Spelled, 1)
	}
	return m
}

func (m *Marker) alsoKnownAs(name string) {
	if key := names.Fold(name); !slices.Contains(m.Lookup, key) {
		m.Aliases, m.Lookup, m.Spelled = append(m.Aliases, name), append(m.Lookup, key), append(m.Spelled, 1)
	}
}

// findProposers notes on each candidate for the origin what speaks for it besides votes.
func (m *Marker) findProposers() {
	c := m.candidates
	if c == nil {
		return
	}
	works := slices.Concat(c.voted, c.claimers)
	if c.pinned != nil {
		works = append(works, c.pinned)
	}
	for _, w := range works {
		p := proposal{key: m.Key, claim: slices.Contains(c.claimers, w), pinned: w == c.pinned}
		for i, key := range m.Lookup[:min(len(m.Lookup), 4)] {
			if w.head == singular(key) {
				p.title = 2
			} else if p.title == 0 && 10*m.Spelled[i] >= m.Spelled[0] && w.names(key) {
				p.title = 1
			}
		}
		if n := len(w.proposals); (p.title > 0 || p.claim || p.pinned) && (n == 0 || w.proposals[n-1].key != m.Key) {
			w.proposals = append(w.proposals, p)
		}
	}
}
