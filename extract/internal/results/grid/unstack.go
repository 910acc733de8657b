package grid

import (
	"slices"
	"strings"
)

// unstacked parts the printed rows that GROBID ran into one, so that each of its cells holds a piece of a column:
// "Method A [1] B [2]" and "F1 71.2 73.4". Any other row comes back as it is.
func unstacked(row flowedRow) []flowedRow {
	first := slices.IndexFunc(row, func(r run) bool { return len(r.items) > 1 })
	if first < 1 || len(row[0].items) > 0 {
		return []flowedRow{row}
	}
	height, headed := len(row[first].items), len(row[first].label) > 0
	whole := 0
	for _, r := range row[first:] {
		if len(r.items) == height && r.to == r.from+1 {
			whole++
		}
	}
	labels, head := row[0].words, flowedRow{}
	if headed && isStub(labels[0].text) {
		head = append(head, run{reach: row[0].reach, words: labels[:1], label: labels[:1]})
		labels = labels[1:]
	}
	names := cutNames(labels, height)
	if names == nil || 2*whole <= len(row)-first {
		return []flowedRow{row}
	}
	rows := make([]flowedRow, height)
	for i, name := range names {
		rows[i] = flowedRow{{reach: row[0].reach, words: name, label: name}}
	}
	for _, r := range row[first:] {
		if len(r.label) > 0 {
			head = append(head, run{reach: r.reach, words: r.label, label: r.label})
		}
		for i := range rows {
			c := Cell{Label: Label{Text: "-"}} // a piece with a cell too few or too many cannot be placed
			if len(r.items) == height {
				c = r.items[i]
			}
			rows[i] = append(rows[i], run{reach: r.reach, words: []word{{text: c.Text}}, items: []Cell{c}})
		}
	}
	if headed {
		return append([]flowedRow{head}, rows...)
	}
	return rows
}

// cutNames cuts words into n names, at their citations or else at each word that begins one. It returns nil if neither gives n.
func cutNames(words []word, n int) [][]word {
	var byCitation, byWord [][]word
	for i, w := range words {
		if i == 0 || len(words[i-1].references) > 0 && beginsName(words[i-1], w) {
			byCitation = append(byCitation, nil)
		}
		if i == 0 || beginsName(words[i-1], w) {
			byWord = append(byWord, nil)
		}
		byCitation[len(byCitation)-1] = append(byCitation[len(byCitation)-1], w)
		byWord[len(byWord)-1] = append(byWord[len(byWord)-1], w)
	}
	switch {
	case len(byWord) == n:
		return byWord
	case len(byCitation) == n:
		return byCitation
	case len(byCitation) == 0:
		return nil
	}
	// The paper's own rows come last and cite nothing.
	last := len(byCitation) - 1
	if own := n - last; last > 0 && own > 1 {
		if names := cutNames(byCitation[last], own); names != nil {
			return append(byCitation[:last], names...)
		}
	}
	return nil
}

func beginsName(before, w word) bool {
	joins := func(text string) bool {
		return text == "+" || text == "w/" || text == "w/o" || text == "et" || text == "&" || text == "and"
	}
	open := strings.Count(before.text, "(") > strings.Count(before.text, ")")
	lower := w.text == strings.ToLower(w.text) && w.text != "ours"
	return !open && !lower && !joins(before.text) && strings.IndexAny(w.text, "(+[") != 0 && !strings.EqualFold(before.text, "our")
}
