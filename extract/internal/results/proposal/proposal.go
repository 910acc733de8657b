// Package proposal is a log-linear model of which name a paper proposes, on the features of the paper's subject graph.
// The network answers the same question, but learns its thousand papers by heart. The two err on different papers, and their mean
// is better than either. The command in ./train makes the weights.
package proposal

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

// Logit returns a candidate's score. That of the graph's first node stands for proposing nothing.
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

//go:embed weights.tsv
var builtin string

// Builtin returns the model that comes with the program.
var Builtin = sync.OnceValue(func() Model {
	m, err := parse(builtin)
	if err != nil {
		panic(err) // a test reads the same text
	}
	return m
})
