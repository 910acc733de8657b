package vocab

import (
	"slices"
	"sync"
)

// Task is a common task: a line of tasks.txt.
type Task struct {
	Name      string
	Parent    string // "" for a field, such as computer vision
	Spellings []string

	number string // the kind of condition that a bare number is in its tables
}

// IsField reports whether the task is a root of the tree, and so too broad to be what a paper or a table is about.
func (t Task) IsField() bool { return t.Parent == "" }

// Path returns the task's name, then its parent's, and so on up to its field.
func (t Task) Path() []string {
	path := []string{t.Name}
	for t.Parent != "" {
		t, _ = LookupTask(t.Parent)
		path = append(path, t.Name)
	}
	return path
}

// Within reports whether the task is the named one, or lies under it.
func (t Task) Within(name string) bool { return slices.Contains(t.Path(), name) }

var tasks = sync.OnceValue(func() *index[Task] {
	return newIndex(read("tasks.txt", "in", "number"), true, func(e entry) Task {
		return Task{Name: e.name(), Parent: e.value("in"), Spellings: e.texts(), number: e.value("number")}
	})
})

// Tasks returns the lines of tasks.txt. A parent comes before its children.
func Tasks() []Task { return slices.Clone(tasks().all) }

var taskFillers = wordSet("task fillers")

// LookupTask returns the task of which the whole text is a spelling, but for words such as "the" and "task".
func LookupTask(text string) (Task, bool) {
	if t, known := tasks().lookup(text); known {
		return t, true
	}
	found, known := tasks().get(keyOf(without(wordsOf(text), taskFillers())), text)
	return found.value, known
}

// FindTasks returns the common tasks that running text names, such as a title or a caption. The longest name counts.
func FindTasks(text string) []Match[Task] { return tasks().find(text, nil) }
