package scores

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/internal/vocab"
)

// chooseTask gives a label the task of its table or, failing that, one of its paper's, or the one that is customary for its dataset.
func (l *labeller) chooseTask(to *label, ofTable, named string, ofPaper []*markers.Marker, m vocab.Metric) {
	dataset, _ := vocab.LookupDataset(to.dataset.Name)
	var candidates []*markers.Marker
	if ofTable != "" {
		candidates = append(candidates, l.task(ofTable))
	}
	candidates = slices.DeleteFunc(candidates, saysNothing)
	stated := len(candidates) > 0
	// Where the reader gave only a general task, the paper's others are those of other tables. A well-known dataset says more.
	if !stated && (ofTable == "" || dataset.Name == "") {
		candidates = slices.DeleteFunc(slices.Clone(ofPaper), saysNothing)
	}
	if fitting := customaryAmong(dataset, named); fitting != "" && len(dataset.Tasks) > 1 {
		candidates = append(candidates, l.task(fitting))
		candidates = slices.DeleteFunc(candidates, saysNothing)
	}
	name, sure := likelyTask(dataset, m, candidates, stated)
	task, _ := vocab.LookupTask(name)
	name = cmp.Or(task.Instead(m), name)
	if to.guessed = !sure; name != "" {
		to.task = l.task(name)
	}
}

// saysNothing reports whether a task leaves open which contest a score is in, as "representation learning" does.
func saysNothing(m *markers.Marker) bool {
	task, known := vocab.LookupTask(nameOf(m))
	return m == nil || known && task.General
}

// likelyTask chooses among the tasks that a score may be of, by what is known of its dataset and metric. It is not sure of
// a task that may be only the paper's topic, or another word for the usual one.
func likelyTask(dataset vocab.Dataset, m vocab.Metric, candidates []*markers.Marker, stated bool) (name string, sure bool) {
	var main vocab.Task
	if len(candidates) > 0 {
		name = candidates[0].Name
		main, _ = vocab.LookupTask(name)
	}
	fitting := ""
	for _, candidate := range candidates {
		task, _ := vocab.LookupTask(candidate.Name)
		fitting = cmp.Or(fitting, customary(dataset, task))
	}
	chosen, _ := vocab.LookupTask(fitting)
	switch implied := m.Task(); {
	case implied != "" && !chosen.Within(implied):
		return implied, true
	case main.Field() == vocab.AnyData: // such as few-shot learning, which is another contest on the same data
		return name, stated || dataset.Name != ""
	case fitting != "":
		return fitting, true
	case !dataset.ScoredBy(m):
		return name, stated && main.Name != "" && dataset.Name != ""
	}
	usual, _ := vocab.LookupTask(dataset.Tasks[0])
	return usual.Name, true
}

// customaryAmong returns the one of the tasks that a table names which is customary for a dataset, or "" if there are several.
func customaryAmong(dataset vocab.Dataset, named string) (found string) {
	for name := range strings.SplitSeq(named, ",") {
		task, _ := vocab.LookupTask(name)
		fitting := customary(dataset, task)
		if fitting != "" && found != "" && fitting != found {
			return ""
		}
		found = cmp.Or(found, fitting)
	}
	return found
}

// isWayToLearn reports whether a task is one such as pruning, which makes another contest of the same data.
func isWayToLearn(m *markers.Marker) bool {
	task, _ := vocab.LookupTask(nameOf(m))
	return task.Field() == vocab.AnyData
}

// customary returns a task if it is one of a dataset's or lies under one, or the dataset's task that lies under it. Otherwise "".
func customary(dataset vocab.Dataset, task vocab.Task) string {
	if slices.ContainsFunc(dataset.Tasks, task.Within) {
		return task.Name
	}
	for _, name := range dataset.Tasks {
		if usual, _ := vocab.LookupTask(name); task.Name != "" && usual.Within(task.Name) {
			return name
		}
	}
	return ""
}
