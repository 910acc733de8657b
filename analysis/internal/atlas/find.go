package atlas

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/xrash/smetrics"

	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

var (
	// depth matches a network's number of layers, as in ResNet-200.
	depth = pattern.MustCompile(`(?i)^(.*net|vgg)[ -]?\d{2,4}$`)
	// network matches the word that some put after a long form and others leave out.
	network = pattern.MustCompile(`(?i) (neural )?net(work)?s?$`)
	// glossed matches "Long Form (SHORT)" and the reverse.
	glossed = pattern.MustCompile(`^(.+?) *\((.+)\)$`)
)

// Find returns the senses of a name, the likeliest first. A kind, if given, narrows them.
// Case, punctuation, plurals, sizes and words such as "dataset" do not matter, and the title of an origin finds it too.
func (a *Atlas) Find(name, kind string) []Sense {
	name = strings.TrimSpace(name)
	for _, text := range readings(name) {
		if senses := a.bySpelling(text, kind); len(senses) > 0 {
			return typedFirst(senses, text)
		}
	}
	senses := ofKind(a.senses(a.byTitle()[title.Key(name)]), kind)
	return senses[:min(1, len(senses))]
}

// typedShare is one in how many of the first sense's weight another must have, to come first for being written as it was typed.
// Without that, ADAM in capitals would find some rare method and not Adam.
const typedShare = 5

// deliberate matches capitals that nobody types by habit, as in FiD.
var deliberate = pattern.MustCompile(`\p{Ll}\p{Lu}`)

// typedFirst puts first the sense whose name has the very capitals that were typed, unless the first has them too.
func typedFirst(senses []Sense, typed string) []Sense {
	at := slices.IndexFunc(senses, func(s Sense) bool {
		return s.Name == typed || strings.HasPrefix(s.Name, typed+" (") || deliberate.MatchString(typed) && initials(s.Name) == typed
	})
	if at <= 0 || senses[at].Origin == nil || typed == strings.ToLower(typed) {
		return senses
	}
	otherCapitals := strings.EqualFold(senses[0].Name, typed)
	if !otherCapitals || !deliberate.MatchString(typed) && senses[at].Weight*typedShare < senses[0].Weight {
		return senses
	}
	return slices.Concat(senses[at:at+1], senses[:at], senses[at+1:])
}

// TypedApart reports whether a name's capitals tell two senses apart: it is typed as the first is written, and not as the second.
func TypedApart(typed string, sense, other Sense) bool {
	plain := func(s Sense) string {
		name, _, _ := strings.Cut(s.Name, " (")
		return name
	}
	return plain(sense) == typed && plain(other) != typed && strings.EqualFold(plain(other), typed) && typed != strings.ToLower(typed)
}

// initials keeps their case, so that "Fusion-in-Decoder" gives FiD.
func initials(name string) (letters string) {
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == ' ' || r == '-' }) {
		letters += string([]rune(word)[0])
	}
	return letters
}

// readings returns the names that a text may stand for, the most literal first.
func readings(name string) []string {
	all := []string{name}
	if len(name) > 2*names.MaxLength {
		return nil
	}
	if m := glossed.FindStringSubmatch(name); m != nil {
		all = append(all, m[1:]...)
		slices.SortStableFunc(all[1:], func(a, b string) int { return len(b) - len(a) }) // the long form has fewer senses
	}
	for bare := vocab.CutSizeWord(names.Trim(marker.Method, name)); bare != ""; bare = vocab.CutSizeWord(bare) {
		all = append(all, bare)
	}
	all = append(all, depth.ReplaceAllString(all[len(all)-1], "$1"))
	if short := network.ReplaceAllString(name, ""); strings.Contains(short, " ") || names.Coined(short) {
		all = append(all, short, short+" network")
	}
	return all
}

func (a *Atlas) bySpelling(text, kind string) []Sense {
	folded := names.Fold(text)
	for _, key := range []string{
		folded, names.Key(marker.Method, text), names.Key(marker.Dataset, text), names.Key(marker.Metric, text),
		strings.TrimSuffix(folded, "s"), folded + "s",
	} {
		if senses := ofKind(a.Spelled(key), kind); len(senses) > 0 {
			return senses
		}
	}
	return nil
}

func ofKind(senses []Sense, kind string) []Sense {
	return slices.DeleteFunc(senses, func(s Sense) bool { return kind != "" && s.Kind != kind })
}

// halfLife is the years after which a use counts half. Whoever asks today more likely means today's thing of that name.
const halfLife = 3.0

// recency is the weight of a use in some year. Only ratios matter.
func recency(year int) float64 {
	const someYear = 2020
	return math.Exp2(float64(cmp.Or(year, someYear)-someYear) / halfLife)
}

// Spelled returns the senses that papers write as a key: first those that are most often so written, and most recently.
func (a *Atlas) Spelled(key string) []Sense {
	senses := slices.DeleteFunc(a.senses(a.linesWith(key)), func(s Sense) bool { return !slices.Contains(s.Keys, key) })
	for i, s := range senses {
		senses[i].Weight = float64(s.writtenAs(key)) * recency(s.Year)
	}
	slices.SortStableFunc(senses, func(x, y Sense) int {
		return cmp.Or(cmp.Compare(y.Weight, x.Weight), y.Papers-x.Papers, y.Votes-x.Votes)
	})
	return senses
}

func (s Sense) writtenAs(key string) int { return s.Spelled[slices.Index(s.Keys, key)] }

const (
	maxSuggestions = 5
	maxEdits       = 2
	bytesPerEdit   = 4 // with more edits, a short name would match anything
)

// Suggest returns the most used names with an origin that are like a name, or begin with it.
func (a *Atlas) Suggest(name string) (suggestions []string) {
	folded := names.Fold(name)
	edits := min(maxEdits, len(folded)/bytesPerEdit)
	var senses []Sense
	for _, key := range slices.Sorted(maps.Keys(a.alike(folded, edits))) {
		senses = append(senses, a.Spelled(key)...)
	}
	slices.SortStableFunc(senses, func(x, y Sense) int { return y.Papers - x.Papers })
	for _, s := range senses {
		if s.Origin != nil && len(suggestions) < maxSuggestions && !slices.Contains(suggestions, s.Name) {
			suggestions = append(suggestions, s.Name)
		}
	}
	return suggestions
}

func (a *Atlas) alike(folded string, edits int) map[string]bool {
	keys := map[string]bool{}
	for key := range a.byKey() {
		near := edits > 0 && max(len(key)-len(folded), len(folded)-len(key)) <= edits &&
			(key[0] == folded[0] || key[len(key)-1] == folded[len(folded)-1])
		if near && smetrics.WagnerFischer(key, folded, 1, 1, 1) <= edits || edits > 0 && strings.HasPrefix(key, folded) {
			keys[key] = true
		}
	}
	return keys
}
