package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// GROBID gives no positions. It numbers its own columns, and often runs several printed cells into one that spans some of them.
// So the printed columns are found by counting each row's numbers, and GROBID's columns only settle what counting leaves open.

// run is a cell as GROBID gives it.
type run struct {
	reach        // in GROBID's columns
	words []word // all of it
	label []word // its words before the numbers at its end
	items []Cell // those numbers, and dashes among them
}

// word is a word, and whether a citation follows it.
type word struct {
	text       string
	references []int
}

// flowedRow is the cells of a row that are not empty.
type flowedRow []run

func labelOfWords(words []word) Label {
	var texts []string
	var references []int
	for _, w := range words {
		texts, references = append(texts, w.text), append(references, w.references...)
	}
	return labelOf(strings.TrimSpace(strings.Join(texts, " ")), references)
}

func wordsOf(t doc.Text) (words []word) {
	text, references := marked(t)
	for field := range strings.FieldsSeq(text) {
		bare, cited := strings.CutSuffix(field, citeMark)
		if bare != "" || len(words) == 0 {
			words = append(words, word{text: bare})
		}
		if last := &words[len(words)-1]; cited && len(references) > 0 {
			last.references, references = append(last.references, references[0]), references[1:]
		}
	}
	return words
}

func flowedRows(f doc.Figure) (rows []flowedRow) {
	for _, cells := range f.Rows {
		var row flowedRow
		at := 0
		for _, c := range cells {
			r := run{reach: reach{at, at + min(max(c.Columns, 1), MaxColumns)}, words: wordsOf(c.Content)}
			if at = r.to; len(r.words) > 0 {
				r.label, r.items = splitRun(r.words)
				row = append(row, r)
			}
		}
		if len(row) > 0 {
			rows = append(rows, unstacked(row)...)
		}
	}
	return rows
}

// splitRun parts a cell's label from the numbers at its end. A whole number directly after words belongs to them, as in "ResNet 50".
func splitRun(words []word) (label []word, items []Cell) {
	phrases := numberPhrases(words)
	start := len(phrases)
	for start > 0 && phrases[start-1].Kind != Text {
		start--
	}
	whole := !slices.ContainsFunc(phrases[start:], phrase.isDecimal) && len(phrases)-start > 2
	for !whole && start > 0 && start < len(phrases) && phrases[start].continuesLabel(phrases[start-1]) {
		start++
	}
	n := len(words)
	if start < len(phrases) {
		n = phrases[start].at
	}
	for _, p := range phrases[start:] {
		items = append(items, p.Cell)
	}
	return words[:n], items
}

// phrase is a word, or a number with all that belongs to it.
type phrase struct {
	Cell
	at int // its first word
}

func (p phrase) continuesLabel(before phrase) bool {
	if strings.HasSuffix(before.Text, "=") || p.Cited && p.Kind != Number {
		return true
	}
	return !before.Cited && p.Kind != Blank && !strings.ContainsAny(p.Text, ".±%") && (before.Kind == Text || p.Kind == Amount)
}

// numberPhrases joins to each number its spread, its unit, its marks and what follows a slash.
func numberPhrases(words []word) (phrases []phrase) {
	for i := 0; i < len(words); {
		n := 1
		if startsNumber(words[i].text) {
			n = numberWords(words[i:])
		}
		label := labelOfWords(words[i : i+n])
		// GROBID glues a dash to the next number, as it does a hyphen at the end of a line.
		for len(words) > 1 && len(label.Text) > 1 && label.Text[0] == '-' && (label.Text[1] == '-' || startsNumber(label.Text)) {
			phrases, label.Text = append(phrases, phrase{Cell: Cell{Label: Label{Text: "-"}}, at: i}), label.Text[1:]
		}
		c := cellOf(label)
		if strings.Trim(label.Text, marks) == "" && len(words) > 1 {
			c.Kind = Text
		}
		phrases = append(phrases, phrase{Cell: c, at: i})
		i += n
	}
	return phrases
}

func startsNumber(text string) bool { return numberLength(strings.TrimLeft(text, dashes+"+/")) > 0 }

// numberWords returns how many words belong to the number that they begin with.
func numberWords(words []word) int {
	const longest = 8
	n := 1
	for n < min(len(words), longest) {
		before, next := words[n-1].text, words[n].text
		switch {
		case strings.HasSuffix(before, "±"), strings.HasSuffix(before, "/"), strings.HasSuffix(before, "×"), before == "+/-":
		case strings.Count(before, "(") > strings.Count(before, ")") && len(next) < maxNumberCell:
		case before == "?" && isSmaller(next, words[0].text):
		case strings.Trim(next, marks+"%") == "", units[strings.ToLower(next)], next == "dB":
		case strings.IndexAny(next, "±/×(↑↓") == 0, next == "+/-":
		case next[0] == '?' && (startsNumber(next[1:]) || strings.HasPrefix(next, "?.")):
		default:
			return n
		}
		n++
	}
	return n
}

// isSmaller reports whether a number is small enough to be the spread of a score.
func isSmaller(spread, score string) bool {
	s, kind := valueOf(spread)
	v, _ := valueOf(score)
	return kind == Number && 3*s.Number <= v.Number
}

// parts returns the cells that label a row, and from its first number on, a cell of the grid for each printed one.
func (row flowedRow) parts() (labels []run, items []item) {
	for i, r := range row {
		leads := i == 0 && len(row) > 1 && len(r.items) == 1 && len(r.label) == 0 && !r.items[0].isDecimal()
		switch {
		case leads:
			r.label = r.words
			labels = append(labels, r)
			continue
		case len(r.label) > 0 && len(items) == 0:
			labels = append(labels, r)
		case len(r.label) > 0:
			items = append(items, item{Cell: Cell{Label: labelOfWords(r.label), Kind: Text}, reach: r.reach})
		}
		for _, c := range r.items {
			items = append(items, item{Cell: c, reach: r.reach})
		}
	}
	return labels, items
}

// item is a printed cell, somewhere within some of GROBID's columns.
type item struct {
	Cell
	reach
}

func (row flowedRow) hasDecimal() bool {
	return slices.ContainsFunc(row, func(r run) bool { return slices.ContainsFunc(r.items, Cell.isDecimal) })
}

func (row flowedRow) label() (all Label) {
	for _, r := range row {
		all = all.join(labelOfWords(r.words))
	}
	return all
}

// isProse reports whether a row is a line of the running text or of a caption.
func (row flowedRow) isProse() bool {
	const leastWords = 5
	for _, r := range row {
		small := 0
		for _, w := range r.words {
			if len(w.text) > 1 && smallWords[strings.ToLower(w.text)] {
				small++
			}
		}
		if len(r.words) >= leastWords && !(len(row) > 2 && row.hasDecimal()) && (small > 1 || small == 1 && len(row) == 1 && len(r.items) < 2) {
			return true
		}
	}
	return false
}

var smallWords = map[string]bool{
	"the": true, "of": true, "and": true, "on": true, "in": true, "is": true, "are": true, "we": true, "to": true, "for": true,
	"that": true, "by": true, "as": true, "which": true, "this": true, "table": true,
}

// readFlowed reads a table whose cells have no positions.
func readFlowed(f doc.Figure, v Vocabulary) (grids []Grid) {
	rows := flowedRows(f)
	title, isData := titleAmong(rows), flowedDataTest(rows)
	var heads, body []flowedRow
	flush := func() {
		if g, found := flowedGrid(heads, body, isData, v); found {
			g.Title, g.Appended = title, len(grids) > 0
			grids = append(grids, g.sideBySide()...)
		}
		heads, body = nil, nil
	}
	for _, row := range rows {
		switch {
		case row.isProse():
		case isData(row) && (len(heads)+len(body)+len(grids) > 0 || row.hasDecimal() && !row.looksLikeHeads()):
			if len(heads)+len(body)+len(grids) == 0 {
				heads = headsInCaption(f.Caption, row, v)
			}
			body = append(body, row)
		case len(body) > 0 && row.renewsHeads():
			flush()
			heads = []flowedRow{row}
		case len(body) > 0:
			body = append(body, row)
		default:
			heads = append(heads, row)
		}
	}
	flush()
	return grids
}

// flowedDataTest returns what tells a row of scores from heads. Whole numbers are scores if the table has few others.
func flowedDataTest(rows []flowedRow) func(flowedRow) bool {
	const few = 4 // one row in so many
	hasNumbers := func(row flowedRow) bool {
		_, items := row.parts()
		return len(items) > 1 && !slices.ContainsFunc(items, func(it item) bool { return it.Kind == Text }) &&
			slices.ContainsFunc(items, func(it item) bool { return it.Kind == Number })
	}
	var decimal, whole int
	for _, row := range rows {
		if row.hasDecimal() {
			decimal++
		} else if hasNumbers(row) {
			whole++
		}
	}
	if whole > few && few*whole > decimal {
		return func(row flowedRow) bool { return row.hasDecimal() || hasNumbers(row) }
	}
	return flowedRow.hasDecimal
}

// titleAmong returns the lines of a caption that GROBID took for rows: those at the top, or from one that begins with "Table".
func titleAmong(rows []flowedRow) string {
	var title Label
	open := true
	for _, row := range rows {
		text := row.label().Text
		begins := len(row) == 1 && strings.HasPrefix(strings.ToLower(text), "table ")
		if open = begins || open && (row.isProse() || len(row) == 1 && len(row[0].items) == 0); open && len(title.Text) < maxTitle {
			title = title.join(Label{Text: text})
		}
	}
	return title.Text
}

// headsInCaption returns the end of a caption as the header of a table that has none, if it reads like one.
func headsInCaption(caption doc.Text, first flowedRow, v Vocabulary) []flowedRow {
	_, items := first.parts()
	words := wordsOf(caption)
	from := len(words)
	for from > 0 && len(words)-from < maxHeadWords && !endsSentence(words[from-1].text) {
		from--
	}
	words = words[from:]
	if len(words) > 0 { // GROBID leaves no space after the caption's full stop
		words[0].text = words[0].text[strings.LastIndex(words[0].text, ".")+1:]
	}
	units := unitsOf(words, v)
	if len(units) < len(items) || 2*(len(units)-countSense(units, Unknown)) < len(items) {
		return nil
	}
	return []flowedRow{{{reach: reach{0, first[len(first)-1].to}, words: words, label: words}}}
}

// endsSentence reports whether a word has a full stop after several small letters.
func endsSentence(text string) bool {
	const shortest = 4 // "Acc." and "avg." are heads
	stem, found := strings.CutSuffix(text, ".")
	return found && (len(stem) > shortest || stem == "set" || stem == "bold") && !strings.EqualFold(stem, "params") || smallWords[text]
}

// maxTitle is the bytes of a long caption.
const maxTitle = 400

// looksLikeHeads reports whether a first row has words among its numbers, as "Method 0.5 0.75 Mean" has.
func (row flowedRow) looksLikeHeads() bool {
	labels, items := row.parts()
	return len(labels) > 0 && isStub(labels[0].words[0].text) || slices.ContainsFunc(items, func(it item) bool { return it.Kind == Text })
}

// renewsHeads reports whether a row among rows of scores has heads: words in several cells, or in one that follows the labels' head.
func (row flowedRow) renewsHeads() bool {
	worded := 0
	for _, r := range row {
		if len(r.items) > 0 && r.items[0].Kind != Number {
			return false
		}
		if r.from > 0 && slices.ContainsFunc(r.words, func(w word) bool { return strings.ContainsFunc(w.text, unicode.IsLetter) }) {
			worded++
		}
	}
	return worded > 1 || isStub(row[0].words[0].text) && len(row)+len(row[0].words) > 2 && row[len(row)-1].to > 2
}

// flowedGrid makes a grid of rows and the heads above them.
func flowedGrid(heads, body []flowedRow, isData func(flowedRow) bool, v Vocabulary) (g Grid, found bool) {
	columns := countColumns(body, isData)
	if len(columns) == 0 || len(columns) > MaxColumns || len(heads) == 0 {
		return g, false
	}
	for len(heads) > 1 && heads[len(heads)-1].headsRows(columns) {
		heads, body = heads[:len(heads)-1], append([]flowedRow{heads[len(heads)-1]}, body...)
	}
	stubs := stubColumns(body, columns)
	s := newStack(len(stubs) + len(columns))
	for _, row := range body {
		y := float64(len(s.rows))
		labels, items := row.parts()
		if len(items) == 0 || len(row) == 1 && !row.hasDecimal() {
			s.addLoose(loose{Label: row.label(), y: y - 0.5, column: stubs.of(row[0]), wide: row[0].to > columns[0].from || len(row) > 1})
			continue
		}
		r := s.addRow(y)
		if slices.ContainsFunc(labels, run.hidesScore) {
			continue
		}
		for _, l := range labels {
			r.put(stubs.of(l), cellOf(labelOfWords(l.label)), y)
		}
		for c, cell := range columns.fit(items) {
			r.put(len(stubs)+c, cell, y)
		}
	}
	g = Grid{Columns: make([]Column, s.width), Rows: s.finish(func(float64, float64, int) bool { return false })}
	flowedHeader{grid: &g, stubs: stubs, columns: columns, vocabulary: v}.span(heads[max(0, len(heads)-maxHeaderLines):])
	return g, true
}

// hidesScore reports whether a label has a score among its words, so that it is parts of several rows.
func (r run) hidesScore() bool {
	const scoreDigits = 3
	for i, w := range r.label {
		v, kind := valueOf(w.text)
		if i > 0 && kind == Number && strings.Contains(v.Printed, ".") && len(v.Printed) > scoreDigits && !strings.HasSuffix(r.label[i-1].text, "=") {
			return true
		}
	}
	return false
}

// headsRows reports whether a row under the heads is one label at the left, which heads a group of rows.
func (row flowedRow) headsRows(columns counted) bool {
	return len(row) == 1 && row[0].from == 0 && row[0].to < max(columns[len(columns)-1].to, 2)
}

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
