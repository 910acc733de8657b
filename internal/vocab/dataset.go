package vocab

import (
	"slices"
	"sync"
)

// Dataset is a well-known dataset: a line of datasets.txt.
type Dataset struct {
	Name      string
	Spellings []string // Name and its aliases
	Metrics   []string // by which it is customarily scored, the most usual first; each is the Name of a Metric
	Tasks     []string // for which it is used, the most usual first
	Ambiguous bool     // its name is also an ordinary word, as Weather is
}

// ScoredBy reports whether a metric is of a family that is customary for the dataset. Any is, if it has none and only one task.
func (d Dataset) ScoredBy(m Metric) bool {
	return len(d.Metrics) == 0 && len(d.Tasks) == 1 || slices.ContainsFunc(d.Metrics, func(name string) bool {
		customary, _ := ParseMetric(name)
		return customary.Family == m.Family
	})
}

var datasets = sync.OnceValue(func() *index[Dataset] {
	return newIndex(read("datasets.txt", "metrics", "task"), false, func(e entry) Dataset {
		return Dataset{
			Name: e.name(), Spellings: e.texts(), Metrics: e.fields["metrics"], Tasks: e.fields["task"], Ambiguous: e.spellings[0].ambiguous,
		}
	})
})

// Datasets returns the lines of datasets.txt.
func Datasets() []Dataset { return slices.Clone(datasets().all) }

// LookupDataset returns the dataset of which the whole text is a spelling.
func LookupDataset(text string) (Dataset, bool) { return datasets().lookup(text) }

// FindDatasets returns the well-known datasets that running text names.
func FindDatasets(text string) []Match[Dataset] { return datasets().find(text, nil) }
