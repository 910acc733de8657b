package grid

import (
	"slices"
	"strings"
)

// block is a header and the lines under it.
type block struct{ header, body []line }

// maxHeaderLines is the most lines of one header.
const maxHeaderLines = 5

// maxTitle is the bytes of a long caption.
const maxTitle = 400

// cutTitle takes the first line off a table whose caption is a number alone, and the next ones as long as they are in capitals.
func cutTitle(caption string, lines []line) (title string, rest []line) {
	const leastWords = 4
	for len(caption) <= len("TABLE XVIII.") && len(lines) > 0 && len(title) < maxTitle {
		text := lines[0].label().Text
		if numbers, _, _ := lines[0].counts(); numbers > 0 || title != "" && text != strings.ToUpper(text) ||
			strings.Count(text, " ")+1 < leastWords ||
			title == "" && len(lines[0]) > 1 {
			break
		}
		title, lines = title+" "+text, lines[1:]
	}
	return strings.TrimSpace(title), lines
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
	if n+1 < len(lines) && (n == 0 && ruledBelow(n) || (n == 0 || ruledBelow(n)) && lines[n].looksLikeHeads(lines[n+1])) {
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
