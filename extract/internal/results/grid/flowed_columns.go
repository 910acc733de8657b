package grid

import (
	"slices"
)

// counted holds, for each printed column of numbers, those of GROBID's in which it may lie.
type counted []reach

// countColumns takes the greatest number of cells on which rows agree.
func countColumns(body []flowedRow, isData func(flowedRow) bool) (columns counted) {
	const agreeing = 5 // one row in so many must have that number, and two rows if there are more than three
	byCount, rows := map[int][][]item{}, 0
	for _, row := range body {
		if _, items := row.parts(); isData(row) {
			byCount[len(items)] = append(byCount[len(items)], items)
			rows++
		}
	}
	n := 0
	for count, alike := range byCount {
		if count > n && agreeing*len(alike) >= rows && (len(alike) > 1 || rows <= 3) {
			n = count
		}
	}
	for _, items := range byCount[n] {
		for c, it := range items {
			if c == len(columns) {
				columns = append(columns, it.reach)
			} else if both := (reach{max(columns[c].from, it.from), min(columns[c].to, it.to)}); both.from < both.to {
				columns[c] = both
			}
		}
	}
	return columns
}

// within returns the printed columns that may lie in some of GROBID's.
func (columns counted) within(r reach) (found reach) {
	for c, column := range columns {
		if column.from < r.to && r.from < column.to {
			if found.from == found.to {
				found.from = c
			}
			found.to = c + 1
		}
	}
	return found
}

// fit gives each column its cell. In a row with too few or too many, only those are kept whose place is sure.
func (columns counted) fit(items []item) []Cell {
	cells := make([]Cell, len(columns))
	for from, to := 0, 0; from < len(items); from = to {
		for to = from; to < len(items) && items[to].reach == items[from].reach; {
			to++
		}
		place := columns.within(items[from].reach)
		if len(items) == len(columns) {
			place = reach{from, to}
		}
		if place.to-place.from != to-from {
			continue
		}
		for i, it := range items[from:to] {
			cells[place.from+i] = it.Cell
		}
	}
	return cells
}

// stubs holds the first of GROBID's columns for each column of labels.
type stubs []int

func stubColumns(body []flowedRow, columns counted) stubs {
	var starts stubs
	for _, row := range body {
		labels, items := row.parts()
		for _, l := range labels {
			if l.from < columns[0].to && (len(items) > 0 || l.to <= columns[0].from) && !slices.Contains(starts, l.from) {
				starts = append(starts, l.from)
			}
		}
	}
	if len(starts) == 0 {
		return stubs{0}
	}
	slices.Sort(starts)
	return starts
}

func (s stubs) of(r run) int {
	at, exact := slices.BinarySearch(s, r.from)
	if !exact {
		at--
	}
	return max(at, 0)
}
