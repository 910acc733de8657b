package mention

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

const (
	// maxNameTokens bounds the look-ups in a cell. "ResNet-50-FPN" has five tokens.
	maxNameTokens = 8
	// A row's name stands in one of its first nameColumns cells; the first may hold the name of a group of rows.
	nameColumns = 2
	// A name that only a table has is at most maxLoneName bytes and maxLoneWords words. Longer cells describe a setting.
	maxLoneName  = 30
	maxLoneWords = 2
	// A first column headed "Dataset" counts for as much as headingWeight known names in it.
	headingWeight = 3
)

var datasetHeadings = token.Set("dataset datasets corpus database")

// glossary holds the kind of each name in a paper's prose, by its key.
type glossary map[string]marker.Kind

// glossaryOf gives each name the kind that it has most often; of equals, the first.
func glossaryOf(prose []Mention) glossary {
	counts := map[string][marker.Kinds]int{}
	for _, m := range prose {
		key := names.Key(m.Kind, m.Text)
		byKind := counts[key]
		byKind[m.Kind]++
		counts[key] = byKind
	}
	known := glossary{}
	for key, byKind := range counts {
		known[key] = marker.Kind(slices.Index(byKind[:], slices.Max(byKind[:])))
	}
	return known
}

// tables finds names in tables. Cells have no grammar for the tagger to read, so a name counts
// if the prose has it, or if it stands alone before a citation in a row of numbers.
func tables(figures []doc.Figure, prose []Mention) []Mention {
	known := glossaryOf(prose)
	var found []Mention
	for i, f := range figures {
		rows := f.Texts()
		rowKind := known.kindOfRows(rows)
		in := block{chapter: marker.Experiment, place: marker.InTable, table: i + 1, content: doc.OnPage("", f.Page)}
		for _, cells := range rows {
			from := len(found)
			found = known.readRow(cells, rowKind).read(found, in)
			setRowRoles(found[from:], cells)
		}
	}
	return found
}

// setRowRoles marks the method that leads a row of results as compared. Later names are its parts, such as a backbone.
func setRowRoles(row []Mention, cells []doc.Text) {
	for i := range row {
		row[i].Role = ""
	}
	if len(row) > 0 && row[0].Kind == marker.Method && hasNumbers(cells) {
		row[0].Role = marker.Compared
	}
}

// kindOfRows tells a table of datasets from a table of methods, by its first column.
func (g glossary) kindOfRows(rows [][]doc.Text) marker.Kind {
	datasetLead := 0
	for _, cells := range rows {
		if len(cells) == 0 {
			continue
		}
		key := names.Fold(beforeCitation(cells[0]))
		switch kind, found := g[key]; {
		case datasetHeadings[key]:
			datasetLead += headingWeight
		case found && kind == marker.Dataset:
			datasetLead++
		case found && kind == marker.Method:
			datasetLead--
		}
	}
	if datasetLead > 0 {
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

// hasNumbers reports whether a cell after the first begins with a digit.
func hasNumbers(cells []doc.Text) bool {
	return slices.ContainsFunc(cells[1:], func(cell doc.Text) bool {
		return cell.Text != "" && '0' <= cell.Text[0] && cell.Text[0] <= '9'
	})
}

// betweenCells keeps a name from taking the next cell's citation.
const betweenCells = " : "

// readRow joins a row's cells into one sentence.
func (g glossary) readRow(cells []doc.Text, rowKind marker.Kind) sentence {
	var s sentence
	var text strings.Builder
	for column, cell := range cells {
		if cell.Text == "" {
			continue
		}
		if text.Len() > 0 {
			text.WriteString(betweenCells)
		}
		offset := text.Len()
		text.WriteString(cell.Text)
		for _, c := range cell.Cites {
			s.cites = append(s.cites, c.Shift(offset))
		}
		inCell := g.lookUp(cell.Text)
		if name := loneName(cell, inCell); name != "" && column < nameColumns && hasNumbers(cells) {
			inCell = []marker.Mention{{End: len(name), Kind: rowKind}}
		}
		for _, m := range inCell {
			s.names = append(s.names, shift(m, offset))
		}
	}
	s.text = text.String()
	return s
}

// loneName returns the name in a cell such as "ZorbNet [3]", unless the first known name in the cell covers it.
func loneName(cell doc.Text, known []marker.Mention) string {
	if len(cell.Cites) != 1 {
		return ""
	}
	name := beforeCitation(cell)
	covered := len(known) > 0 && known[0].End-known[0].Start >= len(name)
	if covered || !standsAlone(name) {
		return ""
	}
	return name
}

// standsAlone reports whether text has the shape of one name, and not of a combination such as "ZorbNet+FPN".
func standsAlone(text string) bool {
	if len(text) > maxLoneName || strings.Count(text, " ") >= maxLoneWords {
		return false
	}
	combines := strings.ContainsAny(strings.TrimRight(text, "+"), "(),+&/")
	return !combines && token.Alnum(text) && names.Coined(text) && !names.Generic(text)
}

// lookUp finds the longest known names in a cell that are not part of a longer word.
func (g glossary) lookUp(cell string) []marker.Mention {
	if !strings.ContainsFunc(cell, func(r rune) bool { return r >= 'A' }) { // most cells hold only a number
		return nil
	}
	var found []marker.Mention
	tokens := token.Split(cell)
	for i := 0; i < len(tokens); i++ {
		if insideWord(cell, tokens, i) || !token.Alnum(tokens[i].Of(cell)) {
			continue
		}
		if kind, length := g.longest(cell, tokens[i:]); length > 0 {
			found = append(found, marker.Mention{Start: tokens[i].Start, End: tokens[i+length-1].End, Kind: kind})
			i += length - 1
		}
	}
	return found
}

// longest returns the kind of the longest known name that tokens begin with, and its number of tokens, which is 0 if there is none.
func (g glossary) longest(cell string, tokens []token.Span) (kind marker.Kind, length int) {
	for length := min(len(tokens), maxNameTokens); length > 0; length-- {
		last := tokens[length-1]
		name := cell[tokens[0].Start:last.End]
		kind, known := g[names.Fold(name)]
		if !known || insideWord(cell, tokens, length) || strings.ContainsAny(name, "()[]") {
			continue
		}
		if token.Alnum(last.Of(cell)) || strings.HasSuffix(name, "+") {
			return kind, length
		}
	}
	return 0, 0
}

// insideWord reports whether the ith token continues the word of the one before it, directly or by a hyphen.
func insideWord(cell string, tokens []token.Span, i int) bool {
	if i == 0 || i == len(tokens) {
		return false
	}
	a, b := tokens[i-1], tokens[i]
	return a.End == b.Start && (token.Glued(cell, a, b) || cell[a.Start] == '-' || cell[b.Start] == '-')
}
