// Package flowtest sets invented text on pages, for the tests of the packages that read a paper's body.
package flowtest

import (
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Styles of an invented paper.
var (
	Plain  = layout.Style{Font: "Roman", Size: 10}
	Small  = layout.Style{Font: "Roman", Size: 8}
	Bold   = layout.Style{Font: "Bold", Size: 10, Bold: true}
	Large  = layout.Style{Font: "Bold", Size: 12, Bold: true}
	Italic = layout.Style{Font: "Italic", Size: 10, Italic: true}
	Mono   = layout.Style{Font: "Mono", Size: 10, Mono: true}
	Math   = layout.Style{Font: "Math", Size: 10, Math: true}
)

// The page, in points.
const (
	Margin = 50
	Column = 240
	top    = 60
)

// In ems.
const (
	letterWidth = 0.5
	spaceWidth  = 0.3
	ascent      = 0.75
)

// Full fills a line of the column, in mid-sentence.
const Full = "the smoke of each plume was seen from above the hill"

// Paper is pages that are being set, from the top down.
type Paper struct {
	layout.Document
	Left    float64 // where lines begin
	Y       float64 // the last baseline
	Leading float64
}

// New begins a paper.
func New() *Paper {
	p := &Paper{Document: layout.Document{Body: Plain, Column: Column}, Leading: 12}
	return p.NewPage()
}

// NewPage goes to the top of another page.
func (p *Paper) NewPage() *Paper {
	p.Pages = append(p.Pages, layout.Page{Number: len(p.Pages) + 1, Width: 612, Height: 792})
	return p.At(Margin, top)
}

// At goes to a place on the page.
func (p *Paper) At(left, y float64) *Paper {
	p.Left, p.Y = left, y
	return p
}

// Skip leaves some points blank.
func (p *Paper) Skip(points float64) *Paper { return p.At(p.Left, p.Y+points) }

// Last is the page that is being set.
func (p *Paper) Last() *layout.Page { return &p.Pages[len(p.Pages)-1] }

// Lines sets one line under the other.
func (p *Paper) Lines(style layout.Style, texts ...string) *Paper {
	for _, text := range texts {
		p.Row(style, 0, text)
	}
	return p
}

// Paragraph sets three lines of running text.
func (p *Paper) Paragraph() *Paper {
	return p.Lines(Plain, "Here "+Full[len("Here "):], Full, "and it ends.")
}

// Heading sets a heading with space above it, and a paragraph.
func (p *Paper) Heading(style layout.Style, lines ...string) *Paper {
	return p.Skip(p.Leading).Lines(style, lines...).Skip(p.Leading / 2).Paragraph()
}

// Row sets cells that begin a step apart. An empty one is left blank.
func (p *Paper) Row(style layout.Style, step float64, cells ...string) *Paper {
	p.Y += p.Leading
	var words []layout.Word
	for i, cell := range cells {
		x := p.Left + float64(i)*step
		for text := range strings.FieldsSeq(cell) {
			width := letterWidth * style.Size * float64(utf8.RuneCountInString(text))
			box := layout.Box{Left: x, Right: x + width, Top: p.Y - ascent*style.Size, Bottom: p.Y + (1-ascent)*style.Size}
			words = append(words, layout.Word{Text: text, Box: box, Style: style, Baseline: p.Y})
			x = box.Right + spaceWidth*style.Size
		}
	}
	p.Last().Lines = append(p.Last().Lines, layout.NewLine(words, len(p.Pages)))
	return p
}

// Rule draws a horizontal stroke.
func (p *Paper) Rule(width float64) *Paper {
	const below = 4 // points under the last baseline
	p.Last().Rules = append(p.Last().Rules, layout.Box{Left: p.Left, Right: p.Left + width, Top: p.Y + below, Bottom: p.Y + below + 1})
	return p.Skip(below)
}

// Framed sets lines in a box.
func (p *Paper) Framed(style layout.Style, texts ...string) *Paper {
	const padding = 6
	from := p.Skip(p.Leading).Y
	p.Lines(style, texts...)
	frame := layout.Box{Left: p.Left - padding, Right: p.Left + Column + 2*padding, Top: from, Bottom: p.Y + padding}
	p.Last().Frames = append(p.Last().Frames, frame)
	return p.Skip(2 * p.Leading)
}

// Flow returns the paper's lines. Those from a page on are its annex; 0 gives none.
func (p *Paper) Flow(annexPage int) *flow.Flow {
	var main, annex []layout.Line
	for _, l := range p.Document.Lines() {
		if annexPage > 0 && l.Page >= annexPage {
			annex = append(annex, l)
		} else {
			main = append(main, l)
		}
	}
	return flow.New(&p.Document, main, annex)
}
