package link

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/label"
	"github.com/markergraph/markergraph/internal/names"
)

// Marker is one method, dataset, metric or task.
type Marker struct {
	Key, Name     string
	Kind          label.Kind
	Aliases       []string // its spellings, the most used first
	Lookup        []string // their keys
	Spelled       []int    // how many papers spell each key
	Papers        int      // that use it
	Years, ByYear []int    // in which years, and how many in each
	Early         int      // the year by which a fifth of them had appeared, or 0

	form     *form
	votes    votes
	claimers []*Work
	pinned   *Work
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
	taken := make(map[formID]bool, len(all))
	for _, m := range all {
		key := m.Lookup[0]
		if taken[formID{m.Kind, key}] {
			m.Name += " (" + m.distinction() + ")"
		}
		name := m.Name
		for n := 2; taken[formID{m.Kind, names.Fold(m.Name)}]; n++ {
			m.Name = fmt.Sprintf("%s #%d", name, n)
		}
		m.Key = m.Kind.String() + ":" + names.Fold(m.Name)
		taken[formID{m.Kind, m.Key[len(m.Kind.String())+1:]}] = true
	}
	slices.SortFunc(all, func(a, b *Marker) int { return cmp.Compare(a.Key, b.Key) })
	return all
}

// distinction tells a lesser homonym from the greater: by its origin's author and year, or its long form.
func (m *Marker) distinction() string {
	w := m.votes.top()
	if len(m.claimers) > 0 && m.votes[w] < 2 {
		w = m.claimers[0]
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
	var kinds tally[label.Kind]
	for _, r := range readings {
		used := false
		for i, u := range r.uses {
			texts.add(u.spelling.text, 1)
			if kinds.add(u.spelling.kind, 1); u.typed { // a paper that says "the X dataset" knows better than the tagger
				kinds.add(label.Dataset, 2)
			}
			if used = used || u.used(); !slices.ContainsFunc(r.uses[:i], func(o *use) bool { return o.spelling.key == u.spelling.key }) {
				keys.add(u.spelling.key, 1)
			}
		}
		if w := r.paper.work(); used {
			if m.Papers++; w.Year != 0 {
				years = append(years, w.Year)
			}
		}
		if r.claimed && len(r.voted) == 0 {
			m.claimers = append(m.claimers, r.paper.work())
		}
		for _, w := range r.voted {
			if m.votes == nil {
				m.votes = votes{}
			}
			m.votes[w]++
		}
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
	if w := m.votes.top(); w != nil && w.head == singular(f.key) && aboutData.MatchString(w.Title) {
		kinds.add(label.Dataset, (len(readings)+1)/2)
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
	candidates := append(m.votes.ranked(), m.claimers...)
	if m.pinned != nil {
		candidates = append(candidates, m.pinned)
	}
	for _, w := range candidates {
		p := proposal{key: m.Key, claim: slices.Contains(m.claimers, w), pinned: w == m.pinned}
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
