// Train makes package proposal's weights from labelled papers, less the tenth that is held out.
//
//	go run ./extract/internal/results/proposal/train WORK PAPERS tools/labels/tables/work tools/labels/tables/real-pdfs
//
// It takes the same arguments as ../../gen, and shares the readings that this keeps in WORK.
package main

import (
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

const weightsFile = "extract/internal/results/proposal/weights.tsv"

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: train WORK PAPERS LABELS...")
	}
	examples, err := read(os.Args[1], os.Args[2], os.Args[3:])
	if err == nil {
		err = disk.Stream(weightsFile, 0o644, fit(examples).Write)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// example is a paper's choices, of which the first is to propose nothing.
type example struct {
	choices []evidence.Node
	right   []bool
}

// read leaves out the papers whose label is no candidate: they do propose something, so no choice is right.
func read(work, folder string, labelFolders []string) (all []example, err error) {
	papers, err := labels.Read(labelFolders...)
	if err != nil {
		return nil, err
	}
	reader, err := cached.NewReader(work, "")
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	for _, labelled := range slices.DeleteFunc(papers, labels.Paper.HeldOut) {
		if strings.HasPrefix(labelled.File, "blind/") {
			return nil, fmt.Errorf("%s is blind: no model may be trained on it", labelled.File)
		}
		p, err := reader.Judged(filepath.Join(folder, labelled.File))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", labelled.File, err)
		}
		tables, _ := results.Tables(p.Document)
		e := exampleOf(evidence.NewPaper(p.Document, tables, p.Mentions, p.Definitions).Subject(), labels.Names(labelled.Proposes))
		if slices.Contains(e.right, true) {
			all = append(all, e)
		}
	}
	return all, nil
}

func exampleOf(g *evidence.Graph, proposed []string) example {
	e := example{choices: []evidence.Node{g.Nodes[0]}, right: []bool{len(proposed) == 0}}
	for _, n := range g.Outside {
		isIt := func(name string) bool { return names.Fold(name) == names.Fold(g.Nodes[n].Text) }
		e.choices, e.right = append(e.choices, g.Nodes[n]), append(e.right, slices.ContainsFunc(proposed, isIt))
	}
	return e
}
