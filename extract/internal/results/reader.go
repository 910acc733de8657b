package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/extract/internal/results/network"
	"github.com/markergraph/markergraph/internal/vocab"
)

// The kinds of table, as package extract names them.
const (
	comparison = "comparison"
	ablation   = "ablation"
	breakdown  = "breakdown"
)

// even is the probability from which a question of yes or no is answered with yes.
const even = 0.5

// scoreProbability is the least of a number that is kept as a score. It is low, since a doubtful score is only shown.
const scoreProbability = 0.3

// reader writes out the scores of one table.
type reader struct {
	judged
	table      evidence.Table
	subject    subject
	kind       string
	remarks    remarks // of its caption
	facets     map[int]*facet
	tasks      map[int]choice                // by the row or column across the methods
	conditions map[[3]string]vocab.Condition // what conditionOf gave
}

func newReader(t evidence.Table, j judged, s subject) *reader {
	r := &reader{judged: j, table: t, subject: s, kind: comparison, remarks: remarksOf(t.Caption)}
	r.tasks, r.conditions = map[int]choice{}, map[[3]string]vocab.Condition{}
	switch greatest := max(j.Of(network.Comparison, 0), j.Of(network.Ablation, 0), j.Of(network.Breakdown, 0)); greatest {
	case j.Of(network.Ablation, 0):
		r.kind = ablation
	case j.Of(network.Breakdown, 0):
		r.kind = breakdown
	}
	return r
}

// number is a cell with scores, and what was chosen for it.
type number struct {
	row, column int
	labels      []evidence.Label // its row's, then its column's
	used        map[int]bool     // the labels that say something of it, by their nodes
	chosen      map[int]bool     // the candidates that were chosen for it, with their labels
	methodLabel string           // the method as it was chosen, without the labels that add to its name
	methodSide  evidence.Side    // where its method is named
	Score                        // without its value
}

// use notes that a label gave a candidate, and returns it. It returns none for a candidate from outside.
func (n *number) use(node int) (l evidence.Label, found bool) {
	at := slices.IndexFunc(n.labels, func(l evidence.Label) bool { return l.Node == node || slices.Contains(l.Parts, node) })
	if at < 0 {
		return l, false
	}
	n.used[n.labels[at].Node] = true
	return n.labels[at], true
}

func (r *reader) scores() (scores []Score) {
	var numbers []*number
	for row, content := range r.table.Rows {
		for column, cell := range content.Cells {
			if cell.Kind == grid.Number && r.Probability(network.Score, r.Path(row, column)...) >= scoreProbability {
				numbers = append(numbers, r.read(row, column))
			}
		}
	}
	r.facets = r.facetsOf(numbers)
	for _, n := range numbers {
		r.addConditions(n)
	}
	r.partTwins(numbers)
	for _, n := range numbers {
		scores = append(scores, r.scoresOf(n)...)
	}
	return scores
}

func (r *reader) read(row, column int) *number {
	n := &number{row: row, column: column, labels: slices.Concat(r.Rows[row].Labels, r.Columns[column].Labels)}
	n.used, n.chosen = map[int]bool{}, map[int]bool{}
	candidates, base, path := r.Candidates(row, column), r.Base(row, column), r.Path(row, column)
	choose := func(output network.Output, leastOdds float64) choice {
		return r.choose(output, candidates, base, leastOdds)
	}
	method, dataset, metric := choose(network.Method, guessOdds), choose(network.Dataset, guessOdds), choose(network.Metric, guessOdds)
	// One text may name two things, but a mere guess does not take what names another.
	candidates = slices.DeleteFunc(candidates, func(node int) bool { return node == method.node })
	if dataset.node == method.node && dataset.probability < even {
		dataset = choose(network.Dataset, guessOdds).atMost(dataset.probability)
	}
	candidates = slices.DeleteFunc(candidates, func(node int) bool { return node == dataset.node })
	if (metric.node == method.node || metric.node == dataset.node) && metric.probability < even {
		metric = choose(network.Metric, guessOdds).atMost(metric.probability)
	}
	n.methodSide, n.methodLabel = r.Nodes[method.node].Side, method.text
	split, task := choose(network.Split, evenOdds), r.taskOf(n, choose)
	for _, c := range []choice{method, dataset, metric, split, task} {
		n.chosen[c.node] = true
		if l, inLabel := n.use(c.node); inLabel {
			n.chosen[l.Node] = true
		}
	}
	n.Score = Score{
		Table: r.table.Number, Kind: r.kind, Page: r.table.Page, Box: r.table.Rows[row].Cells[column].Box,
		Dataset: dataset.text, Metric: metric.text, Split: splitName(split.text),
		Task:        cmp.Or(taskName(task.text), r.subject.task),
		Own:         r.Probability(network.Own, path...) >= even,
		Probability: r.Probability(network.Score, path...) * method.probability * dataset.probability * metric.probability,
	}
	if r.Nodes[dataset.node].Side == evidence.Outside && isDescription(dataset.text) {
		n.Probability = 0
	}
	n.Headline = n.Own && r.kind == comparison && r.Probability(network.Headline, path...) >= even
	r.fillCutoff(n)
	r.nameMethod(n, method)
	r.addRemarks(n)
	return n
}

// taskOf chooses a number's task. All methods in one column, or row, have the task that was chosen for the first of them,
// unless a label of their own names it.
func (r *reader) taskOf(n *number, choose func(network.Output, float64) choice) choice {
	across := r.Columns[n.column].Node
	if n.methodSide == evidence.OfColumns {
		across = r.Rows[n.row].Node
	}
	task := choose(network.Task, evenOdds)
	if r.Nodes[task.node].Side == n.methodSide {
		return task
	}
	if _, known := r.tasks[across]; !known {
		r.tasks[across] = task
	}
	return r.tasks[across]
}

// isDescription reports whether a dataset is only described, as "synthetic data" is. Two papers that say so mean two datasets.
func isDescription(dataset string) bool {
	_, known := vocab.LookupDataset(dataset)
	return !known && strings.Contains(dataset, " ") && strings.ToLower(dataset) == dataset && !strings.ContainsAny(dataset, "0123456789")
}

func splitName(text string) string {
	if split, known := vocab.ParseSplit(text); known {
		return split
	}
	return text
}

// scoresOf returns a score for each value in a number's cell.
func (r *reader) scoresOf(n *number) (scores []Score) {
	values := r.table.Rows[n.row].Cells[n.column].Values
	for i, v := range values {
		s := n.Score
		if len(values) > 1 {
			s = r.forValue(n, i, len(values))
		}
		s.Value, s.Setting = v, r.settingOf(n, s)
		if metric, known := vocab.ParseMetric(s.Metric); known && (metric.Cost || !metric.InRange(v.Number) && s.Scale == 0) {
			s.Probability = 0
		}
		if v.Printed != "" {
			scores = append(scores, s)
		}
	}
	return scores
}
