// Train makes package loglinear's weights from labelled papers, less the tenth that is held out.
//
//	go run ./extract/internal/results/loglinear/train WORK PAPERS tools/labels/tables/work tools/labels/tables/real-pdfs
//
// It takes the same arguments as ../../gen, and shares the readings that this keeps in WORK.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/cached"
	"github.com/markergraph/markergraph/extract/internal/results"
	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/tools/labels"
)

const weightsFolder = "extract/internal/results/loglinear/"

// The epochs were chosen by cross-validation. The labels of tasks are noisier, so their model stops sooner.
const (
	proposalEpochs = 8
	taskEpochs     = 4
)

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: train WORK PAPERS LABELS...")
	}
	all, err := read(os.Args[1], os.Args[2], os.Args[3:])
	if err == nil {
		err = errors.Join(disk.Stream(weightsFolder+"proposals.tsv", 0o644, fit(all.proposals, proposalEpochs).Write),
			disk.Stream(weightsFolder+"tasks.tsv", 0o644, fit(all.tasks, taskEpochs).Write))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// example is a paper's choices.
type example struct {
	choices []evidence.Node
	right   []bool
}

type examples struct{ proposals, tasks []example }

// read leaves out the examples whose label is no candidate, since no choice is then right.
func read(work, folder string, labelFolders []string) (all examples, err error) {
	papers, err := labels.Read(labelFolders...)
	if err != nil {
		return all, err
	}
	reader, err := cached.NewReader(work, "")
	if err != nil {
		return all, err
	}
	defer reader.Close()
	for _, labelled := range slices.DeleteFunc(papers, labels.Paper.HeldOut) {
		if strings.HasPrefix(labelled.File, "blind/") {
			return all, fmt.Errorf("%s is blind: no model may be trained on it", labelled.File)
		}
		p, err := reader.Judged(filepath.Join(folder, labelled.File))
		if err != nil {
			return all, fmt.Errorf("%s: %w", labelled.File, err)
		}
		tables, _ := results.Tables(p.Document)
		g := evidence.NewPaper(p.Document, tables, p.Mentions, p.Definitions).Subject()
		if e := proposalExample(g, labels.Names(labelled.Proposes)); slices.Contains(e.right, true) {
			all.proposals = append(all.proposals, e)
		}
		if e := taskExample(g, labelled.Task); slices.Contains(e.right, true) {
			all.tasks = append(all.tasks, e)
		}
	}
	return all, nil
}

func taskExample(g *evidence.Graph, label string) (e example) {
	if label == "" {
		return e
	}
	nodes, tests := g.TaskChoices(), labels.TaskTests(label)
	for _, n := range g.Outside {
		passes := func(test func(string) bool) bool { return test(nodes[n].Text) }
		e.choices, e.right = append(e.choices, nodes[n]), append(e.right, slices.ContainsFunc(tests, passes))
	}
	return e
}

// proposalExample's first choice is to propose nothing.
func proposalExample(g *evidence.Graph, proposed []string) example {
	e := example{choices: []evidence.Node{g.Nodes[0]}, right: []bool{len(proposed) == 0}}
	for _, n := range g.Outside {
		isIt := func(name string) bool { return names.Fold(name) == names.Fold(g.Nodes[n].Text) }
		e.choices, e.right = append(e.choices, g.Nodes[n]), append(e.right, slices.ContainsFunc(proposed, isIt))
	}
	return e
}
