package main

import (
	"context"
	"encoding/json"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func init() {
	register(measure{name: "cells", about: "the cells of tables in papers/real-pdfs.tar.xz, against gold/table-cells.csv", run: measureCells})
}

// factsTable is one of the `tables` in a line of `extract`.
type factsTable struct {
	Number string
	Page   int
	Rows   [][]struct{ Text string }
}

func measureCells(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/table-cells.csv", "folder", "file", "page", "table", "value")
	if err != nil {
		return err
	}
	tables, err := l.tablesOf(ctx, gold)
	if err != nil {
		return err
	}
	var found, numbered, alone, leading share
	for _, g := range gold {
		page, _ := strconv.Atoi(g["page"]) // a page that is no number has no table
		p := findCell(tables[path.Join(g["folder"], g["file"])], page, g["table"], g["value"])
		numbered.add(p.numbered)
		alone.add(p.alone)
		leading.add(p.leading)
		if !found.add(p.found) || !p.numbered || !p.alone {
			r.mistake("%s/%s, page %d, table %s: %s %s", g["folder"], g["file"], page, g["table"], g["value"], p.fault())
		}
	}
	r.figure("in a cell on its page", "%v", found)
	r.figure("in the table of its number", "%v", numbered)
	r.figure("the only number there, ± aside", "%v", alone)
	r.figure("the same, brackets aside too", "%v", leading)
	return nil
}

// tableFacts returns the file with the facts of the PDFs that the rows name.
func (l *lab) tableFacts(ctx context.Context, gold []record) (string, error) {
	dir, err := l.unpacked(ctx, "real-pdfs.tar.xz")
	if err != nil {
		return "", err
	}
	files := set{}
	for _, g := range gold {
		files[filepath.Join(dir, g["folder"], g["file"])] = true
	}
	return l.extracted(ctx, "table-pdfs", sortedKeys(files)...)
}

// tablesOf returns the tables of the PDFs that the rows name, by folder and file.
func (l *lab) tablesOf(ctx context.Context, gold []record) (map[string][]factsTable, error) {
	extracted, err := l.tableFacts(ctx, gold)
	if err != nil {
		return nil, err
	}
	tables := map[string][]factsTable{}
	return tables, eachLine(extracted, func(line []byte) error {
		var paper struct {
			File   string
			Tables []factsTable
		}
		err := json.Unmarshal(line, &paper)
		tables[path.Join(filepath.Base(filepath.Dir(paper.File)), filepath.Base(paper.File))] = paper.Tables
		return err
	})
}

// placement is how a value stands in the tables of a page.
type placement struct {
	found, numbered bool
	alone, leading  bool
	cell            string // one that has it
}

func (p placement) fault() string {
	switch {
	case !p.found:
		return "is in no cell"
	case !p.numbered:
		return "is in another table"
	}
	return "shares the cell " + strconv.Quote(p.cell)
}

var (
	cellNumber = regexp.MustCompile(`\d*\.?\d+(?:e[-+]?\d+)?`)
	cellSpread = regexp.MustCompile(`± ?[\d.]+`)
	cellAside  = regexp.MustCompile(`[({].*`)
)

func findCell(tables []factsTable, page int, number, value string) (p placement) {
	value = strings.TrimLeft(value, "+-")
	for _, t := range tables {
		if t.Page != page {
			continue
		}
		for _, c := range slices.Concat(t.Rows...) {
			text := cellSpread.ReplaceAllString(c.Text, "")
			numbers := cellNumber.FindAllString(text, -1)
			if !slices.Contains(numbers, value) {
				continue
			}
			p.found, p.cell = true, c.Text
			p.numbered = p.numbered || t.Number == number
			p.alone = p.alone || len(numbers) == 1
			beforeBrackets := cellNumber.FindAllString(cellAside.ReplaceAllString(text, ""), -1)
			p.leading = p.leading || p.alone || slices.Equal(beforeBrackets, []string{value})
		}
	}
	return p
}
