package layout

import (
	"math"
	"slices"
	"unicode"
)

// texLetters holds what TeX's text fonts have in the places of control characters, in the encodings OT1 and T1.
// A bitmap font has no table that says so, and the engine passes on the bare codes.
var texLetters = map[rune]string{
	0x0b: "ff", 0x0c: "fi", 0x0d: "fl", 0x0e: "ffi", 0x0f: "ffl",
	0x1b: "ff", 0x1c: "fi", 0x1d: "fl", 0x1e: "ffi", 0x1f: "ffl",
	0x10: "“", 0x11: "”", 0x15: "–", 0x16: "—", 0x19: "ı",
}

// accents gives the combining form of each accent that can be drawn as a glyph of its own.
var accents = map[rune]rune{
	'`': '\u0300', '´': '\u0301', 'ˆ': '\u0302', '^': '\u0302', '˜': '\u0303', '~': '\u0303', '¯': '\u0304', '˘': '\u0306',
	'˙': '\u0307', '¨': '\u0308', '˚': '\u030a', '˝': '\u030b', 'ˇ': '\u030c', '¸': '\u0327', '˛': '\u0328',
}

// accentReach is how many glyphs away an accent's letter is looked for. TeX draws the accent first, or a cedilla last;
// the engine may sort it to the end of the word or line.
const accentReach = 120

// placeAccents puts each accent that was drawn by itself after the letter that it stands on, in its combining form.
func placeAccents(glyphs []Glyph) []Glyph {
	for i := 0; i < len(glyphs); i++ {
		accent := glyphs[i]
		combining, is := accents[accent.Letter]
		if !is {
			continue
		}
		at := bearer(glyphs, i)
		if at < 0 {
			continue
		}
		if glyphs[at].Letter == 'ı' {
			glyphs[at].Letter = 'i'
		}
		mark := glyphs[at]
		mark.Letter, mark.Spaced, mark.Breaks = combining, false, false
		if at > i {
			glyphs[i+1].Spaced, glyphs[i+1].Breaks = accent.Spaced, accent.Breaks
			copy(glyphs[i:at], glyphs[i+1:at+1])
			glyphs[at] = mark
			i--
		} else {
			copy(glyphs[at+2:i+1], glyphs[at+1:i])
			glyphs[at+1] = mark
		}
	}
	return glyphs
}

// bearer returns the nearest letter, in the order of drawing, on which an accent stands, or -1.
func bearer(glyphs []Glyph, accent int) int {
	a := glyphs[accent]
	centre := (a.X + a.Right) / 2
	for distance := 1; distance <= accentReach; distance++ {
		for _, at := range [...]int{accent + distance, accent - distance} {
			if at < 0 || at >= len(glyphs) {
				continue
			}
			g := glyphs[at]
			if g.X < centre && centre < g.Right && math.Abs(g.Y-a.Y) < g.Object.Size/2 && unicode.In(g.Letter, unicode.Lu, unicode.Ll) {
				return at
			}
		}
	}
	return -1
}

const (
	// echoShift is how far, in ems, a second drawing of a letter may lie from the first, as it does in a poor man's bold.
	// The narrowest letters are twice as wide.
	echoShift = 0.1
	// echoReach is how many glyphs back the first drawing is looked for. Longer echoes are whole words, and go as such.
	echoReach = 40
)

// withoutEchoes drops the letters that are drawn a second time in their place.
func withoutEchoes(glyphs []Glyph) []Glyph {
	kept, furthest := glyphs[:0], 0.0 // how far right the current line has come
	var last Glyph
	for i, g := range glyphs {
		sameLine := i > 0 && math.Abs(g.Y-last.Y) < g.Object.Size/2
		inLigature := i > 0 && g.X == last.X && g.Object == last.Object
		last = g
		if !sameLine || g.X > furthest+echoShift*g.Object.Size {
			kept, furthest = append(kept, g), g.X
			continue
		}
		drawnBefore := slices.ContainsFunc(kept[max(0, len(kept)-echoReach):], func(first Glyph) bool {
			sameLigature := inLigature && first.Object == g.Object
			return first.Letter == g.Letter && !sameLigature && math.Abs(first.X-g.X)+math.Abs(first.Y-g.Y) < echoShift*g.Object.Size
		})
		if !drawnBefore {
			kept = append(kept, g)
		}
	}
	return kept
}
