package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"

	"github.com/markergraph/markergraph/tools/labels"
)

// labelsFolder holds the manifest of the recent papers, and the project's own labels.
const labelsFolder = "tools/labels"

// readLabels returns the rows of a tab-separated file in labelsFolder.
func readLabels(name string, columns ...string) ([]record, error) {
	file, err := os.Open(filepath.Join(labelsFolder, name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma, reader.LazyQuotes = '\t', true
	rows, err := readRecords(reader, columns...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name(), err)
	}
	return rows, nil
}

// papersIn returns the papers that the manifest puts in a report's part.
func papersIn(r partReport) (set, error) {
	rows, err := readLabels("sources.tsv", "folder", "file", "part")
	if err != nil {
		return nil, err
	}
	papers := set{}
	for _, row := range where(rows, "part", r.part) {
		papers[paperOf(row)] = true
	}
	return papers, nil
}

// recentTable returns those rows of a table of the reference data that are about papers of a report's part.
func (l *lab) recentTable(r partReport, name string, columns ...string) ([]record, error) {
	papers, err := papersIn(r)
	if err != nil {
		return nil, err
	}
	rows, err := l.table(name, append(columns, "folder", "file")...)
	return keep(rows, func(g record) bool { return papers[paperOf(g)] }), err
}

// untrainedLabels returns the labelled papers of a report's part that no model was trained on, and their names:
// all of the blind part, or the held-out tenth of the work part.
func untrainedLabels(r partReport) (papers []labels.Paper, names []string, err error) {
	papers, err = labels.Read(filepath.Join(labelsFolder, "tables", r.part))
	papers = keep(papers, func(p labels.Paper) bool { return r.part == blindPart || p.HeldOut() })
	for _, p := range papers {
		names = append(names, paperName(p.File))
	}
	return papers, names, err
}
