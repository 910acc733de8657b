package vocab

import (
	"cmp"
	"slices"
	"sync"
)

// Task is a common task: a line of tasks.txt.
type Task struct {
	Name      string
	Parent    string // "" for a field, such as computer vision
	Spellings []string
	General   bool // it leaves open which contest a score is in, as "classification" and all fields do

	number  string   // the line of conditions.txt that a bare number is in its tables
	needs   string   // the kind of condition that each of its scores has, if that is no number
	metrics []string // that are one in its tables, the fullest name first
	unless  []string // the metrics by which it is never scored
	then    string   // the task that such a score is in
}

// AnyData is the field of the ways to learn that go with data of any kind, such as few-shot learning.
const AnyData = "machine learning"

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

// Field returns the name of the task's root.
func (t Task) Field() string {
	path := t.Path()
	return path[len(path)-1]
}

// Instead returns the task that a score is in if its metric rules this one out, as accuracy does forecasting. Otherwise "".
func (t Task) Instead(m Metric) string {
	if slices.Contains(t.unless, m.Base) {
		return t.then
	}
	return ""
}

// NumberKind returns the kind of condition that a bare number is in the task's tables, or "". Each of its scores has one.
func (t Task) NumberKind() string {
	line, _ := conditions().lookup(t.number)
	return line.kind
}

// NeededKind returns the kind of condition without which a score in the task says little, or "".
func (t Task) NeededKind() string { return cmp.Or(t.needs, t.NumberKind()) }

var tasks = sync.OnceValue(func() *index[Task] {
	earlier := map[string]Task{}
	return newIndex(read("tasks.txt", "in", "number", "needs", "metrics", "unless", "then", "general"), true, func(e entry) Task {
		parent := earlier[e.value("in")]
		t := Task{
			Name: e.name(), Parent: e.value("in"), Spellings: e.texts(), General: e.has("general") || !e.has("in"),
			number: cmp.Or(e.value("number"), parent.number), needs: cmp.Or(e.value("needs"), parent.needs),
			metrics: e.fields["metrics"], unless: e.fields["unless"], then: e.value("then"),
		}
		if t.metrics == nil {
			t.metrics = parent.metrics
		}
		earlier[t.Name] = t
		return t
	})
})

// Tasks returns the lines of tasks.txt. A parent comes before its children.
func Tasks() []Task { return slices.Clone(tasks().all) }

var taskFillers = wordSet("task fillers")

// tasksByName spares the parsing of a usual name, which linking looks up for every label.
var tasksByName = sync.OnceValue(func() map[string]Task {
	byName := map[string]Task{}
	for _, t := range tasks().all {
		byName[t.Name], _ = tasks().lookup(t.Name)
	}
	return byName
})

// LookupTask returns the task of which the whole text is a spelling, but for words such as "the" and "task".
func LookupTask(text string) (Task, bool) {
	if t, known := tasksByName()[text]; known || text == "" {
		return t, known
	}
	if t, known := tasks().lookup(text); known {
		return t, true
	}
	found, known := tasks().get(keyOf(without(wordsOf(text), taskFillers())), text)
	return found.value, known
}

// FindTasks returns the common tasks that running text names, such as a title or a caption. The longest name counts.
func FindTasks(text string) []Match[Task] { return tasks().find(text, nil) }
