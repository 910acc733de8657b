package grid

import (
	"math"
)

// tag is a label that stands for several rows, with its height.
type tag struct {
	Cell
	y float64
}

// share repeats the labels of a column in all the rows that they stand for. None passes a stroke, or the label of a group.
func (s *stack) share(column int, between []loose, isRuled ruled) {
	from := 0
	var tags []tag
	for i, r := range s.rows {
		if i > 0 && (r.opens || isRuled(s.rows[i-1].y, r.y, column)) {
			shareAmong(s.rows[from:i], column, tags)
			from, tags = i, nil
		}
		for ; len(between) > 0 && between[0].next == i; between = between[1:] {
			tags = append(tags, tag{Cell: cellOf(between[0].Label), y: between[0].y})
		}
		if r.Cells[column].Text != "" {
			tags = append(tags, tag{Cell: r.Cells[column], y: r.heights[column]})
		}
	}
	shareAmong(s.rows[from:], column, tags)
}

func shareAmong(rows []*stacked, column int, tags []tag) {
	if len(tags) == 0 || len(rows) == 0 {
		return
	}
	pitch := (rows[len(rows)-1].y - rows[0].y) / float64(max(len(rows)-1, 1))
	starts := repeatStarts(rows, column+1, len(tags))
	if starts == nil {
		starts = centredStarts(rows, tags, pitch)
	}
	if starts == nil && tags[0].y > rows[0].y+pitch/2 {
		tags = joinWrappedTags(tags, pitch)
		starts = centredStarts(rows, tags, pitch)
	}
	if starts == nil {
		starts = topStarts(rows, tags, pitch)
	}
	for t, start := range starts {
		end := len(rows)
		if t+1 < len(starts) {
			end = starts[t+1]
		}
		for _, r := range rows[start:end] {
			r.Cells[column] = tags[t].Cell
		}
	}
}

// repeatStarts returns the rows at which the next column begins anew, if there are as many as labels.
func repeatStarts(rows []*stacked, column, labels int) (starts []int) {
	first := rows[0].Cells[column]
	for i, r := range rows {
		if r.Cells[column].Text == first.Text {
			starts = append(starts, i)
		}
	}
	if len(starts) != labels || first.Text == "" || first.isDecimal() {
		return nil
	}
	return starts
}

// centredStarts returns the first row of each label, if each stands in the middle of its rows and no row is left.
func centredStarts(rows []*stacked, tags []tag, pitch float64) (starts []int) {
	const slack = 0.6 // rows; a label may be set on the upper of the two in the middle
	start := 0
	for i, t := range tags {
		if start == len(rows) {
			return nil
		}
		miss := func(last int) float64 { return math.Abs((rows[start].y+rows[last].y)/2 - t.y) }
		last := start
		for last+1 < len(rows) && miss(last+1) < miss(last) && (i+1 == len(tags) || rows[last+1].y < tags[i+1].y-pitch/4) {
			last++
		}
		if i+1 == len(tags) {
			last = len(rows) - 1
		}
		if miss(last) > slack*pitch {
			return nil
		}
		starts, start = append(starts, start), last+1
	}
	return starts
}

// joinWrappedTags makes one label of those on successive lines.
func joinWrappedTags(tags []tag, pitch float64) (joined []tag) {
	const nextLine = 1.3 // rows
	lines := 0.0
	for i, t := range tags {
		if i == 0 || t.y-tags[i-1].y > nextLine*pitch || lines == maxHeaderLines {
			joined, lines = append(joined, t), 1
			continue
		}
		last := &joined[len(joined)-1]
		last.Cell, last.y = cellOf(last.join(t.Label)), (last.y*lines+t.y)/(lines+1)
		lines++
	}
	return joined
}

// topStarts returns the row of each label, if the first stands in the first row. A lone label has all rows.
func topStarts(rows []*stacked, tags []tag, pitch float64) (starts []int) {
	if len(tags) == 1 {
		return []int{0}
	}
	if tags[0].y > rows[0].y+pitch/2 {
		return nil
	}
	at := 0
	for _, t := range tags {
		for at < len(rows) && rows[at].y < t.y-pitch/2 {
			at++
		}
		starts = append(starts, at)
	}
	return starts
}
