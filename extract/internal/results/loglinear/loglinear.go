// Package loglinear has two log-linear models on the graph of a paper's subject: of which name it proposes, and of its main task.
// The network answers the same questions, but learns its thousand papers by heart. The two err on different papers, and their mean
// is better than either. The command in ./train makes the weights.
package loglinear

import (
	_ "embed"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
)

// Model has a weight for each feature that matters.
type Model map[evidence.Key]float64

// Logit returns a candidate's score. For proposals, that of the graph's first node stands for proposing nothing.
func (m Model) Logit(n evidence.Node) (sum float64) {
	for _, f := range n.Features {
		sum += m[f.Key] * float64(f.Weight)
	}
	return sum
}

// Write puts each feature on a line: its name, its value and its weight.
func (m Model) Write(w io.Writer) error {
	lines := map[string]bool{}
	for key, weight := range m {
		lines[fmt.Sprintf("%s\t%s\t%.3f\n", key.Name, key.Value, weight)] = true
	}
	_, err := io.WriteString(w, strings.Join(slices.Sorted(maps.Keys(lines)), ""))
	return err
}

func parse(text string) (Model, error) {
	m := Model{}
	for line := range strings.Lines(text) {
		name, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		value, number, _ := strings.Cut(rest, "\t")
		weight, err := strconv.ParseFloat(number, 64)
		if err != nil {
			return nil, err
		}
		m[evidence.Key{Name: name, Value: value}] = weight
	}
	return m, nil
}

var (
	//go:embed proposals.tsv
	proposals string
	//go:embed tasks.tsv
	tasks string
)

// The models that come with the program. That of tasks takes the nodes of evidence.Graph.TaskChoices.
var (
	Proposals = builtin(proposals)
	Tasks     = builtin(tasks)
)

func builtin(text string) func() Model {
	return sync.OnceValue(func() Model {
		m, err := parse(text)
		if err != nil {
			panic(err) // a test reads the same text
		}
		return m
	})
}
