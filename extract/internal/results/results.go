// Package results reads the scores in a paper's tables, and what each means: its method, dataset, metric and conditions.
//
// Package grid finds the labels of each number. Package evidence describes them, and the names outside the table that may belong to it.
// Package network, which has learned from labelled tables, weighs those candidates. This package takes the likeliest, writes them out,
// and says how sure they are.
package results

import (
	"slices"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/ml/model"
)

// Reading is what a paper reports, and what it is about.
type Reading struct {
	Scores   []Score
	Proposes []string // the main name first
	Tasks    []string // the main one first
	Warnings []string
}

// Score is a number in a table with its meaning. What cannot be told is empty.
type Score struct {
	Table string // its printed number
	Kind  string // comparison, ablation or breakdown
	Page  int
	Box   doc.Box
	grid.Value
	Scale float64 // by which the value is to be multiplied; 0 if the table states none

	Method, Dataset, Metric, Task, Split string
	Conditions                           []string
	Setting                              string
	Own, Headline                        bool
	Lower                                *bool // whether lower is better, if the table says
	Cites                                []int // the references cited in the method's label

	Probability float64 // that it is a score, and that its method, dataset and metric are all right
}

// sureProbability is the least of a score that is ranked. A wrong score in a leaderboard costs more than a missing one: of the held-out
// papers' scores at or above it, about 93 in 100 are right.
const sureProbability = 0.6

// Doubtful reports whether a score's method, dataset or metric is unknown or not sure.
func (s Score) Doubtful() bool {
	return s.Method == "" || s.Dataset == "" || s.Metric == "" || s.Probability < sureProbability
}

// Read returns the scores in a paper's tables. The vocabulary must be the built-in model's, in whose terms the network has learned.
func Read(d *doc.Document, mentions []mention.Mention, definitions []mention.Definition, vocabulary *model.Vocabulary) (r Reading) {
	tables, unread := Tables(d)
	paper := evidence.NewPaper(d, tables, mentions, definitions)
	about := subjectOf(judge(vocabulary, paper.Subject())[0])
	about.protocol = newProtocol(d)
	paper.SetProposed(about.proposes)
	for i, j := range judge(vocabulary, paper.Graphs()...) {
		r.Scores = append(r.Scores, newReader(tables[i], j, about).scores()...)
	}
	r.Proposes, r.Tasks = about.proposes, about.withTasksOf(r.Scores)
	r.Warnings = append(unread, unsureMainTable(r.Scores)...)
	// A doubtful score is kept so that the user can check it on its page. TEI has no places to check, and its tables are often garbled.
	r.Scores = slices.DeleteFunc(r.Scores, func(s Score) bool { return s.Box == doc.Box{} && s.Doubtful() })
	return r
}

// unsureMainTable warns if the first comparison that has the paper's own method, or else the first of all, gives nothing sure.
func unsureMainTable(scores []Score) []string {
	var main *Score
	for i, s := range scores {
		if s.Kind == comparison && (main == nil || s.Headline && !main.Headline) {
			main = &scores[i]
		}
	}
	if main == nil {
		return nil
	}
	for _, s := range scores {
		if s.Table == main.Table && (s.Table != "" || s.Page == main.Page) && !s.Doubtful() {
			return nil
		}
	}
	return []string{"No score in " + tableName(doc.Figure{Number: main.Table, Page: main.Page}) +
		", its main table, could be read with certainty, so none of them is ranked."}
}
