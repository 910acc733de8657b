package markers

import (
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// tasksByKey indexes the tasks by each of their spellings. An ignored one is there as nil, so that it is not added again.
func tasksByKey(drafts []*draft) map[string]*Marker {
	found := map[string]*draft{}
	for _, d := range drafts {
		if d.Kind != marker.Task {
			continue
		}
		for _, key := range append([]string{strings.TrimPrefix(d.Key, "task:")}, d.Lookup...) {
			if other := found[key]; other == nil || d.fit(key) > other.fit(key) {
				found[key] = d
			}
		}
	}
	tasks := make(map[string]*Marker, len(found))
	for key, d := range found {
		if tasks[key] = d.Marker; d.ignored {
			tasks[key] = nil
		}
	}
	return tasks
}

// Task returns the marker of a task. It adds one, and those of the broader tasks, if no paper uses the name in its chapters.
// It returns nil for a task that a correction ignores, and for a text that is no name.
func (r *Result) Task(name string) *Marker {
	task, common := vocab.LookupTask(name)
	if name = names.Trim(marker.Task, name); common {
		name = task.Name
	}
	key := names.Fold(name)
	m, found := r.tasks[key]
	if found || key == "" || len(name) > names.MaxLength {
		return m
	}
	m = &Marker{Key: "task:" + key, Name: name, Kind: marker.Task, Aliases: []string{name}, Lookup: []string{key}, Spelled: []int{1}}
	r.tasks[key], r.Markers = m, append(r.Markers, m)
	m.PartOf = r.Task(task.Parent)
	return m
}

// addTaskTree puts each common task that has a marker under its broader one. Corrections may have merged the two.
func (r *Result) addTaskTree() {
	for _, task := range vocab.Tasks() {
		m := r.tasks[names.Fold(task.Name)]
		if m == nil || m.PartOf != nil {
			continue
		}
		if parent := r.Task(task.Parent); !parent.within(m) {
			m.PartOf = parent
		}
	}
}

func (m *Marker) within(other *Marker) bool {
	return m != nil && (m == other || m.PartOf.within(other))
}
