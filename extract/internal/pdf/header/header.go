// Package header reads what a PDF says of its paper: title, authors, affiliations, venue, year, ids and abstract.
// What the PDF does not state stays empty.
package header

import (
	"slices"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/scripts"
)

// mostLines of a page are looked at. No title page has more, and it bounds the work on odd input.
const mostLines = 400

// front is the title page and the page after it, onto which an abstract may run.
type front struct {
	pages  *layout.Document
	page   *layout.Page // the title page
	covers []layout.Page
	lines  []layout.Line // of both pages, in reading order
	onPage int           // how many of the lines are on the title page
	taken  []bool        // by line: it is header matter
}

// Read fills in what the header states, and returns the lines that are no header matter, in reading order.
func Read(pages *layout.Document, d *doc.Document) []layout.Line {
	if len(pages.Pages) == 0 {
		return nil
	}
	f := newFront(pages, countCovers(pages))
	title := findTitle(pages, f.page)
	d.Title, d.Labelled = doc.CutSupplement(title.text)
	if d.Title != "" {
		d.TitlePage, d.PrintedTitle = f.page.Number, scripts.Restore(d.Title, f.lines[title.start:title.end])
	}
	d.Labelled = d.Labelled || f.labelledSupplement(title)
	masthead := f.takeMasthead(title)
	label := f.abstractLabel(title.end)
	byline, end := f.takeByline(title, label)
	d.Abstract = f.takeAbstract(label, end)
	f.takeKeywords()
	f.takeOrnament()
	notes := f.takeNotes()
	d.Authors = f.readAuthors(byline, notes)
	f.readImprint(d, masthead, slices.Concat(notesOf(pages, byline), notes))
	return f.rest()
}

func newFront(pages *layout.Document, covers int) *front {
	f := &front{pages: pages, page: &pages.Pages[covers], covers: pages.Pages[:covers]}
	f.lines = slices.Clone(firstLines(f.page))
	f.onPage = len(f.lines)
	if covers+1 < len(pages.Pages) {
		f.lines = append(f.lines, firstLines(&pages.Pages[covers+1])...)
	}
	f.taken = make([]bool, len(f.lines))
	return f
}

func firstLines(p *layout.Page) []layout.Line { return p.Lines[:min(len(p.Lines), mostLines)] }

// take marks the lines from start up to end as header matter.
func (f *front) take(start, end int) {
	for i := start; i < end; i++ {
		f.taken[i] = true
	}
}

// rest returns the lines after the covers that were not taken.
func (f *front) rest() []layout.Line {
	pages := f.pages.Pages[len(f.covers):]
	total := 0
	for _, p := range pages {
		total += len(p.Lines)
	}
	lines := make([]layout.Line, 0, total)
	taken := [][]bool{f.taken[:f.onPage], f.taken[f.onPage:]}
	for n, p := range pages {
		for i, l := range p.Lines {
			if n >= len(taken) || i >= len(taken[n]) || !taken[n][i] {
				lines = append(lines, l)
			}
		}
	}
	return lines
}
