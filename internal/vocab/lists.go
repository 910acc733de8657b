package vocab

import (
	"slices"
	"strings"
	"sync"
)

// spellingSet returns all spellings in a file, in a normal form.
func spellingSet(file string, normal func(string) string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for _, e := range read(file) {
			for _, text := range e.texts() {
				set[normal(text)] = true
			}
		}
		return set
	})
}

var (
	vague      = spellingSet("vague.txt", strings.ToLower)
	wholeNames = wordSet("whole names")
)

// IsVague reports whether a word is a name in its sentence, but names no one thing in a corpus, as "encoder" does not.
func IsVague(text string) bool { return vague()[strings.ToLower(text)] }

// KeepsTail reports whether a name's last word looks like a description but is a part of it, as in "Open Images".
func KeepsTail(name string) bool { return wholeNames()[Key(name)] }

// MethodSynonyms returns the names of each method that has several.
func MethodSynonyms() (lines [][]string) {
	for _, e := range read("methods.txt") {
		lines = append(lines, e.texts())
	}
	return lines
}

// Synonymous reports whether two texts are spellings of one dataset, metric, split or condition.
func Synonymous(a, b string) bool {
	if d, known := LookupDataset(a); known {
		other, _ := LookupDataset(b)
		return d.Name == other.Name
	}
	if m, known := ParseMetric(a); known && m.Qualifier == "" {
		other, _ := ParseMetric(b)
		return m.Name() == other.Name() && other.Qualifier == ""
	}
	if split, known := ParseSplit(a); known {
		other, _ := ParseSplit(b)
		return split == other
	}
	return ParseCondition(a).Key == ParseCondition(b).Key
}

// DatasetWords returns what a title calls a dataset: "corpus", "benchmark".
func DatasetWords() []string { return slices.Clone(wordLists()["datasets"]) }
