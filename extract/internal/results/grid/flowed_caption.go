package grid

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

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
		if len(r.words) >= leastWords && (len(row) <= 2 || !row.hasDecimal()) && (small > 1 || small == 1 && len(row) == 1 && len(r.items) < 2) {
			return true
		}
	}
	return false
}

var smallWords = map[string]bool{
	"the": true, "of": true, "and": true, "on": true, "in": true, "is": true, "are": true, "we": true, "to": true, "for": true,
	"that": true, "by": true, "as": true, "which": true, "this": true, "table": true,
}

func isCaptionStart(word string) bool { return word == "Table" || word == "Figure" || word == "Fig." }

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
	words := wordsOf(caption)
	from := len(words)
	for from > 0 && len(words)-from < maxHeadWords && !endsSentence(words[from-1].text) {
		from--
	}
	words = words[from:]
	if at := slices.IndexFunc(words, func(w word) bool { return w.text == "Method" || w.text == "Methods" || w.text == "Model" }); at >= 0 {
		words = words[at:]
	} else if len(words) > 0 { // GROBID leaves no space after the caption's full stop
		words[0].text = words[0].text[strings.LastIndex(strings.TrimSuffix(words[0].text, "."), ".")+1:]
	}
	units, width := unitsOf(words, v), first.width()
	if len(units) < width || width == 0 {
		return nil
	}
	last := units[len(units)-1].Sense
	if 2*(len(units)-countSense(units, Unknown)) < width && last != Metric && last != Split {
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
