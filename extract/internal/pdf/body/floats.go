package body

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/tables"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// readFloats adds a sheet's figures and tables to the document, and takes their lines.
func (r *reader) readFloats(s *flow.Sheet, captions []caption) {
	before := r.openTableBefore(s)
	if len(captions) == 0 && len(s.Across) < 2 && before == doc.None {
		return
	}
	finder := tables.NewFinder(r.Flow, s, r.spaces)
	var boxes []layout.Box
	for _, c := range captions {
		if c.table {
			boxes = append(boxes, flow.Around(c.lines))
		}
	}
	regions := finder.Match(boxes)
	for _, c := range captions {
		if !c.table {
			takeDrawnText(finder.Beside(flow.Around(c.lines), tables.Above))
		}
	}
	r.addContinued(s, finder, before)
	rest := finder.Gather(boxes, regions)
	for _, c := range captions {
		r.captions[c.lines[0]] = len(r.doc.Figures)
		r.doc.Figures = append(r.doc.Figures,
			doc.Figure{Number: c.number, Caption: r.text(flow.Bare(c.lines)), Table: c.table, Page: s.Page, Section: doc.None})
		if c.table {
			r.addCaptioned(s, finder, regions[0], flow.Around(c.lines), before)
			regions = regions[1:]
		}
	}
	for _, region := range rest {
		r.addUncaptioned(s, finder, region)
	}
}

// addCaptioned fills the document's last figure with its table.
func (r *reader) addCaptioned(s *flow.Sheet, finder *tables.Finder, region tables.Region, caption layout.Box, before int) {
	at, box := len(r.doc.Figures)-1, caption
	r.fillTable(&r.doc.Figures[at], finder, region)
	r.takeTableNotes(s, region)
	if len(region.Lines) == 0 {
		r.waiting[s.Page] = append(r.waiting[s.Page], at)
	} else {
		box = box.Union(region.Box())
	}
	if before != doc.None && finder.IsAtEnd(box, tables.Above) {
		r.linkCaptioned(at, before, caption.Top > box.Top)
	}
	if caption.Top <= box.Top { // a caption under a table ends it
		r.noteIfOpen(s, finder, at, box)
	}
}

// addUncaptioned gives a table to the page's one caption that has none, as when only the table is turned. Else it stands by itself.
func (r *reader) addUncaptioned(s *flow.Sheet, finder *tables.Finder, region tables.Region) {
	page := s.Page
	if waiting := r.waiting[page]; len(waiting) == 1 {
		r.fillTable(&r.doc.Figures[waiting[0]], finder, region)
		delete(r.waiting, page)
		return
	}
	figure := doc.Figure{Table: true, Page: page, Section: doc.None}
	if r.fillTable(&figure, finder, region); len(figure.Rows) > 0 {
		r.doc.Figures = append(r.doc.Figures, figure)
		r.noteIfOpen(s, finder, len(r.doc.Figures)-1, region.Box())
	}
}

func (r *reader) fillTable(figure *doc.Figure, finder *tables.Finder, region tables.Region) {
	table := finder.Cut(region)
	if isText(table, figure.Caption.Text) {
		region.Take(kindOfText(region.Lines))
		return
	}
	parts := table.Parts
	for i, row := range table.Rows {
		if len(parts) > 0 && parts[0].FirstRow == i {
			part := doc.Part{FirstRow: len(figure.Rows)}
			if lines := parts[0].Caption; len(lines) > 0 {
				part.Caption = r.text(lines).Text
			}
			figure.Parts, parts = append(figure.Parts, part), parts[1:]
		}
		if cells := r.cellsOf(row); len(cells) > 0 && !isContinuedNote(cells) {
			figure.Rows = append(figure.Rows, cells)
		}
	}
	for _, rule := range table.Rules {
		figure.Rules = append(figure.Rules, doc.Box(rule))
	}
}

var exampleCaption = pattern.MustCompile(`(?i)\b(prompts?|examples?|samples?|case stud(y|ies)|templates?|instructions?|` +
	`responses?|outputs?|generations?|dialogues?|conversations?|demonstrations?|exemplars?|trajector(y|ies))\b`)

const (
	sentenceCell = 8   // words, at least
	sentenceText = 0.5 // of a table's words stand in such cells, if it is text
)

// isText reports whether a table is a prompt or a sample: sentences in one column, or under a caption that says so.
func isText(t tables.Table, caption string) bool {
	var words, inSentences, parted int
	for _, row := range t.Rows {
		if len(row) > 1 {
			parted++
		}
		for _, c := range row {
			n := 0
			for _, l := range c.Lines {
				n += (&flow.Line{Line: l}).WordCount()
			}
			words += max(n, 1)
			if n >= sentenceCell {
				inSentences += n
			}
		}
	}
	if parted == 0 {
		return true
	}
	return float64(inSentences) > sentenceText*float64(words) && (4*parted <= len(t.Rows) || exampleCaption.MatchString(caption))
}

// noteReach is how far, in its own ems, a note stands under its table or the note before it.
const noteReach = 1.5

// takeTableNotes takes the small print under a table.
func (r *reader) takeTableNotes(s *flow.Sheet, region tables.Region) {
	if len(region.Lines) == 0 {
		return
	}
	box := region.Box()
	for _, l := range s.Lines {
		under := l.Middle() > box.Bottom && l.Top-box.Bottom < noteReach*l.Size && l.OverlapX(box) > l.Width()/2
		if under && l.Role == flow.Open && r.IsSmall(l) && !l.Bold && !l.InFigure && !l.HasCells() {
			l.Role, box.Bottom = flow.Footnote, l.Bottom
		}
	}
}

// takeDrawnText takes the text of a figure that is set on the page itself, between rules or in frames.
func takeDrawnText(region tables.Region) {
	lines := slices.DeleteFunc(region.Lines, func(l *flow.Line) bool { return l.InFigure })
	if len(region.Rules) < 2 || len(lines) == 0 {
		return
	}
	if isPassage(lines) {
		flow.Take(lines, kindOfText(lines))
	} else {
		flow.Take(lines, flow.Label)
	}
}

var figureReference = pattern.MustCompile(`^(?:(Tab)(?:les?|\.)|Fig(?:ures?|s?\.?)) ?((?:[A-Z]\.?)?\d+|[IVX]+\b)`)

// placeFigures gives each figure the first section that refers to it. The others keep the one in which they stand.
func (r *reader) placeFigures() {
	first := map[label]int{}
	for i, s := range slices.Backward(r.doc.Sections) {
		for _, p := range s.Paragraphs {
			for _, l := range referencesIn(p.Text) {
				first[l] = i
			}
		}
	}
	for i, f := range r.doc.Figures {
		if section, referred := first[label{table: f.Table, number: f.Number}]; referred {
			r.doc.Figures[i].Section = section
		}
	}
}

func referencesIn(text string) (found []label) {
	for _, start := range []string{"Fig", "Tab"} {
		for rest := text; strings.Contains(rest, start); rest = rest[len(start):] {
			rest = rest[strings.Index(rest, start):]
			if m := figureReference.FindStringSubmatch(rest); m != nil {
				found = append(found, label{table: m[1] != "", number: m[2]})
			}
		}
	}
	return found
}
