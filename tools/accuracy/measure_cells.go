package main

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func init() {
	register(measure{name: "cells", about: "the cells of tables in papers/real-pdfs.tar.xz, against gold/table-cells.csv", run: measureCells})
}

func measureCells(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/table-cells.csv", "folder", "file", "page", "table", "value")
	if err != nil {
		return err
	}
	read, err := l.factsOf(ctx, realPDFs, papersOf(gold)...)
	if err != nil {
		return err
	}
	var found, numbered, alone, leading share
	for _, g := range gold {
		page, _ := strconv.Atoi(g["page"]) // a page that is no number has no table
		p := findCell(read[paperOf(g)].Tables, page, g["table"], g["value"])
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
