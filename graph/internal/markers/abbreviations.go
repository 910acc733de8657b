package markers

import (
	"cmp"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// longFormOf is a long form that some papers define a sense of an abbreviation as.
type longFormOf struct {
	short  *form
	long   string
	papers int
}

// definingShare is the fewest of a phrase's papers that must define an abbreviation that is not its initials.
// A paper or two may write "residual block (ResNet)"; the many that use the phrase do not mean that.
const definingShare = 0.1

// longFormPairs offers the form of each definition to the sense of the abbreviation that it defines.
func (t *forest) longFormPairs(try func(f, other *form) bool) {
	for _, d := range t.definitions {
		long := t.findLong(d.short.kind, d.long)
		if long == nil || d.papers == 1 && establishedApart(long, d.short.root()) {
			continue
		}
		coinedWord := !strings.Contains(d.long, " ") && names.Coined(d.long)
		meant := tally.AtLeast(d.papers, definingShare, long.papers) || coinedWord || initialsSpell(d.long, d.short.key)
		if meant && try(long, d.short.root()) && long.parent == nil && !long.alone {
			long.long = cmp.Or(long.long, d.long)
		}
	}
}

// establishedApart reports whether two widely used abbreviations are defined as different things. One paper's wording must not join them.
func establishedApart(a, b *form) bool {
	return a.kind == marker.Method && min(a.papers, b.papers) >= widelyUsed && a.long != "" && b.long != "" && !sameLong(a.long, b.long)
}

// findLong returns the root for a long form, in the singular or the plural, or nil.
func (t *forest) findLong(kind marker.Kind, long string) *form {
	key := names.Key(kind, long)
	found := cmp.Or(t.find(kind, key), t.find(kind, likeness.Singular(key)), t.find(kind, key+"s"))
	if found == nil && kind == marker.Metric {
		return t.find(kind, names.Fold(knownFamily(long, true)))
	}
	return found
}

func initialsSpell(long, key string) bool {
	return likeness.Singular(names.Initials(long)) == likeness.Singular(key)
}

const (
	// minInitials is the fewest letters of an abbreviation that is joined without a definition.
	minInitials = 3
	// manyInitials is the number of phrases' initials from which so few letters meet by chance.
	manyInitials = 300
)

// initials offers, among the forms that no definition holds, a phrase to the abbreviation that no other phrase has
// (the paper's appendix A, rule 4).
func (t *forest) initials(try func(f, other *form) bool) {
	phrases := map[formID][]*form{} // by their initials
	for _, f := range t.undefined {
		if id := (formID{f.kind, names.Initials(f.text)}); len(id.key) >= minInitials && strings.Contains(f.text, " ") {
			phrases[id] = append(phrases[id], f)
		}
	}
	for _, f := range t.undefined {
		if len(phrases[f.formID]) != 1 || f.text != strings.ToUpper(f.text) {
			continue
		}
		phrase := phrases[f.formID][0]
		noChance := len(f.key) > minInitials || len(phrases) < manyInitials
		bothCited := len(f.votes) > 0 && len(phrase.votes) > 0
		if f.citedAlike(phrase) || noChance && !bothCited {
			try(phrase, f)
		}
	}
}

func oneIsGeneral(a, b *form) bool { return a.isGeneral() != b.isGeneral() }

// fillers are the words that papers put into a long form or leave out of it at will.
var fillers = token.Set("network networks net nets neural model models based of for and the with from in to on a " +
	"method algorithm dataset module layer")

const (
	// stemLetters is how much of a word is compared, so that endings do not count.
	stemLetters = 4
	// likeLong is how alike two long forms must be, to differ only by a misspelling or a space.
	likeLong = 0.85
)

// sameLong reports whether two long forms say the same, apart from endings and a word more or less.
func sameLong(a, b string) bool {
	stemsA, lettersA := contentOf(a)
	stemsB, lettersB := contentOf(b)
	if holdsAll(stemsA, stemsB) || holdsAll(stemsB, stemsA) || lettersA == lettersB || likeness.Dice(lettersA, lettersB) >= likeLong {
		return true
	}
	// A filler may be written as one with the word beside it.
	return len(stemsA) != len(stemsB) && names.Initials(a) == names.Initials(b) && likeness.Dice(names.Fold(a), names.Fold(b)) >= likeLong
}

// contentOf returns the stems of a long form's words, and all their letters, without the fillers.
func contentOf(long string) (stems []string, letters string) {
	for _, word := range names.Words(long) {
		if !fillers[word] {
			stems = append(stems, word[:min(stemLetters, len(word))])
			letters += word
		}
	}
	return stems, letters
}

// holdsAll reports whether the stems hold all of some others. A single one would be held by chance.
func holdsAll(stems, others []string) bool {
	return len(others) > 1 && len(likeness.Without(others, stems)) == 0
}
