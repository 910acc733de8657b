package markers

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

const (
	// maxAliases bounds the spellings that are stored. All their keys are, so each can still be looked up.
	maxAliases = 40
	// bareNameShare is the fewest papers, relative to the most used spelling's, that let a family go by its bare name or its singular.
	bareNameShare = 0.25
	// bareMetricShare takes its place for a metric with a cut-off, whose bare name is often a mere word, as "pass" is.
	bareMetricShare = 0.75
)

// spell gives the marker its name, its aliases and their keys.
func (m *Marker) spell(f *form, usages []usage) {
	texts, keys := spellingsOf(usages)
	usual := keys[0]
	share := bareNameShare
	if atCutOff.MatchString(usualText(texts, usual.Value)) {
		share = bareMetricShare
	}
	putBareNameFirst(keys, share, m.Kind, usualText(texts, usual.Value))
	putWholeNameFirst(keys, texts)
	m.Name = usualText(texts, keys[0].Value)
	if better := cmp.Or(m.usualTaskName(f), m.familyName(keys), m.asDefined(f.long)); better != "" && !f.alone {
		key := names.Fold(better)
		m.Name = cmp.Or(m.usualTaskName(f), usualText(texts, key), better)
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

// spellingsOf counts the papers of each text and each key. The most used come first, but a short form does not lead the keys.
func spellingsOf(usages []usage) (texts, keys tally.Of[string]) {
	cutShort := map[string]bool{} // by key
	for _, r := range usages {
		for i, u := range r.uses {
			texts.Add(u.spelling.text, 1)
			if u.spelling.cutShort {
				cutShort[u.spelling.key] = true
			}
			if !slices.ContainsFunc(r.uses[:i], func(earlier *use) bool { return earlier.spelling.key == u.spelling.key }) {
				keys.Add(u.spelling.key, 1)
			}
		}
	}
	tally.Sort(texts)
	tally.Sort(keys)
	if at := slices.IndexFunc(keys, func(key tally.Count[string]) bool { return !cutShort[key.Value] }); at > 0 {
		keys[0], keys[at] = keys[at], keys[0]
	}
	return texts, keys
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

func putBareNameFirst(sorted tally.Of[string], share float64, kind marker.Kind, text string) {
	usual := sorted[0]
	var bare []string
	if kind == marker.Method || text == strings.ToLower(text) { // the plural belongs to names such as WebQuestions and FLOPs
		bare = append(bare, likeness.Singular(usual.Value))
	}
	if kind == marker.Metric {
		bare = append(bare, names.Fold(cutOff.ReplaceAllString(text, "")))
	}
	if kind != marker.Dataset { // the number in UCF101 is no size
		bare = append(bare, strings.TrimRight(usual.Value, "0123456789"))
	}
	at := slices.IndexFunc(sorted, func(key tally.Count[string]) bool { return key != usual && slices.Contains(bare, key.Value) })
	if at > 0 && tally.AtLeast(sorted[at].N, share, usual.N) {
		sorted[0], sorted[at] = sorted[at], sorted[0]
	}
}

// wholeNameShare is the fewest papers, relative to those that leave a name's last words out, that let it go by all its words.
const wholeNameShare = 0.2

// leftOut matches the last words that papers often leave out: "error [rate]", "Pearson [correlation]", "KL [divergence]".
var leftOut = pattern.MustCompile(`^(rate|correlation|distance|divergence)`)

func putWholeNameFirst(sorted, texts tally.Of[string]) {
	usual := sorted[0]
	at := slices.IndexFunc(sorted, func(key tally.Count[string]) bool {
		rest, extends := strings.CutPrefix(key.Value, likeness.Singular(usual.Value))
		return extends && leftOut.MatchString(rest) && strings.Contains(usualText(texts, key.Value), " ")
	})
	if at > 0 && tally.AtLeast(sorted[at].N, wholeNameShare, usual.N) {
		sorted[0], sorted[at] = sorted[at], sorted[0]
	}
}

// asDefined returns a long form of which the marker's name is a trimmed rest, as "mean opinion" is of "mean opinion score", or "".
func (m *Marker) asDefined(long string) string {
	key, whole := names.Fold(m.Name), names.Fold(long)
	if strings.Contains(m.Name, " ") && whole != key && strings.HasPrefix(whole, key) && names.Key(m.Kind, long) == key {
		return long
	}
	return ""
}

var atCutOff = pattern.MustCompile(`^(\pL+) ?@ ?\d+$`)

// familyName returns a name for all members where the marker's is that of only one: Llama-2 for Llama-2-7B and Llama-2-13B,
// and pass@k for pass@1 and pass@5. Otherwise it returns "".
func (m *Marker) familyName(keys tally.Of[string]) string {
	switch {
	case len(keys) == 1:
		return ""
	case m.Kind == marker.Metric:
		if stem := atCutOff.FirstGroup(m.Name); len(stem) > 1 {
			return stem + "@k"
		}
	case m.Kind == marker.Method:
		family := cmp.Or(vocab.WithoutCheckpoint(m.Name), vocab.WithoutSize(m.Name))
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
