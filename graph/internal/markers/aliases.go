package markers

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// maxAliases bounds the spellings that are stored. All their keys are, so each can still be looked up.
	maxAliases = 40
	// bareNameShare is the fewest papers, relative to the most used spelling's, that let a family go by its bare name or its singular.
	bareNameShare = 0.25
)

// spell gives the marker its name, its aliases and their keys.
func (m *Marker) spell(f *form, readings []reading) {
	var texts, keys tally.Of[string]
	for _, r := range readings {
		for i, u := range r.uses {
			texts.Add(u.spelling.text, 1)
			if !slices.ContainsFunc(r.uses[:i], func(earlier *use) bool { return earlier.spelling.key == u.spelling.key }) {
				keys.Add(u.spelling.key, 1)
			}
		}
	}
	tally.Sort(texts)
	tally.Sort(keys)
	usual := keys[0]
	putBareNameFirst(keys)
	m.Name = usualText(texts, keys[0].Value)
	if family := m.familyName(keys); family != "" && !f.alone {
		key := names.Fold(family)
		m.Name = cmp.Or(usualText(texts, key), family)
		keys = slices.DeleteFunc(keys, func(other tally.Count[string]) bool { return other.Value == key })
		m.addKey(key, usual.N)
	}
	for _, key := range keys {
		m.addKey(key.Value, key.N)
	}
	for _, text := range texts[:min(len(texts), maxAliases)] {
		m.Aliases = append(m.Aliases, text.Value)
	}
}

// usualText returns the first of some texts that has a key, or "".
func usualText(sorted tally.Of[string], key string) string {
	for _, text := range sorted {
		if names.Fold(text.Value) == key {
			return text.Value
		}
	}
	return ""
}

func putBareNameFirst(sorted tally.Of[string]) {
	usual := sorted[0]
	bare := []string{likeness.Singular(usual.Value), strings.TrimRight(usual.Value, "0123456789")}
	at := slices.IndexFunc(sorted, func(key tally.Count[string]) bool { return key != usual && slices.Contains(bare, key.Value) })
	if at > 0 && tally.AtLeast(sorted[at].N, bareNameShare, usual.N) {
		sorted[0], sorted[at] = sorted[at], sorted[0]
	}
}

var atCutOff = regexp.MustCompile(`^(\pL+) ?@ ?\d+$`)

// familyName returns a name for all members where the marker's is that of only one: Llama-2 for Llama-2-7B and Llama-2-13B,
// and pass@k for pass@1 and pass@5. Otherwise it returns "".
func (m *Marker) familyName(keys tally.Of[string]) string {
	switch {
	case len(keys) == 1:
		return ""
	case m.Kind == marker.Metric:
		if stem := firstGroup(atCutOff, m.Name); len(stem) > 1 {
			return stem + "@k"
		}
	case m.Kind == marker.Method:
		family := cmp.Or(modelOf(m.Name), firstGroup(sized, m.Name))
		key, own := names.Fold(family), names.Fold(m.Name)
		sibling := func(other tally.Count[string]) bool {
			return strings.HasPrefix(other.Value, key) && !strings.HasPrefix(other.Value, own)
		}
		if len(key) >= minUnusedFamily && slices.ContainsFunc(keys, sibling) {
			return family
		}
	}
	return ""
}

func (m *Marker) addKey(key string, papers int) {
	m.Lookup = append(m.Lookup, key)
	m.Spelled = append(m.Spelled, papers)
}

func (m *Marker) alsoKnownAs(name string) {
	if key := names.Fold(name); !slices.Contains(m.Lookup, key) {
		m.Aliases = append(m.Aliases, name)
		m.addKey(key, 1)
	}
}
