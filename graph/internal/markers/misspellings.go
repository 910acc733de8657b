package markers

import (
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	// minMisspelled is the fewest letters of a misspelling. Shorter names that differ by a letter are mostly two names.
	minMisspelled = 8
	// rightSpellingLead is how many times as many papers spell a name right.
	rightSpellingLead = 3
)

// misspellings offers each root to the much more used one that it differs from by a slip of the hand inside the word:
// a letter that is left out, doubled, or swapped with the next. A replaced letter often makes another name, and is no slip.
// The kinds may differ, since the tagger does not know a misspelt name.
func (t *forest) misspellings(try func(f, other *form) bool) {
	meant := t.meantBySlips()
	for _, f := range t.roots() {
		if right := meant[f.key]; right != nil && f.papers*rightSpellingLead <= right.papers {
			try(f, right.root())
		}
	}
}

// meantBySlips returns, by the key of each slip that some paper makes, the most used name that it may be a slip for.
func (t *forest) meantBySlips() map[string]*form {
	meant, spelled := map[string]*form{}, map[string]bool{}
	var usual []*form
	for _, byKey := range t.forms {
		for key, f := range byKey {
			if spelled[key] = true; f.root().papers >= rightSpellingLead && !f.isLesserSense() {
				usual = append(usual, f)
			}
		}
	}
	for _, f := range usual {
		for _, slip := range slipsOf(f.key) {
			if rival := meant[slip]; spelled[slip] && (rival == nil || moreUsed(f.root(), rival) < 0) {
				meant[slip] = f.root()
			}
		}
	}
	return meant
}

func slipsOf(key string) (slips []string) {
	isLetter := func(i int) bool { return 'a' <= key[i] && key[i] <= 'z' }
	for i := 2; i < len(key)-2 && len(key) >= minMisspelled; i++ { // names play on their first and last letters
		if !isLetter(i-1) || !isLetter(i) || !isLetter(i+1) {
			continue
		}
		slips = append(slips, key[:i+1]+key[i:], key[:i]+key[i+1:i+2]+key[i:i+1]+key[i+2:])
		if len(key) > minMisspelled {
			slips = append(slips, key[:i]+key[i+1:])
		}
	}
	return slips
}

// isMeantSo objects to a spelling that a paper coins, or cites another work for.
func isMeantSo(f, other *form) bool { return f.claimed || citedApart(f, other) }

var gluedWord = pattern.MustCompile(`^(?:and|or|the|with|of|on|in|for|from)(\p{Lu}.+)$`)

// withoutGluedWord returns "SVHN" for "andSVHN", where a PDF has lost a space, and "" for other names.
func withoutGluedWord(name string) string {
	if parts := gluedWord.FindStringSubmatch(name); parts != nil {
		return parts[1]
	}
	return ""
}

// scraps offers each root that opens with a glued word to the name after it.
func (t *forest) scraps(try func(f, other *form) bool) {
	for kind := range marker.Kind(marker.Kinds) {
		t.members(kind, withoutGluedWord)(try)
	}
}
