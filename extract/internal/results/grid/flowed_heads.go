package grid

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/token"
)

// flowedHeader cuts the words of GROBID's header into heads, and guesses their positions. A printed column is one unit wide.
type flowedHeader struct {
	grid       *Grid
	stubs      stubs
	columns    counted
	vocabulary Vocabulary
}

var stubWords = token.Set(`method methods model models system systems approach approaches algorithm algorithms architecture network
	backbone dataset datasets setting metric metrics`)

func isStub(text string) bool { return stubWords[strings.ToLower(text)] }

// maxHeadWords bounds the words of a row that are tried as heads: a few for each column of a wide table.
const maxHeadWords = 150

func (h flowedHeader) span(rows []flowedRow) {
	var lines []line
	lowest := true
	for _, row := range slices.Backward(rows) {
		stubHeads, rest := h.stubHeads(row)
		cut := h.cutRow(rest, lowest)
		if lowest {
			h.doubt(cut.unclear)
		}
		lowest = lowest && len(rest) == 0
		for _, l := range []line{append(stubHeads, cut.lower...), cut.upper} {
			if len(l) > 0 {
				lines = append(lines, l)
			}
		}
	}
	slices.Reverse(lines)
	extents := make([]extent, len(h.grid.Columns))
	for c := range extents {
		extents[c] = extent{float64(c), float64(c + 1)}
	}
	const slack = 0.3 // of a column
	header{grid: h.grid, columns: extents, slack: slack, rough: true}.span(lines)
}

func (h flowedHeader) doubt(places []reach) {
	for _, place := range places {
		for c := place.from; c < place.to; c++ {
			h.grid.Columns[len(h.stubs)+c].Unclear = true
		}
	}
}

// at places a head over some columns of numbers.
func (h flowedHeader) at(l Label, place reach) placed {
	const margin = 0.1
	first := float64(len(h.stubs))
	return placed{Cell: Cell{Label: l}, extent: extent{first + float64(place.from) + margin, first + float64(place.to) - margin}}
}

func (h flowedHeader) evenly(heads []unit, place reach) (l line) {
	for i, head := range heads {
		each := (place.to - place.from) / len(heads)
		l = append(l, h.at(head.Label, reach{place.from + i*each, place.from + (i+1)*each}))
	}
	return l
}

// stubHeads takes the heads of the labels off a row.
func (h flowedHeader) stubHeads(row flowedRow) (heads line, rest flowedRow) {
	for _, r := range row {
		n := 0
		for len(rest) == 0 && n < len(r.words) && (r.to <= h.columns[0].from || isStub(r.words[n].text)) {
			n++
		}
		if column := h.stubs.of(r) - len(h.stubs); n > 0 {
			heads = append(heads, h.at(labelOfWords(r.words[:n]), reach{column, column + 1}))
		}
		if r.words = r.words[n:]; len(r.words) > 0 {
			rest = append(rest, r)
		}
	}
	return heads, rest
}

// cut is the heads in some words. It has two lines if GROBID ran upper heads and lower ones together.
type cut struct {
	upper, lower line
	unclear      []reach
}

// cutRow tries the row's cells as they are, then all its words at once, and then each cell's words.
func (h flowedHeader) cutRow(row flowedRow, lowest bool) (all cut) {
	var cells, units []unit
	ofRun := make([][]unit, len(row))
	for i, r := range row {
		ofRun[i] = unitsOf(r.words[:min(len(r.words), maxHeadWords)], h.vocabulary)
		cells, units = append(cells, joinUnits(ofRun[i])), append(units, ofRun[i]...)
	}
	everywhere := reach{0, len(h.columns)}
	switch {
	case len(row) == 0:
		return all
	case len(cells) == len(h.columns) && !slices.ContainsFunc(row, h.isOverSeveral):
		return cut{lower: h.evenly(cells, everywhere)}
	case len(units) == len(h.columns) && lowest && row[0].from >= h.columns[0].from:
		return cut{lower: h.evenly(units, everywhere)}
	}
	for i, r := range row {
		c := h.cutRun(r, ofRun[i], lowest)
		all = cut{upper: append(all.upper, c.upper...), lower: append(all.lower, c.lower...), unclear: append(all.unclear, c.unclear...)}
	}
	if lowest && (len(all.unclear) > 0 || len(all.lower) < len(h.columns)) && len(row) > 1 && len(units) <= maxHeadWords {
		if whole, found := h.fit(units, everywhere, row[0].from < h.columns[0].from); found {
			return whole
		}
	}
	return all
}

func (h flowedHeader) isOverSeveral(r run) bool {
	place := h.columns.within(r.reach)
	return place.to > place.from+1 && len(r.words) > 1
}

// cutRun shares a cell's words among the columns under it.
func (h flowedHeader) cutRun(r run, units []unit, lowest bool) cut {
	place := h.columns.within(r.reach)
	n, names := place.to-place.from, countSense(units, Name)
	overLabels := r.from < h.columns[0].from
	whole := cut{lower: line{h.at(joinUnits(units).Label, place)}}
	switch {
	case n == 0:
		return cut{lower: h.inGap(r)}
	case len(units) == 1, n == 1 && !overLabels && countSense(units, Metric) < 2:
		return whole
	case !lowest && names < 2 && countSense(units, Metric) < 2 && period(units) == len(units):
		return whole
	}
	if c, found := h.fit(units, place, overLabels); found && (lowest || len(c.upper) > 0 || names == n || period(units) < len(units)) {
		return c
	}
	for _, heads := range joinings(units) {
		if n%len(heads) == 0 && (countSense(heads, Name) == len(heads) || !lowest && len(heads) > 1 && countSense(heads, Unknown) == 0) {
			return cut{lower: h.evenly(heads, place)}
		}
	}
	if n == 1 {
		return whole
	}
	if last := len(units) - 1; lowest && n >= manyColumns && place.to == len(h.columns) && endsInSummary(units) {
		return cut{lower: line{h.at(units[last].Label, reach{place.to - 1, place.to})}, unclear: []reach{{place.from, place.to - 1}}}
	}
	return cut{unclear: []reach{place}}
}

// manyColumns is the least that a table has with a column for each class, and their mean at the end.
const manyColumns = 6

// endsInSummary reports whether the last of some heads is their only metric or average.
func endsInSummary(units []unit) bool {
	last := units[len(units)-1]
	return (last.Sense == Metric || last.Sense == Split) && 2*countSense(units, Unknown) > len(units) && units[len(units)-2].Sense != Metric
}

// inGap places a head that has a column of GROBID's to itself, as one does that is centred over two printed columns.
func (h flowedHeader) inGap(r run) line {
	next := slices.IndexFunc(h.columns, func(c reach) bool { return c.from >= r.to })
	if next <= 0 {
		return nil
	}
	return line{h.at(labelOfWords(r.words), reach{next - 1, next + 1})}
}

// fit finds a head for each of some columns among units. Those that are left stand above them or, if overLabels, head the labels.
func (h flowedHeader) fit(units []unit, place reach, overLabels bool) (c cut, found bool) {
	n, ways := place.to-place.from, joinings(units)
	// A name before a series of metrics stands above them all, so that is tried before it is joined to the first.
	for _, heads := range ways {
		if len(heads) == n && (n == 1 || !isNameOverMetrics(units)) {
			return cut{lower: h.evenly(heads, place)}, true
		}
	}
	for _, heads := range ways {
		if lower, extra := lowestHeads(heads, n); lower != nil {
			upper, sure := upperHeads(extra, n/period(lower), overLabels)
			if !sure {
				upper = nil
			}
			return cut{upper: h.evenly(upper, place), lower: h.evenly(lower, place)}, sure || countSense(extra, Name) == 0
		}
	}
	for _, heads := range ways {
		if extra := len(heads) - n; overLabels && extra > 0 && (extra <= len(h.stubs) || countSense(heads[extra:], Unknown) == 0) {
			return cut{lower: h.evenly(heads[extra:], place)}, true
		}
	}
	return c, false
}

func isNameOverMetrics(units []unit) bool {
	return len(units) > 2 && units[0].Sense == Name && units[1].Sense == Metric && units[2].Sense == Metric
}

// lowestHeads picks n units that read like the lowest heads: all but the names, or a stretch that recurs or is mostly measures.
func lowestHeads(units []unit, n int) (lower, extra []unit) {
	isName := func(u unit) bool { return u.Sense == Name }
	if len(units) <= n {
		return nil, nil
	}
	if rest := slices.DeleteFunc(slices.Clone(units), isName); len(rest) == n && (period(rest) < n || areMeasures(rest)) {
		return rest, slices.DeleteFunc(slices.Clone(units), func(u unit) bool { return !isName(u) })
	}
	for from := len(units) - n; from >= 0; from-- {
		stretch, rest := units[from:from+n], slices.Concat(units[:from], units[from+n:])
		recurs := period(stretch) < n
		if recurs && !slices.ContainsFunc(rest, func(u unit) bool { return u.Text == stretch[0].Text }) ||
			areMeasures(stretch) && (from == 0 || units[from-1].Sense != Metric) && countSense(units[from+n:], Metric) == 0 {
			return stretch, rest
		}
	}
	return nil, nil
}

// areMeasures reports whether the first and last of some units, and most of the others, name metrics, sizes or splits.
func areMeasures(units []unit) bool {
	measures := func(units ...unit) int { return len(units) - countSense(units, Unknown) - countSense(units, Name) }
	return 3*measures(units...) >= 2*len(units) && measures(units[0], units[len(units)-1]) == 2
}

// upperHeads makes a head for each of some runs of columns. It is not sure if the units hold names, but not one for each run.
func upperHeads(extra []unit, runs int, overLabels bool) (heads []unit, sure bool) {
	names := slices.DeleteFunc(slices.Clone(extra), func(u unit) bool { return u.Sense != Name })
	switch {
	case overLabels && len(names) == 0:
		return nil, true
	case runs == 1 && len(names) <= 1 && !overLabels:
		return []unit{joinUnits(extra)}, true
	}
	for _, heads := range joinings(extra) {
		if len(heads) == runs {
			return heads, true
		}
	}
	return names, len(names) == runs
}
