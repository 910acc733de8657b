package markers

import (
	"slices"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// synonyms offers the names that stand on one line of the vocabulary, as ECL and Electricity do.
func (t *forest) synonyms(kind marker.Kind) proposer {
	return func(try func(f, other *form) bool) {
		for _, line := range synonymLines(kind) {
			var first *form
			for _, name := range line {
				f := t.findOfKind(kind, names.Trim(kind, name))
				switch {
				case f == nil || names.Short(name) && f.definedAsNoneOf(line):
				case first == nil:
					first = f
				default:
					try(f, first.root())
				}
			}
		}
	}
}

func synonymLines(kind marker.Kind) (lines [][]string) {
	switch kind {
	case marker.Dataset:
		for _, d := range vocab.Datasets() {
			lines = append(lines, d.Spellings)
		}
	case marker.Task:
		for _, task := range vocab.Tasks() {
			lines = append(lines, task.Spellings)
		}
	default:
		lines = vocab.MethodSynonyms()
	}
	return lines
}

// knownApart objects to two datasets or metrics that have lines of their own in the vocabulary.
func knownApart(a, b *form) bool {
	first := a.knownAs()
	return first != "" && b.knownAs() != "" && first != b.knownAs()
}

func (f *form) knownAs() string {
	switch {
	case f.isLesserSense():
	case f.kind == marker.Metric:
		return knownFamily(f.text, true)
	case f.kind == marker.Dataset:
		d, _ := vocab.LookupDataset(f.text)
		return d.Name
	}
	return ""
}

// definedAsNoneOf reports whether papers spell an abbreviation out as something else than any of some names.
func (f *form) definedAsNoneOf(line []string) bool {
	return f.long != "" && !slices.ContainsFunc(line, func(name string) bool { return sameLong(name, f.long) })
}

// usualTaskName returns the vocabulary's name for a task's marker, or "".
func (m *Marker) usualTaskName(f *form) string {
	if m.Kind != marker.Task {
		return ""
	}
	task, known := vocab.LookupTask(m.Name)
	if !known || names.Short(m.Name) && (f.isLesserSense() || f.definedAsNoneOf(task.Spellings)) {
		return ""
	}
	return task.Name
}
