package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/tools/labels"
)

// example is a line of graphs.jsonl.
type example struct {
	File      string     `json:"file"`
	HeldOut   bool       `json:"held_out"`
	Nodes     []node     `json:"nodes"`
	Kind      string     `json:"kind"` // of a table with scores
	Questions []question `json:"questions"`

	graph     *evidence.Graph
	namesakes []int
}

type node struct {
	Side     int   `json:"side"`
	Facet    int   `json:"facet"`
	Links    []int `json:"links"`
	Namesake int   `json:"namesake"` // the same for those of one text in a paper's tables, or in its subject
	Features int   `json:"features"` // how many
}

// question is a number of a table, or the subject of a paper, with its right answers. The maps are by the name of an output.
type question struct {
	Base       []int                 `json:"base"` // the nodes that speak for none of the candidates
	Path       []int                 `json:"path"` // the nodes that answer its flags
	Candidates []int                 `json:"candidates"`
	Choices    map[string]choice     `json:"choices"`
	Flags      map[string]bool       `json:"flags"`
	Marks      map[string]markedSome `json:"marks"`
}

// choice gives the right candidates by their places. Place len(Candidates) stands for none.
type choice struct {
	Exact []int `json:"exact"`
	Alike []int `json:"alike"` // those too
}

// markedSome gives the nodes for which the answer is yes, and those for which it is no.
type markedSome struct {
	Yes []int `json:"yes"`
	No  []int `json:"no"`
}

// labelledCell is a number of a grid with its label.
type labelledCell struct {
	row, column int
	labels.Number
}

// labelledCells finds the labels of a grid's numbers by their places. The kind is that of the table that gives most of them.
func labelledCells(t evidence.Table, p labels.Paper) (cells []labelledCell, kind string) {
	for _, labelled := range p.Tables {
		if labelled.Page != t.Page || labelled.Kind == labels.Garbled {
			continue
		}
		found := cellsOf(t.Grid, labelled.Numbers())
		if cells = append(cells, found...); len(found) > len(cells)/2 {
			kind = labelled.Kind
		}
	}
	return cells, kind
}

func cellsOf(g grid.Grid, numbers []labels.Number) (cells []labelledCell) {
	for _, n := range numbers {
		best, least := labelledCell{Number: n}, math.Inf(1)
		for r, row := range g.Rows {
			for c, cell := range row.Cells {
				if d := n.Distance(cell.Box.Left, cell.Box.Top, cell.Box.Right, cell.Box.Bottom); d < least && cell.Kind == grid.Number {
					best.row, best.column, least = r, c, d
				}
			}
		}
		if !math.IsInf(least, 1) {
			cells = append(cells, best)
		}
	}
	return cells
}

// sample returns some cells, among them one of each row and of each column as far as that goes. The others would teach the same.
func sample(cells []labelledCell) (chosen []labelledCell) {
	const least, most = 10, 30
	rand.New(rand.NewPCG(1, uint64(len(cells)))).Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	rows, columns := map[int]bool{}, map[int]bool{}
	for _, c := range cells {
		if len(chosen) < least || len(chosen) < most && (!rows[c.row] || !columns[c.column]) {
			chosen, rows[c.row], columns[c.column] = append(chosen, c), true, true
		}
	}
	return chosen
}

func tableExample(g *evidence.Graph, cells []labelledCell, kind string, p labels.Paper) example {
	e := example{graph: g, Questions: []question{}}
	if kind != labels.NoScores {
		e.Kind = kind
	}
	for _, c := range sample(cells) {
		q := question{Base: g.Base(c.row, c.column), Path: g.Path(c.row, c.column), Flags: map[string]bool{"score": c.IsScore}}
		if c.IsScore {
			q.Candidates = g.Candidates(c.row, c.column)
			q.Flags["own"] = c.Own
			if c.Own && kind == "comparison" {
				q.Flags["headline"] = c.Headline
			}
			a := answers{g, q.Candidates}
			q.Choices = a.choices(c.Meaning, p)
			inLabels := slices.Concat(g.Rows[c.row].Labels, g.Columns[c.column].Labels)
			q.Marks = map[string]markedSome{"in method": a.inMethod(inLabels, c.Method), "condition": a.conditions(inLabels, c.Meaning)}
		}
		e.Questions = append(e.Questions, q)
	}
	return e
}

func subjectExample(g *evidence.Graph, p labels.Paper) example {
	a := answers{g, g.Outside}
	q := question{Base: []int{0}, Candidates: g.Outside, Choices: map[string]choice{"proposes": a.proposes(p.Proposes)}}
	if task := a.task(p.Task); len(task.Alike) > 0 {
		q.Choices["main task"] = task
	}
	return example{graph: g, Questions: []question{q}}
}
