package layout

// Drawn is a page as the PDF draws it.
type Drawn struct {
	Width, Height float64
	Glyphs        []Glyph // in the order of drawing
	Shapes        []Shape
	Links         []Link
}

// Link is an area of a page that opens an address.
type Link struct {
	Box
	Target string
}

// Glyph is one letter. The letters of a ligature share their place.
type Glyph struct {
	Letter         rune
	X, Y, Right    float64 // its origin on the baseline, and where it ends, as a reader of its Turn sees them
	Object         *Object
	Spaced, Breaks bool // the PDF engine sees a space before it, or the end of a line
}

// Object is what the glyphs of one drawing command have in common.
type Object struct {
	Font  string
	Size  float64
	Flags FontFlags
	Turn  Turn
	Angle int // of slanted text, in degrees anticlockwise
	Depth int // how many placed graphics hold it
	Pale  bool

	Invisible bool // as the text is that OCR lays over a scan
}

// FontFlags are those of a font descriptor, in section 9.8.2 of ISO 32000.
type FontFlags uint32

const (
	fixedPitch FontFlags = 1 << 0
	italic     FontFlags = 1 << 6
	forceBold  FontFlags = 1 << 18
)

// Shape is something drawn that is not text.
type Shape struct {
	Box
	Picture bool // an image or a placed graphic, and not a path
	Depth   int
}
