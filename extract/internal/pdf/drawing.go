package pdf

import (
	"bytes"
	"math"
	"unicode"
	"unicode/utf16"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// matrix maps (x, y) to (a x + c y + e, b x + d y + f), as in section 8.3.4 of ISO 32000.
type matrix struct{ a, b, c, d, e, f float64 }

func (m matrix) apply(x, y float64) (float64, float64) {
	return m.a*x + m.c*y + m.e, m.b*x + m.d*y + m.f
}

// then returns the mapping by m and then by next.
func (m matrix) then(next matrix) matrix {
	e, f := next.apply(m.e, m.f)
	return matrix{
		a: m.a*next.a + m.b*next.c, b: m.a*next.b + m.b*next.d,
		c: m.c*next.a + m.d*next.c, d: m.c*next.b + m.d*next.d, e: e, f: f,
	}
}

// box returns the least box around a mapped rectangle.
func (m matrix) box(x1, y1, x2, y2 float64) layout.Box {
	b := layout.Box{Left: math.Inf(1), Top: math.Inf(1), Right: math.Inf(-1), Bottom: math.Inf(-1)}
	for _, corner := range [...]struct{ x, y float64 }{{x1, y1}, {x1, y2}, {x2, y1}, {x2, y2}} {
		x, y := m.apply(corner.x, corner.y)
		b = layout.Box{Left: min(b.Left, x), Top: min(b.Top, y), Right: max(b.Right, x), Bottom: max(b.Bottom, y)}
	}
	return b
}

func (l *library) matrix() matrix {
	return matrix{a: l.float(0), b: l.float(1), c: l.float(2), d: l.float(3), e: l.float(4), f: l.float(5)}
}

// pageReader reads what one page draws.
type pageReader struct {
	*library
	layout.Drawn
	text    uint64         // PDFium's handle of the page's text
	toPage  matrix         // from the PDF's coordinates to those of package layout
	depths  map[uint64]int // of the text objects in placed graphics
	objects int            // that have been visited
}

// The kinds of page object, in PDFium's fpdf_edit.h.
const (
	textObject  = 1
	pathObject  = 2
	imageObject = 3
	formObject  = 5
)

const (
	maxObjects = 100_000 // on a page; the rest of a scatter plot says nothing more
	maxDepth   = 8
)

func (l *library) readPage(document, index uint64) (layout.Drawn, bool) {
	page := l.call("FPDF_LoadPage", document, index)
	if page == 0 {
		return layout.Drawn{}, false
	}
	r := &pageReader{library: l, depths: map[uint64]int{}}
	defer func() { l.leave(page, r.objects) }()
	r.measure(page)
	r.readLinks(document, page)
	for i := range l.count("FPDFPage_CountObjects", page) {
		r.visit(l.call("FPDFPage_GetObject", page, i), r.toPage, 0)
	}
	r.text = l.call("FPDFText_LoadPage", page)
	defer l.call("FPDFText_ClosePage", r.text)
	r.readGlyphs()
	return r.Drawn, true
}

// openPages is how many of the last pages stay open. PDFium forgets a font once no open page uses it,
// and would parse it anew for every page.
const openPages = 6

// crowdedPage is the objects from which a page is closed at once. A page of text has about a thousand, and each takes some kilobytes.
const crowdedPage = 5000

// leave closes a page, now or after some more.
func (l *library) leave(page uint64, objects int) {
	if objects >= crowdedPage {
		l.call("FPDF_ClosePage", page)
	} else if l.pages = append(l.pages, page); len(l.pages) >= openPages {
		l.call("FPDF_ClosePage", l.pages[0])
		l.pages = l.pages[1:]
	}
}

// measure finds the page's size and coordinates as a viewer shows it: cropped, and turned as the page asks.
func (r *pageReader) measure(page uint64) {
	r.call("FPDF_GetPageBoundingBox", page, r.slot(0))
	left, top, right, bottom := r.float(0), r.float(1), r.float(2), r.float(3)
	r.Width, r.Height = right-left, top-bottom
	r.toPage = matrix{a: 1, d: -1, e: -left, f: top}
	for range r.count("FPDFPage_GetRotation", page) {
		r.toPage = r.toPage.then(matrix{b: 1, c: -1, e: r.Height})
		r.Width, r.Height = r.Height, r.Width
	}
}

func (r *pageReader) visit(object uint64, toPage matrix, depth int) {
	if r.objects++; r.objects > maxObjects {
		return
	}
	kind := r.call("FPDFPageObj_GetType", object)
	if kind == textObject {
		if depth > 0 {
			r.depths[object] = depth
		}
		return
	}
	if r.call("FPDFPageObj_GetBounds", object, r.slot(0), r.slot(1), r.slot(2), r.slot(3)) != 0 {
		box := toPage.box(r.float(0), r.float(1), r.float(2), r.float(3))
		r.Shapes = append(r.Shapes, layout.Shape{Box: box, Picture: kind == imageObject || kind == formObject, Depth: depth})
	}
	if kind == formObject && depth < maxDepth && r.call("FPDFPageObj_GetMatrix", object, r.slot(0)) != 0 {
		inner := r.matrix().then(toPage)
		for i := range r.count("FPDFFormObj_CountObjects", object) {
			r.visit(r.call("FPDFFormObj_GetObject", object, i), inner, depth+1)
		}
	}
}

// lineEndHyphen is PDFium's code for a hyphen at the end of a line.
const lineEndHyphen = 2

func (r *pageReader) readGlyphs() {
	var next layout.Glyph
	var handle uint64
	var toReader matrix
	count := r.count("FPDFText_CountChars", r.text)
	r.Glyphs = make([]layout.Glyph, 0, min(count, maxGlyphs))
	for i := uint64(0); i < count && len(r.Glyphs) < maxGlyphs; i++ {
		letter := rune(r.call("FPDFText_GetUnicode", r.text, i))
		switch {
		case letter == lineEndHyphen:
			letter = '-'
		case letter < ' ' && r.call("FPDFText_IsGenerated", r.text, i) == 1:
			next.Breaks = true
			continue
		case unicode.Is(unicode.Zs, letter) || letter == '\t':
			next.Spaced = true
			continue
		case utf16.IsSurrogate(letter) && i+1 < count:
			i++
			letter = utf16.DecodeRune(letter, rune(r.call("FPDFText_GetUnicode", r.text, i)))
		}
		if own := r.call("FPDFText_GetTextObject", r.text, i); own != handle || next.Object == nil {
			handle = own
			next.Object, toReader = r.readObject(i, handle)
		}
		next.Letter = letter
		if r.place(&next, i, toReader) {
			r.Glyphs = append(r.Glyphs, next)
		}
		next.Spaced, next.Breaks = false, false
	}
	measureBitmapFonts(r.Glyphs)
}

// place finds where a glyph stands, and reports whether that is on the page.
func (r *pageReader) place(g *layout.Glyph, i uint64, toReader matrix) bool {
	r.call("FPDFText_GetCharOrigin", r.text, i, r.slot(0), r.slot(2))
	r.call("FPDFText_GetLooseCharBox", r.text, i, r.slot(4))
	g.X, g.Y = toReader.apply(r.double(0), r.double(2))
	g.Right = toReader.box(r.float(4), r.float(5), r.float(6), r.float(7)).Right
	x, y := r.toPage.apply(r.double(0), r.double(2))
	return x >= 0 && x <= r.Width && y >= 0 && y <= r.Height && !math.IsNaN(g.Right)
}

const (
	turnStray = 0.05 // radians by which text may miss a quarter turn, as that of a scan does
	invisible = 3    // the mode of drawing text with neither fill nor stroke
	paleInk   = 170  // of 255: text whose every colour is lighter, or which is more transparent, is pale
)

// readObject describes the text object of a glyph. It also returns the mapping to the coordinates in which that text is upright.
func (r *pageReader) readObject(i, handle uint64) (*layout.Object, matrix) {
	o := &layout.Object{Depth: r.depths[handle], Invisible: r.call("FPDFTextObj_GetTextRenderMode", handle) == invisible}
	length := r.call("FPDFText_GetFontInfo", r.text, i, r.slot(1), scratchSize-4, r.slot(0))
	o.Font, o.Flags = string(bytes.TrimRight(r.bytes(1, length), "\x00")), layout.FontFlags(r.uint(0))
	if r.call("FPDFText_GetFillColor", r.text, i, r.slot(0), r.slot(1), r.slot(2), r.slot(3)) != 0 {
		o.Pale = min(r.uint(0), r.uint(1), r.uint(2)) > paleInk || r.uint(3) < 255-paleInk
	}
	size := math.Float64frombits(r.raw("FPDFText_GetFontSize", r.text, i))
	r.call("FPDFText_GetMatrix", r.text, i, r.slot(0))
	m := r.matrix().then(r.toPage)
	along := math.Hypot(m.a, m.b)
	if along == 0 {
		return o, r.toPage
	}
	o.Size = math.Round(100*math.Abs(size*(m.a*m.d-m.b*m.c))/along) / 100 // its height across the baseline, which slanting leaves alone
	angle := math.Atan2(-m.b*size, m.a*size)                              // anticlockwise
	quarters := math.Round(angle / (math.Pi / 2))
	if math.Abs(angle-quarters*math.Pi/2) > turnStray {
		o.Turn, o.Angle = layout.Slanted, int(math.Round(angle*180/math.Pi))
		return o, r.toPage.then(matrix{a: math.Cos(angle), b: math.Sin(angle), c: -math.Sin(angle), d: math.Cos(angle)})
	}
	o.Turn = layout.Turn(int(quarters+4) % 4)
	return o, r.toPage.then([...]matrix{
		layout.Upright:    {a: 1, d: 1},
		layout.Upward:     {b: 1, c: -1, e: r.Height},
		layout.UpsideDown: {a: -1, d: -1, e: r.Width, f: r.Height},
		layout.Downward:   {b: -1, c: 1, f: r.Width},
	}[o.Turn])
}

const (
	leastSize   = 2.0  // points; a bitmap font that claims less has its scale in its glyphs
	letterWidth = 0.49 // ems, in the mean of running text
)

// measureBitmapFonts gives the fonts that do not tell their size one that fits the width of their letters.
func measureBitmapFonts(glyphs []layout.Glyph) {
	type sum struct{ width, letters float64 }
	sums := map[*layout.Object]sum{}
	for _, g := range glyphs {
		if g.Object.Size < leastSize && g.Object.Font == "" {
			sums[g.Object] = sum{width: sums[g.Object].width + g.Right - g.X, letters: sums[g.Object].letters + 1}
		}
	}
	for o, s := range sums {
		o.Size = math.Round(s.width / s.letters / letterWidth)
	}
}
