package main

import (
	"bufio"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/segmentio/encoding/json" // skips the unwanted fields several times quicker than encoding/json
)

// longestLine is the product's own limit for a line of JSON.
const longestLine = 32 << 20

// facts is the part of a line of `extract` that the measures read.
type facts struct {
	Format                  int
	File, Title, Venue, DOI string
	Year                    int
	FirstCountry            string `json:"first_country"`
	Authors                 []string
	Abstract                string
	Proposes, Tasks, Code   []string
	Institutions            []struct{ Name, Sector string }
	References              []struct{ Title string }
	Mentions                []struct {
		Kind, Text string
		Cites      []int
	}
	Tables  []factsTable
	Results []result
}

// factsTable is one of the `tables` in a line of `extract`.
type factsTable struct {
	Number string
	Page   int
	Rows   [][]factsCell
}

type factsCell struct {
	Text string
	Box  []float64
}

// paperName returns FOLDER/FILE, by which the reference data and the labels name a PDF.
func paperName(file string) string {
	return path.Join(filepath.Base(filepath.Dir(file)), filepath.Base(file))
}

func paperOf(g record) string { return path.Join(g["folder"], g["file"]) }

// papersOf returns the distinct papers that some rows name.
func papersOf(rows []record) []string {
	papers := set{}
	for _, g := range rows {
		papers[paperOf(g)] = true
	}
	return sortedKeys(papers)
}

// readFacts returns the facts in a file that `extract` wrote, by paperName.
func readFacts(file string) (map[string]facts, error) {
	all := map[string]facts{}
	return all, eachLine(file, func(line []byte) error {
		var f facts
		err := json.Unmarshal(line, &f)
		f.completeOldResults()
		all[paperName(f.File)] = f
		return err
	})
}

func eachLine(name string, take func(line []byte) error) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, longestLine)
	for number := 1; lines.Scan(); number++ {
		if err := take(lines.Bytes()); err != nil {
			return fmt.Errorf("%s, line %d: %w", name, number, err)
		}
	}
	return lines.Err()
}
