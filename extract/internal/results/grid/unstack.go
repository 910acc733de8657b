package grid

import (
	"slices"
	"strings"
)

// unstacked parts the printed rows that GROBID ran into one, so that each of its cells holds a piece of a column:
// "Method A [1] B [2]" and "F1 71.2 73.4". Any other row comes back as it is.
func unstacked(row flowedRow) []flowedRow {
	first := slices.IndexFunc(row, func(r run) bool { return len(r.items) > 1 })
	if first < 1 {
		return []flowedRow{row}
	}
	height := stackHeight(row[first:])
	headed := len(row[first].label) > 0 && len(row[len(row)-1].label) > 0
	head, rows, named := stackedLabels(row[:first], height, headed)
	if height < 2 || !named && !isEvenStack(row[first:], height) {
		return []flowedRow{row}
	}
	for _, r := range row[first:] {
		if headed && len(r.label) > 0 {
			head = append(head, run{reach: r.reach, words: r.label, label: r.label})
		}
		if len(r.items) == 0 || len(r.items)%height != 0 { // a piece with a cell too few or too many cannot be placed
			continue
		}
		width := len(r.items) / height
		for i := range rows {
			items := r.items[i*width : (i+1)*width]
			rows[i] = append(rows[i], run{reach: r.reach, words: []word{{text: items[0].Text}}, items: items})
		}
	}
	if len(head) > 0 {
		rows = append([]flowedRow{head}, rows...)
	}
	return slices.DeleteFunc(rows, func(r flowedRow) bool { return len(r) == 0 })
}

// stackHeight returns the number of items that most cells have, of those that span one column. It is 0 if they do not agree.
func stackHeight(runs []run) (height int) {
	count, narrow := map[int]int{}, 0
	for _, r := range runs {
		if r.to == r.from+1 && len(r.items) > 0 {
			narrow++
			if count[len(r.items)]++; count[len(r.items)] > count[height] {
				height = len(r.items)
			}
		}
	}
	if 2*count[height] <= narrow {
		return 0
	}
	return height
}

// isEvenStack reports whether so many cells have one height that they are a stack, even if their labels cannot be cut.
func isEvenStack(runs []run, height int) bool {
	const least = 3
	even := 0
	for _, r := range runs {
		if len(r.items) == height && r.to == r.from+1 {
			even++
		}
	}
	return even >= least && 2*even > len(runs) && runs[0].from > 0 && height > 2
}

// stackedLabels cuts the labels of a stack into its rows. A short label that cannot be cut stands for all rows.
func stackedLabels(labels []run, height int, headed bool) (head flowedRow, rows []flowedRow, named bool) {
	const sharedWords = 2
	rows = make([]flowedRow, height)
	for _, r := range labels {
		words := r.words
		if headed && isStub(words[0].text) {
			head = append(head, run{reach: r.reach, words: words[:1], label: words[:1]})
			words = words[1:]
		}
		names := cutNames(words, height)
		named = named || names != nil
		for i := range rows {
			switch {
			case names != nil:
				rows[i] = append(rows[i], run{reach: r.reach, words: names[i], label: names[i]})
			case len(words) > 0 && len(words) <= sharedWords:
				rows[i] = append(rows[i], run{reach: r.reach, words: words, label: words})
			}
		}
	}
	return head, rows, named
}

// cutNames cuts words into n names, at each word that begins one or else at their citations. It returns nil if neither gives n.
func cutNames(words []word, n int) [][]word {
	var byCitation, byWord [][]word
	for i, w := range words {
		if i == 0 || len(words[i-1].references) > 0 && strings.IndexAny(w.text, "(+[*†‡?") != 0 {
			byCitation = append(byCitation, nil)
		}
		if i == 0 || beginsName(words[i-1], w) {
			byWord = append(byWord, nil)
		}
		byCitation[len(byCitation)-1] = append(byCitation[len(byCitation)-1], w)
		byWord[len(byWord)-1] = append(byWord[len(byWord)-1], w)
	}
	switch last := len(byCitation) - 1; {
	case n < 2 || last < 0:
		return nil
	case len(byCitation) == n:
		return byCitation
	case len(byWord) == n:
		return byWord
	case last > 0 && n-last > 1: // the paper's own rows come last, and cite nothing
		if own := cutNames(byCitation[last], n-last); own != nil {
			return append(byCitation[:last], own...)
		}
	}
	return nil
}

func beginsName(before, w word) bool {
	switch strings.ToLower(before.text) {
	case "+", "w/", "w/o", "et", "&", "and", "our", "with":
		return false
	}
	open := strings.Count(before.text, "(") > strings.Count(before.text, ")")
	lower := w.text == strings.ToLower(w.text) && w.text != "ours"
	return !open && !lower && strings.IndexAny(w.text, "(+[") != 0
}
