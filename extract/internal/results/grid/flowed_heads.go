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
	backbone dataset datasets setting`)

func isStub(text string) bool { return stubWords[strings.ToLower(text)] }

func (h flowedHeader) span(rows []flowedRow) {
	var lines []line
	for i, row := range slices.Backward(rows) {
		upper, lower := h.cut(row, i == len(rows)-1)
		for _, l := range []line{lower, upper} {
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

// at places a head over some columns of numbers.
func (h flowedHeader) at(l Label, from, to int) placed {
	const margin = 0.1
	first := float64(len(h.stubs))
	return placed{Cell: Cell{Label: l}, extent: extent{first + float64(from) + margin, first + float64(to) - margin}}
}

// cut returns the heads in a row. It has two lines if GROBID ran upper heads and lower ones into one cell.
func (h flowedHeader) cut(row flowedRow, lowest bool) (upper, lower line) {
	lower, row = h.stubHeads(row)
	var units []Label
	for _, r := range row {
		units = append(units, h.units(r.words)...)
	}
	if len(row) == len(h.columns) {
		units = units[:0]
		for _, r := range row {
			units = append(units, labelOfWords(r.words))
		}
	}
	if len(units) == len(h.columns) && (lowest || len(row) == len(units)) {
		return nil, append(lower, h.evenly(units, reach{0, len(units)})...)
	}
	for _, r := range row {
		above, own := h.cutRun(r, lowest)
		upper, lower = append(upper, above...), append(lower, own...)
	}
	return upper, lower
}

// stubHeads takes the heads of the labels off a row.
func (h flowedHeader) stubHeads(row flowedRow) (heads line, rest flowedRow) {
	add := func(words []word, column int) {
		heads = append(heads, h.at(labelOfWords(words), column-len(h.stubs), column-len(h.stubs)+1))
	}
	for _, r := range row {
		n := 0
		for len(rest) == 0 && n < len(r.words) && (r.to <= h.columns[0].from || isStub(r.words[n].text)) {
			n++
		}
		if n > 0 {
			add(r.words[:n], h.stubs.of(r))
		}
		if r.words = r.words[n:]; len(r.words) > 0 {
			rest = append(rest, r)
		}
	}
	return heads, rest
}

// cutRun shares a cell's words among the columns under it.
func (h flowedHeader) cutRun(r run, lowest bool) (upper, lower line) {
	place, units := h.columns.within(r.reach), h.units(r.words)
	n := place.to - place.from
	switch {
	case n == 0:
		return nil, h.inGap(r)
	case n == 1 || len(units) == 1:
		return nil, line{h.at(labelOfWords(r.words), place.from, place.to)}
	case len(units) == n && lowest, len(units) < n && n%len(units) == 0 && h.allNames(units):
		return nil, h.evenly(units, place)
	case len(units) == n && h.allNames(units):
		return nil, h.evenly(units, place)
	case len(units) > n && h.areMeasures(units[len(units)-n:]):
		extra, measures := units[:len(units)-n], units[len(units)-n:]
		if r.from < h.columns[0].from && !h.allNames(extra) { // they head the labels
			extra = nil
		}
		return h.above(extra, measures, place), h.evenly(measures, place)
	case len(units) > n && r.from < h.columns[0].from && h.allNames(units[len(units)-n:]):
		return nil, h.evenly(units[len(units)-n:], place)
	case !lowest && !h.hasSeveralNames(units):
		return nil, line{h.at(labelOfWords(r.words), place.from, place.to)}
	}
	h.doubt(place)
	return nil, nil
}

// inGap places a head that has a column of GROBID's to itself, as one does that is centred over two printed columns.
func (h flowedHeader) inGap(r run) line {
	next := slices.IndexFunc(h.columns, func(c reach) bool { return c.from >= r.to })
	if next <= 0 {
		return nil
	}
	return line{h.at(labelOfWords(r.words), next-1, next+1)}
}

// above shares the first words of a cell among the runs of heads that recur under them.
func (h flowedHeader) above(extra, measures []Label, place reach) line {
	runs := 0
	for _, m := range measures {
		if m.Text == measures[0].Text {
			runs++
		}
	}
	switch {
	case len(extra) == 0:
		return nil
	case runs == len(extra) && len(measures)%runs == 0:
		return h.evenly(extra, place)
	case runs > 1 || h.hasSeveralNames(extra):
		h.doubt(place)
		return nil
	}
	var all Label
	for _, l := range extra {
		all = all.join(l)
	}
	return line{h.at(all, place.from, place.to)}
}

func (h flowedHeader) doubt(place reach) {
	for c := place.from; c < place.to; c++ {
		h.grid.Columns[len(h.stubs)+c].Unclear = true
	}
}

func (h flowedHeader) evenly(heads []Label, place reach) (l line) {
	each := (place.to - place.from) / len(heads)
	for i, head := range heads {
		l = append(l, h.at(head, place.from+i*each, place.from+(i+1)*each))
	}
	return l
}

func (h flowedHeader) isName(l Label) bool {
	return h.vocabulary.NameLength(strings.Fields(l.Text)) > 0
}

func (h flowedHeader) allNames(units []Label) bool {
	return !slices.ContainsFunc(units, func(l Label) bool { return !h.isName(l) && !h.vocabulary.IsMeasure(l.Text) })
}

// hasSeveralNames reports whether words hold more than one name that is no measure, and so are more than one head.
func (h flowedHeader) hasSeveralNames(units []Label) bool {
	names := 0
	for _, l := range units {
		if h.isName(l) && !h.vocabulary.IsMeasure(l.Text) {
			names++
		}
	}
	return names > 1
}

// areMeasures reports whether each head is a measure, or recurs.
func (h flowedHeader) areMeasures(units []Label) bool {
	count := map[string]int{}
	for _, l := range units {
		count[l.Text]++
	}
	return !slices.ContainsFunc(units, func(l Label) bool { return count[l.Text] == 1 && !h.vocabulary.IsMeasure(l.Text) })
}

// units cuts words into the smallest possible heads: a known name or a word, with the brackets and signs after it.
func (h flowedHeader) units(words []word) (units []Label) {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	for from := 0; from < len(words); {
		to := from + max(1, h.vocabulary.NameLength(texts[from:]))
		for open := 0; to < len(words); to++ {
			before := texts[to-1]
			open += strings.Count(before, "(") + strings.Count(before, "[") - strings.Count(before, ")") - strings.Count(before, "]")
			if open <= 0 && !clings(before, texts[to]) {
				break
			}
		}
		units, from = append(units, labelOfWords(words[from:to])), to
	}
	return units
}

// clings reports whether a word belongs to the one before it.
func clings(before, next string) bool {
	leadsOn := before == "#" || before != "" && strings.ContainsAny(before[len(before)-1:], "@/&=<>")
	return leadsOn || strings.Trim(next, marks+"%") == "" && next != "#" || strings.IndexAny(next, "([/&=") == 0 || next == "@" ||
		strings.HasPrefix(next, "@") && !strings.Contains(before, "@")
}
