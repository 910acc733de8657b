package results

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
)

var (
	splitName = regexp.MustCompile(`(?i)\b(test-dev|test-std|minival|test|testing|val|validation|dev|development)(20\d\d)?\b`)
	// afterSplit shows that such a word names data.
	afterSplit = regexp.MustCompile(`(?i)^ ((and|or) \w+ )?(sets?|splits?|server|data(set)?)\b`)
	shots      = regexp.MustCompile(`(?i)\b(zero|one|few|\d+)-shot\b`)
)

// settingsIn returns the split and the number of shots, where a text names just one.
func (l *lexicon) settingsIn(text string) (settings []string) {
	if found := l.splitsIn(text); len(found) == 1 {
		settings = found
	}
	if found := shots.FindAllString(text, 2); len(found) == 1 {
		settings = append(settings, strings.ToLower(found[0]))
	}
	return settings
}

// splitsIn returns the distinct splits in a text, as in "the test set" or "Reef val".
func (l *lexicon) splitsIn(text string) (found []string) {
	for _, at := range splitName.FindAllStringSubmatchIndex(text, -1) {
		split := strings.ToLower(text[at[2]:at[3]])
		isSplit := strings.Contains(split, "-") || split == "minival" || afterSplit.MatchString(text[at[1]:]) || l.endsInDataset(text[:at[0]])
		if isSplit && !slices.ContainsFunc(found, func(other string) bool { return other == split || other[0] == 'v' && split[0] == 'v' }) {
			found = append(found, split)
		}
	}
	return found
}

func (l *lexicon) endsInDataset(text string) bool {
	const lookBack = 40 // bytes
	text = strings.TrimRight(strings.ToValidUTF8(text[max(0, len(text)-lookBack):], ""), " (")
	found := l.find(text)
	return len(found) > 0 && found[len(found)-1].kind == marker.Dataset && found[len(found)-1].End == len(text)
}

// soleSplit returns the split of the first text that names any, unless it names several.
func (l *lexicon) soleSplit(texts []string) []string {
	for _, text := range texts {
		if found := l.splitsIn(text); len(found) > 1 {
			return nil
		} else if len(found) == 1 {
			return found
		}
	}
	return nil
}
