// Package body sorts the lines of a PDF into headings, paragraphs, captions, tables and asides.
package body

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/heading"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/tables"
)

// Parts are a paper's lines without its header and references.
type Parts struct {
	Main, Annex []layout.Line
	Text        func([]layout.Line) doc.Text // makes one text of lines, with its citations, pages and formulas
}

type reader struct {
	*flow.Flow
	doc       *doc.Document
	text      func([]layout.Line) doc.Text
	captions  map[*flow.Line]int // the index of each figure, by its caption's first line
	ownLabels map[label]bool
	waiting   map[int][]int // by page: the figures whose table was not found beside the caption
	spaces    tables.Spaces
	open      map[sheetID]int // the table with which a sheet ends, which may go on
}

// Read fills in the sections, figures, tables and asides. What is surest is taken first, and prose is what remains.
func Read(pages *layout.Document, parts Parts, d *doc.Document) {
	r := &reader{Flow: flow.New(pages, parts.Main, parts.Annex), doc: d, text: parts.Text, captions: map[*flow.Line]int{}}
	r.ownLabels, r.waiting = ownLabels(r.Lines), map[int][]int{}
	r.spaces, r.open = tables.MeasureSpaces(r.Lines), map[sheetID]int{}
	var lastRunning *flow.Line
	for _, s := range r.Sheets {
		captions := r.takeCaptions(s, lastRunning)
		r.takeAlgorithms(s)
		r.readFloats(s, captions)
		r.takeBoxes(s)
		r.takeFootnotes(s)
		for _, l := range s.Lines {
			if l.Running && l.Role == flow.Open {
				lastRunning = l
			}
		}
	}
	r.takeListings()
	r.takeFigureText()
	headings := heading.Find(r.Flow)
	r.takeProse()
	r.assemble(headings)
	r.placeFigures()
}

// bareText makes one text of lines in which citations need not be sought.
func (r *reader) bareText(lines []layout.Line) doc.Text {
	text, _ := r.Pages.Join(lines)
	return doc.OnPage(doc.Clean(unmarked.Replace(text)), lines[0].Page)
}

var unmarked = strings.NewReplacer(layout.Raise, "", layout.Level, "")
