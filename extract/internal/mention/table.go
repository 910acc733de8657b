package mention

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

const maxNameTokens = 8

// tables finds names in tables. Cells have no grammar for the tagger to read, so a name counts
// if the prose has it, or if it stands alone before a citation in a row of numbers.
func tables(figures []doc.Figure, prose []Mention) []Mention {
	counts := map[string][marker.Kinds]int{}
	for _, m := range prose {
		key := names.Key(m.Kind, m.Text)
		c := counts[key]
		c[m.Kind]++
		counts[key] = c
	}
	known := map[string]marker.Kind{}
	for key, c := range counts {
		for kind := range marker.Kind(marker.Kinds) {
			if top, seen := known[key]; !seen || c[kind] > c[top] {
				known[key] = kind
			}
		}
	}
	var found []Mention
	for i, f := range figures {
		rowKind := kindOfRows(f.Rows, known)
		for _, cells := range f.Rows {
			s := readRow(cells, known, rowKind)
			from := len(found)
			found = s.read(found, block{chapter: marker.Experiment, place: marker.InTable, table: i + 1})
			for j := from; j < len(found); j++ {
				found[j].Role = ""
				// Later names in a row are its parts, such as a backbone.
				if j == from && found[j].Kind == marker.Method && hasNumbers(cells) {
					found[j].Role = marker.Compared
				}
			}
		}
	}
	return found
}

// kindOfRows tells a table of datasets from a table of methods, by its first column.
func kindOfRows(rows [][]doc.Text, known map[string]marker.Kind) marker.Kind {
	lead := 0
	for _, cells := range rows {
		if len(cells) == 0 {
			continue
		}
		key := names.Fold(beforeCitation(cells[0]))
		switch kind, found := known[key]; {
		case key == "dataset" || key == "datasets" || key == "corpus" || key == "database":
			lead += 3
		case found && kind == marker.Dataset:
			lead++
		case found && kind == marker.Method:
			lead--
		}
	}
	if lead > 0 {
		return marker.Dataset
	}
	return marker.Method
}

func beforeCitation(cell doc.Text) string {
	if len(cell.Cites) > 0 {
		return strings.TrimRight(cell.Text[:cell.Cites[0].Start], " ([*†‡")
	}
	return cell.Text
}

func hasNumbers(cells []doc.Text) bool {
	for _, cell := range cells[1:] {
		if cell.Text != "" && '0' <= cell.Text[0] && cell.Text[0] <= '9' {
			return true
		}
	}
	return false
}

func readRow(cells []doc.Text, known map[string]marker.Kind, rowKind marker.Kind) sentence {
	var s sentence
	var text strings.Builder
	for column, cell := range cells {
		if cell.Text == "" {
			continue
		}
		if text.Len() > 0 {
			text.WriteString(" : ")
		}
		at := text.Len()
		text.WriteString(cell.Text)
		for _, c := range cell.Cites {
			s.cites = append(s.cites, doc.Cite{Start: c.Start + at, End: c.End + at, Reference: c.Reference})
		}
		inCell := lookUp(cell.Text, known)
		name := beforeCitation(cell)
		if column < 2 && len(cell.Cites) == 1 && (len(inCell) == 0 || inCell[0].End-inCell[0].Start < len(name)) && standsAlone(name) && hasNumbers(cells) {
			inCell = []marker.Mention{{End: len(name), Kind: rowKind}}
		}
		for _, m := range inCell {
			s.names = append(s.names, marker.Mention{Start: m.Start + at, End: m.End + at, Kind: m.Kind})
		}
	}
	s.text = text.String()
	return s
}

func standsAlone(name string) bool {
	return len(name) <= 30 && strings.Count(name, " ") <= 1 && token.Alnum(name) && names.Coined(name) &&
		!strings.ContainsAny(strings.TrimRight(name, "+"), "(),+&/") && !names.Generic(name)
}

// lookUp finds the longest known names in a cell that are not part of a longer word.
func lookUp(cell string, known map[string]marker.Kind) []marker.Mention {
	if !strings.ContainsFunc(cell, func(r rune) bool { return r >= 'A' }) {
		return nil
	}
	var found []marker.Mention
	tokens := token.Split(cell)
	joined := func(i int) bool { // to the token before it
		return i > 0 && i < len(tokens) && tokens[i-1].End == tokens[i].Start &&
			(token.Glued(cell, tokens[i-1], tokens[i]) || cell[tokens[i].Start] == '-' || cell[tokens[i-1].Start] == '-')
	}
	for i := 0; i < len(tokens); i++ {
		if joined(i) || !token.Alnum(tokens[i].Of(cell)) {
			continue
		}
		for j := min(len(tokens), i+maxNameTokens); j > i; j-- {
			name := cell[tokens[i].Start:tokens[j-1].End]
			kind, is := known[names.Fold(name)]
			if is && !joined(j) && (token.Alnum(tokens[j-1].Of(cell)) || strings.HasSuffix(name, "+")) && !strings.ContainsAny(name, "()[]") {
				found = append(found, marker.Mention{Start: tokens[i].Start, End: tokens[j-1].End, Kind: kind})
				i = j - 1
				break
			}
		}
	}
	return found
}
