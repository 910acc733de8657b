package grid

import (
	"slices"
	"strings"
)

// block is a header and the lines under it.
type block struct{ header, body []line }

// maxHeaderLines is the most lines of one header. Each line of a wrapped head counts.
const maxHeaderLines = 7

// maxTitle is the bytes of a long caption.
const maxTitle = 400

// cutTitle takes the first line off a table whose caption is a number alone, and the next ones as long as they are in capitals.
func cutTitle(caption string, lines []line) (title string, rest []line) {
	const leastWords = 4
	for len(caption) <= len("TABLE XVIII.") && len(lines) > 0 && len(title) < maxTitle {
		text, cells := lines[0].label().Text, lines[0].cells
		if slices.ContainsFunc(cells, func(c placed) bool { return c.Kind == Number }) || title != "" && text != strings.ToUpper(text) ||
			strings.Count(text, " ")+1 < leastWords || title == "" && len(cells) > 1 {
			break
		}
		title, lines = title+" "+text, lines[1:]
	}
	return strings.TrimSpace(title), lines
}

// blocks cuts a table wherever new heads begin. The blocks of the part before may lend theirs.
func (t *table) blocks(partBefore []block) (blocks []block) {
	if !t.findRoles() {
		return nil
	}
	var before []line
	if n := len(partBefore); n > 0 && partBefore[n-1].body[0].y < t.lines[0].y {
		before = partBefore[n-1].header
	}
	for lines := t.lines; len(lines) > 0; {
		n := t.headerLength(lines, before)
		header := t.withInherited(t.levelsOf(lines[max(0, n-maxHeaderLines):n]), before)
		end := n + t.bodyLength(lines[n:], header)
		if body := lines[n:end]; slices.ContainsFunc(body, line.hasAnyNumber) {
			blocks, before = append(blocks, t.withTitleAsGroup(block{header: header, body: body})), header
		}
		lines = lines[end:]
	}
	return blocks
}

func (l line) hasAnyNumber() bool {
	return l.hasNumbers() && slices.ContainsFunc(l.cells, func(c placed) bool { return c.Kind == Number })
}

// bodyLength returns how many lines there are before new heads, and before their title.
func (t *table) bodyLength(lines, header []line) int {
	first := slices.IndexFunc(lines, line.hasNumbers)
	if first < 0 {
		return len(lines)
	}
	for end := first + 1; end < len(lines); end++ {
		if !t.beginsHeads(lines, end, header) {
			continue
		}
		start := end
		for !lines[start-1].hasNumbers() {
			start--
		}
		for i := start; i <= end; i++ { // lines before a rule end the row above
			if t.ruledBetween(lines[i-1], lines[i]) {
				return i
			}
		}
		return start
	}
	return len(lines)
}

// beginsHeads reports whether a line among the rows has new heads. A row may have words for scores, such as "yes" or "fails".
func (t *table) beginsHeads(lines []line, at int, header []line) bool {
	l := lines[at]
	if l.role == lone || at+1 == len(lines) {
		return false
	}
	if repeatsHeads(l, header) {
		return true
	}
	ruledAbove, ruledBelow := t.ruledBetween(lines[at-1], l), t.ruledBetween(l, lines[at+1])
	if l.hasNumbers() {
		return ruledAbove && ruledBelow && lines[at+1].role == scores && isSeries(t.values(l)) && t.isUnlike(l, lines[at+1]) &&
			slices.ContainsFunc(header, line.hasNumbers) && (!l.hasDecimal() || isAmong(l.cells[0], header))
	}
	cells := t.overScores(l)
	varied := slices.ContainsFunc(cells, func(c placed) bool { return c.Text != cells[0].Text && strings.ContainsFunc(c.Text, isLetter) })
	overOnlyColumn := len(t.probes) == 2 && ruledAbove && ruledBelow && hasWord(cells[0].Text)
	if !varied && !overOnlyColumn {
		return false
	}
	setOff := ruledAbove || ruledBelow || lines[at-1].role == lone || len(t.rules) == 0 || l.y-lines[at-1].y > 2*t.em
	return setOff || slices.ContainsFunc(l.cells, func(c placed) bool { return isAmong(c, header) })
}

func isLetter(r rune) bool { return 'a' <= r|' ' && r|' ' <= 'z' }

func isAmong(c placed, header []line) bool {
	return slices.ContainsFunc(header, func(l line) bool {
		return slices.ContainsFunc(l.cells, func(head placed) bool { return head.Text == c.Text })
	})
}

// repeatsHeads reports whether a line has, after its label, nothing but earlier heads.
func repeatsHeads(l line, header []line) bool {
	return len(l.cells) > 1 && !slices.ContainsFunc(l.cells[1:], func(c placed) bool { return c.Kind == Blank || !isAmong(c, header) }) &&
		(l.role == words || len(l.cells) > 2 && l.cells[1].Text != l.cells[2].Text)
}

// withTitleAsGroup makes a title above the heads the first group's label, if the later rows have labels like it and the first have none.
func (t *table) withTitleAsGroup(b block) block {
	if len(b.header) < 2 || b.header[0].role != lone || b.body[0].role == lone {
		return b
	}
	if title := b.header[0]; t.recursAsGroup(title, b.body) && t.isTitle(title) {
		return block{header: b.header[1:], body: append([]line{title}, b.body...)}
	}
	return b
}

// isTitle reports whether a lone line of the header is about all columns: it has a rule across the table under it, or is in their middle.
func (t *table) isTitle(l line) bool {
	const slack = 1.5 // ems
	all := extent{t.probes[min(1, len(t.probes)-1)], t.probes[len(t.probes)-1]}
	off := l.extent().centre() - all.centre()
	return t.ruledBetween(l, line{y: l.y + slack*t.em}) || -slack*t.em < off && off < slack*t.em
}
