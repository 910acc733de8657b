package grid

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// extent is a stretch from left to right.
type extent struct{ left, right float64 }

func (e extent) centre() float64          { return (e.left + e.right) / 2 }
func (e extent) overlap(o extent) float64 { return min(e.right, o.right) - max(e.left, o.left) }
func (e extent) holds(x float64) bool     { return e.left <= x && x <= e.right }
func (e extent) union(o extent) extent    { return extent{min(e.left, o.left), max(e.right, o.right)} }

// placed is a cell with its position.
type placed struct {
	Cell
	extent
	top, bottom float64
}

func (p placed) middle() float64 { return (p.top + p.bottom) / 2 }

// line is a printed row.
type line []placed

// middle goes by the last cell, since a label that stands for several rows may be set off from this one.
func (l line) middle() float64 { return l[len(l)-1].middle() }

// counts returns how many of the cells after the first are of each sort.
func (l line) counts() (numbers, decimals, texts int) {
	for i, c := range l {
		switch {
		case c.isDecimal():
			numbers, decimals = numbers+1, decimals+1
		case i == 0:
		case c.Kind == Number:
			numbers++
		case c.Kind == Text:
			texts++
		}
	}
	return numbers, decimals, texts
}

// rule is a horizontal stroke.
type rule struct {
	extent
	y float64
}

// rules are in order from the top down.
type rules []rule

func rulesOf(strokes []doc.Box) (all rules) {
	for _, s := range strokes {
		if s.Right-s.Left > s.Bottom-s.Top {
			all = append(all, rule{extent: extent{s.Left, s.Right}, y: (s.Top + s.Bottom) / 2})
		}
	}
	slices.SortStableFunc(all, func(a, b rule) int { return cmp.Compare(a.y, b.y) })
	return all
}

// between returns the first rule between two heights that passes x.
func (all rules) between(above, below, x float64) (r rule, found bool) {
	for _, r := range all[sort.Search(len(all), func(i int) bool { return all[i].y > above }):] {
		if r.y >= below {
			break
		}
		if r.holds(x) {
			return r, true
		}
	}
	return rule{}, false
}

// block is a header and the lines under it.
type block struct{ header, body []line }

// maxHeaderLines is the most lines of one header.
const maxHeaderLines = 5

// readPlaced reads a table whose cells have positions.
func readPlaced(f doc.Figure) (grids []Grid) {
	strokes := rulesOf(f.Rules)
	var before []line
	title, lines := cutTitle(f.Caption.Text, linesOf(f))
	for _, b := range blocksOf(lines, strokes) {
		columns := columnsOf(b.body)
		if len(columns) == 0 || len(columns) > MaxColumns {
			continue
		}
		g := Grid{Columns: make([]Column, len(columns)), Title: title, Positioned: true}
		g.Rows = placeRows(b.body, columns, strokes)
		b.header = withInherited(b.header, before)
		header{grid: &g, columns: columns, rules: strokes, slack: b.body[0][0].bottom - b.body[0][0].top}.span(b.header)
		before = b.header
		grids = append(grids, g.sideBySide()...)
	}
	return grids
}

// MaxColumns is the most columns of a table that is read. The widest in print have a column for each of some forty classes.
const MaxColumns = 200

func linesOf(f doc.Figure) (lines []line) {
	for _, row := range f.Rows {
		var l line
		for _, c := range row {
			cell := cellOf(labelOf(marked(c.Content)))
			l = append(l, placed{Cell: cell, extent: extent{c.Box.Left, c.Box.Right}, top: c.Box.Top, bottom: c.Box.Bottom})
		}
		if len(l) > 0 {
			lines = append(lines, l)
		}
	}
	return lines
}

// cutTitle takes the first lines off a table whose caption is a number alone, as long as they are in capitals.
func cutTitle(caption string, lines []line) (title string, rest []line) {
	const leastWords = 4
	for len(caption) <= len("TABLE XVIII.") && len(lines) > 0 && len(title) < maxTitle {
		text := lines[0].label().Text
		if numbers, _, _ := lines[0].counts(); numbers > 0 || text != strings.ToUpper(text) || strings.Count(text, " ")+1 < leastWords ||
			title == "" && len(lines[0]) > 1 {
			break
		}
		title, lines = title+" "+text, lines[1:]
	}
	return strings.TrimSpace(title), lines
}

func (l line) label() (all Label) {
	for _, c := range l {
		all = all.join(c.Label)
	}
	return all
}

// blocksOf cuts a table wherever new heads begin.
func blocksOf(lines []line, strokes rules) (blocks []block) {
	isData := dataTest(lines)
	for len(lines) > 0 {
		n := headerLength(lines, isData, strokes)
		end, scoresFrom := n, 0.0
		for ; end < len(lines); end++ {
			l := lines[end]
			if isData(l) {
				scoresFrom = l[slices.IndexFunc(l, func(c placed) bool { return c.Kind == Number })].left
			} else if scoresFrom > 0 && l.headsScores(scoresFrom) {
				break
			}
		}
		body := lines[n:end]
		if slices.ContainsFunc(body, isData) {
			blocks = append(blocks, block{header: lines[max(0, n-maxHeaderLines):n], body: body})
		}
		lines = lines[end:]
	}
	return blocks
}

// dataTest returns what tells a row of scores from heads, which may be whole numbers.
func dataTest(lines []line) func(line) bool {
	var numbers, decimals int
	for _, l := range lines {
		n, d, _ := l.counts()
		numbers, decimals = numbers+n, decimals+d
	}
	return func(l line) bool {
		n, d, texts := l.counts()
		if 2*decimals > numbers {
			return d > 0 && (len(l) > 1 || l[0].Kind == Number) || n > texts && l.hasFullScore()
		}
		return n > 0 && len(l) > 1
	}
}

// hasFullScore reports whether a line's whole numbers are all 0 or 100, which are printed without a fraction among other scores.
func (l line) hasFullScore() bool {
	return !slices.ContainsFunc(l[1:], func(c placed) bool {
		return c.Kind == Number && c.Values[0].Number != 0 && c.Values[0].Number != 100
	})
}

// headsScores reports whether a line among rows of scores has several heads over them.
func (l line) headsScores(scoresFrom float64) bool {
	heads := 0
	for _, c := range l {
		if c.right > scoresFrom && c.Kind == Text && hasWord(c.Text) {
			heads++
		} else if c.right > scoresFrom && c.Kind == Blank {
			heads--
		}
	}
	return heads > 1
}

// headerLength returns how many lines are heads. A line of numbers is, if it stands above the first rule across the table.
func headerLength(lines []line, isData func(line) bool, strokes rules) int {
	n := slices.IndexFunc(lines, isData)
	if n < 0 {
		return len(lines)
	}
	ruledBelow := func(i int) bool {
		_, found := strokes.between(lines[i].middle(), lines[i+1].middle(), lines[i+1][0].centre())
		return found
	}
	for i := range n {
		if ruledBelow(i) && len(lines[i]) > 1 {
			return withoutGroups(lines[:n], i+1)
		}
	}
	if n+1 < len(lines) && (n == 0 || ruledBelow(n) && lines[n].looksLikeHeads(lines[n+1])) {
		return n + 1
	}
	return withoutGroups(lines[:n], 1)
}

// looksLikeHeads reports whether a line of numbers differs from the next as heads do: it has no label, or its numbers are round.
func (l line) looksLikeHeads(next line) bool {
	last, nextLast := l[len(l)-1], next[len(next)-1]
	return l[0].Kind == Number || len(next) == 1 || !last.isDecimal() || len(last.Text) < len(nextLast.Text)-1
}

// withoutGroups returns the length of a header without the lone labels at its end, which head rows. The least lines stay.
func withoutGroups(header []line, least int) int {
	n := len(header)
	for n > least && (len(header[n-1]) == 1 && !strings.HasPrefix(header[n-1][0].Text, "(") || header[n-1].hasDashes()) {
		n--
	}
	return n
}

func (l line) hasDashes() bool {
	return slices.ContainsFunc(l[1:], func(c placed) bool { return c.Kind == Blank && c.Text != "" && strings.Trim(c.Text, dashes) == "" })
}

// withInherited completes a header in the middle of a table that renews only the upper heads, or only the lower.
func withInherited(own, before []line) []line {
	if len(own) != 1 || len(before) == 0 {
		return own
	}
	switch lowest := before[len(before)-1]; {
	case lowest.middle() > own[0].middle(): // it stands beside the other
		return own
	case 2*len(own[0]) <= len(lowest):
		return []line{own[0], lowest}
	case len(before) == 2 && len(own[0]) <= len(lowest) && len(own[0])+1 >= len(lowest):
		return []line{before[0], own[0]}
	}
	return own
}

// columnsOf begins with the fullest line. A cell that stands under none of its columns makes a new one.
func columnsOf(body []line) (columns []extent) {
	byFullness := slices.SortedStableFunc(slices.Values(body), func(a, b line) int { return len(b) - len(a) })
	for _, l := range byFullness {
		if len(l) == 1 && len(columns) > 0 && l[0].right > columns[0].left {
			continue
		}
		for _, c := range l {
			switch from, to := under(columns, c.extent); {
			case len(columns) > MaxColumns:
				return columns
			case from == to:
				columns = slices.Insert(columns, from, c.extent)
			case from+1 == to:
				columns[from] = columns[from].union(c.extent)
			}
		}
	}
	return columns
}

// under returns the range of the columns that share some of an extent.
func under(columns []extent, e extent) (from, to int) {
	from = sort.Search(len(columns), func(i int) bool { return columns[i].right > e.left })
	for to = from; to < len(columns) && columns[to].left < e.right; {
		to++
	}
	return from, to
}

// placeRows puts the cells of a body in their columns.
func placeRows(body []line, columns []extent, strokes rules) []Row {
	s := newStack(len(columns))
	for _, l := range body {
		if !slices.ContainsFunc(l, func(c placed) bool { return c.Kind != Text }) || len(l) == 1 && !l[0].isDecimal() {
			from, to := under(columns, l[0].extent)
			s.addLoose(loose{Label: l.label(), y: l[0].middle(), column: from, wide: to != from+1 || len(l) > 1})
			continue
		}
		row := s.addRow(l.middle())
		for _, c := range l {
			from, to := under(columns, c.extent)
			if from == to || to > from+1 && c.Kind == Number { // a number across columns belongs to none for sure
				continue
			}
			row.put(from, c.Cell, c.middle())
		}
	}
	return s.finish(func(above, below float64, column int) bool {
		_, found := strokes.between(above, below, columns[column].centre())
		return found
	})
}

// sideBySide cuts a grid before each column of labels that repeats the first one's head.
func (g Grid) sideBySide() (parts []Grid) {
	from := 0
	for c := 2; c <= len(g.Columns); c++ {
		if c < len(g.Columns) && !g.beginsPart(c) {
			continue
		}
		part := Grid{Columns: g.Columns[from:c], Title: g.Title, Positioned: g.Positioned, Appended: g.Appended || from > 0}
		for _, r := range g.Rows {
			part.Rows = append(part.Rows, Row{Group: r.Group, Cells: r.Cells[from:c]})
		}
		parts, from = append(parts, part), c
	}
	return parts
}

func (g Grid) beginsPart(c int) bool {
	if c+1 == len(g.Columns) || g.IsNumeric(c) || !g.IsNumeric(c-1) {
		return false
	}
	labels := map[string]bool{}
	for _, r := range g.Rows {
		if r.Cells[c].Kind == Text && hasWord(r.Cells[c].Text) {
			labels[r.Cells[c].Text] = true
		}
	}
	if !g.Positioned && 2*len(labels) > len(g.Rows) {
		return true
	}
	return 3*len(labels) > len(g.Rows) && g.Columns[c].lowest() == g.Columns[0].lowest()
}

// lowest returns the text of a column's lowest head.
func (c Column) lowest() string {
	for _, head := range slices.Backward(c.Heads) {
		if head.Text != "" {
			return head.Text
		}
	}
	return ""
}
