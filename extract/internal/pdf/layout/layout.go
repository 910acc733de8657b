// Package layout turns the glyphs that a PDF draws into words and lines, takes the page furniture
// away, and puts the lines in reading order. It knows nothing of what a paper is made of.
package layout

import "strings"

// Box is a rectangle, in points. X grows rightwards and Y downwards from the page's top left corner.
type Box struct{ Left, Top, Right, Bottom float64 }

// Width is the box's extent from left to right.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height is the box's extent from top to bottom.
func (b Box) Height() float64 { return b.Bottom - b.Top }

// Centre is halfway between left and right.
func (b Box) Centre() float64 { return (b.Left + b.Right) / 2 }

// Middle is halfway between top and bottom.
func (b Box) Middle() float64 { return (b.Top + b.Bottom) / 2 }

// Union returns the least box around both.
func (b Box) Union(o Box) Box {
	return Box{Left: min(b.Left, o.Left), Top: min(b.Top, o.Top), Right: max(b.Right, o.Right), Bottom: max(b.Bottom, o.Bottom)}
}

// OverlapX returns how much of their widths two boxes share; it is negative if they are apart.
func (b Box) OverlapX(o Box) float64 { return min(b.Right, o.Right) - max(b.Left, o.Left) }

// OverlapY returns how much of their heights two boxes share; it is negative if they are apart.
func (b Box) OverlapY(o Box) float64 { return min(b.Bottom, o.Bottom) - max(b.Top, o.Top) }

// Holds reports whether the centre of o lies in b.
func (b Box) Holds(o Box) bool {
	return b.Left <= o.Centre() && o.Centre() <= b.Right && b.Top <= o.Middle() && o.Middle() <= b.Bottom
}

// Turn says which way text runs. The boxes of turned text are given as a reader sees them who turns the page.
type Turn uint8

// The turns. Upward text is read with the page turned clockwise.
const (
	Upright Turn = iota
	Upward
	UpsideDown
	Downward
	Slanted // its boxes lie along the text, as if the page were turned by its angle
)

// Style is how text is set.
type Style struct {
	Font                     string
	Size                     float64 // in points
	Bold, Italic, Math, Mono bool
	Turn                     Turn
	Angle                    int  // of slanted text, in degrees anticlockwise
	InFigure                 bool // it belongs to a graphic that was placed on the page as a whole
	Pale                     bool // light grey or transparent, as watermarks are
}

// Word is glyphs of one style that no space parts.
type Word struct {
	Text string
	Box
	Style
	Baseline        float64
	Glued           bool // no space stands before it, as before the "2" of "R²"
	Raised, Lowered bool // a superscript or a subscript
}

// Marks in a line's Text.
const (
	Raise = "\x03" // a superscript begins
	Level = "\x04" // and ends
	Gap   = "\t"   // a space wide enough to part cells
)

// Line is words side by side in one column. A row of a table is one line, if it was drawn as one.
// Its Style is that of most of its text.
type Line struct {
	Text  string // with the marks above
	Words []Word
	Box
	Style
	Baseline float64
	Largest  float64 // the size of its largest letters: the capitals, where it is set in small capitals
	Page     int     // from 1
}

// Page is a page's content.
type Page struct {
	Number        int // from 1
	Width, Height float64
	Lines         []Line // in reading order; then turned text; then the text in figures
	Furniture     []Line // running heads and feet, page numbers, stamps and watermarks
	Rules         []Box  // horizontal and vertical strokes, as tables have them
	Frames        []Box  // outlines and shaded areas that are large enough to hold text
	Pictures      []Box  // images, and graphics that were placed as a whole
	Links         []Link
}

// Turned returns a box of the page as it lies for the reader of turned text.
func (p *Page) Turned(b Box, turn Turn) Box {
	switch turn {
	case Upward:
		return Box{Left: p.Height - b.Bottom, Right: p.Height - b.Top, Top: b.Left, Bottom: b.Right}
	case Downward:
		return Box{Left: b.Top, Right: b.Bottom, Top: p.Width - b.Right, Bottom: p.Width - b.Left}
	case UpsideDown:
		return Box{Left: p.Width - b.Right, Right: p.Width - b.Left, Top: p.Height - b.Bottom, Bottom: p.Height - b.Top}
	}
	return b
}

// Unturned undoes Turned.
func (p *Page) Unturned(b Box, turn Turn) Box {
	sideways := Page{Width: p.Height, Height: p.Width}
	switch turn {
	case Upward:
		return sideways.Turned(b, Downward)
	case Downward:
		return sideways.Turned(b, Upward)
	}
	return p.Turned(b, turn)
}

// Document is a PDF's pages.
type Document struct {
	Pages  []Page
	Info   map[string]string // what the file says of itself: Title, Author, Subject, Keywords and the like
	Body   Style             // that of the running text
	Column float64           // the usual width of a line of running text

	Compounds map[string]bool // the words, in lower case, that have a hyphen even within a line
	Words     map[string]bool // those, in lower case, that stand whole within a line
}

// Lines returns the lines of all pages.
func (d *Document) Lines() (all []Line) {
	for _, p := range d.Pages {
		all = append(all, p.Lines...)
	}
	return all
}

// Page returns the page of a number.
func (d *Document) Page(number int) *Page { return &d.Pages[number-d.Pages[0].Number] }

// Plain returns a text without its superscripts and marks.
func Plain(text string) string {
	for {
		before, rest, found := strings.Cut(text, Raise)
		if !found {
			return strings.Join(strings.Fields(text), " ")
		}
		_, after, _ := strings.Cut(rest, Level)
		text = before + " " + after
	}
}
