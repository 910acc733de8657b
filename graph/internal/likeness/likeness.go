// Package likeness measures how alike two titles or names are.
package likeness

import (
	"slices"
	"strings"
)

// Dice is the share of letter pairs that two strings have in common, from 0 to 1.
func Dice(a, b string) float64 {
	pairs := map[string]int{}
	for i := 2; i <= len(a); i++ {
		pairs[a[i-2:i]]++
	}
	shared := 0
	for i := 2; i <= len(b); i++ {
		if pair := b[i-2 : i]; pairs[pair] > 0 {
			pairs[pair]--
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(1, len(a)+len(b)-2))
}

// Without returns the words that are not among the others.
func Without(words, others []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(others, w) })
}

// Singular cuts a last s off a key. The result serves to compare keys, and need not be a word.
func Singular(key string) string { return strings.TrimSuffix(key, "s") }
