package results

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// subject is what a paper is about.
type subject struct {
	proposes []string
	ours     string // what "Ours" stands for; empty if that is not sure
	task     string
	protocol *protocol
}

// The least probabilities of what a paper is said to propose, of a name that takes the place of "Ours", and of a paper's task.
// A wrong name for "Ours" would credit a score to another's method, while "Ours" itself is only poor.
const (
	proposesProbability = 0.3
	oursProbability     = 0.7
	taskProbability     = 0.15
)

func subjectOf(j judged) (s subject) {
	if c := j.proposed(); c.node != 0 && c.probability >= proposesProbability {
		s.proposes = []string{c.text}
		if c.probability >= oursProbability {
			s.ours = c.text
		}
	}
	if c := j.mainTask(); c.probability >= taskProbability {
		s.task = taskName(c.text)
	}
	return s
}

// taskName returns the usual name of the common task that a text is or ends in: "object detection" for "Faster Object Detection".
// One word, such as "classification", says too little to stand for a longer text. Any other task only loses a title's capitals.
func taskName(text string) string {
	if t, known := vocab.LookupTask(text); known {
		return t.Name
	}
	for _, m := range vocab.FindTasks(text) {
		if m.End == len(text) && strings.Contains(m.Of(text), " ") && !m.Value.IsField() {
			return m.Value.Name
		}
	}
	words := strings.Fields(text)
	for i, word := range words {
		if !names.Coined(word) {
			words[i] = strings.ToLower(word)
		}
	}
	return strings.Join(words, " ")
}

// withTasksOf returns the main task, and then those of the sure comparisons.
func (s subject) withTasksOf(scores []Score) (tasks []string) {
	if s.task != "" {
		tasks = append(tasks, s.task)
	}
	for _, score := range scores {
		if score.Task != "" && score.Kind == comparison && !score.Doubtful() && !slices.Contains(tasks, score.Task) {
			tasks = append(tasks, score.Task)
		}
	}
	return tasks
}
