package labels

import (
	"slices"

	"github.com/markergraph/markergraph/internal/vocab"
)

// TaskTests returns the tests for a text that means a labelled task, the strictest first: it is the same common task, has the same
// words, is a common task that the label holds, or is alike and of about its length.
func TaskTests(label string) []func(text string) bool {
	all := Names(label)
	var held []string
	for _, m := range vocab.FindTasks(label) {
		if !m.Value.IsField() {
			held = append(held, m.Value.Name)
		}
	}
	isCommon := func(tasks ...string) func(string) bool {
		return func(text string) bool {
			t, known := vocab.LookupTask(text)
			return known && slices.Contains(tasks, t.Name)
		}
	}
	isEqual := func(text string) bool {
		return slices.ContainsFunc(all, func(name string) bool { return Fold(name) == Fold(text) })
	}
	muchAlike := func(text string) bool {
		return Alike(all, text) && 2*len(text) > len(all[0]) && len(text) < 2*len(all[0])
	}
	whole, _ := vocab.LookupTask(all[0])
	return []func(string) bool{isCommon(whole.Name), isEqual, isCommon(held...), muchAlike}
}
