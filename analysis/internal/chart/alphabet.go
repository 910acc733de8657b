package chart

import (
	"cmp"
	"fmt"
	"strings"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
)

// alphabet holds the outline of each letter in a picture once, in the font's units.
type alphabet struct {
	paths  strings.Builder
	held   map[string]bool // by id
	buffer sfnt.Buffer
}

// spell returns the elements that set a text from the origin, and whether the font has all its letters.
func (a *alphabet) spell(face font.Face, s string) (elements string, complete bool) {
	var out strings.Builder
	var x fixed.Int26_6
	var before sfnt.GlyphIndex
	em := fixed.Int26_6(face.Face.UnitsPerEm()) // at this size, lengths come in the font's units
	for _, r := range s {
		glyph, missing := face.Face.GlyphIndex(&a.buffer, r)
		advance, noAdvance := face.Face.GlyphAdvance(&a.buffer, glyph, em, xfont.HintingNone)
		outline, noOutline := face.Face.LoadGlyph(&a.buffer, glyph, em, nil)
		if glyph == 0 || cmp.Or(missing, noAdvance, noOutline) != nil {
			return "", false
		}
		id := fmt.Sprintf("g%d-%d", face.Font.Weight, glyph)
		a.hold(id, outline)
		if kerning, err := face.Face.Kern(&a.buffer, before, glyph, em, xfont.HintingNone); before != 0 && err == nil {
			x += kerning
		}
		fmt.Fprintf(&out, `<use xlink:href="#%s" x="%d"/>`, id, x)
		x, before = x+advance, glyph
	}
	return out.String(), true
}

// pathCommands has the letter of each kind of segment, and its number of points.
var pathCommands = map[sfnt.SegmentOp]struct {
	letter string
	points int
}{sfnt.SegmentOpMoveTo: {"M", 1}, sfnt.SegmentOpLineTo: {"L", 1}, sfnt.SegmentOpQuadTo: {"Q", 2}, sfnt.SegmentOpCubeTo: {"C", 3}}

func (a *alphabet) hold(id string, outline sfnt.Segments) {
	if a.held[id] {
		return
	}
	a.held[id] = true
	fmt.Fprintf(&a.paths, `<path id="%s" d="`, id)
	for _, segment := range outline {
		command := pathCommands[segment.Op]
		a.paths.WriteString(command.letter)
		for _, p := range segment.Args[:command.points] {
			fmt.Fprintf(&a.paths, "%d %d ", p.X, p.Y)
		}
	}
	a.paths.WriteString("\"/>\n")
}
