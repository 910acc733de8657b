package layout

import (
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// What fonts' names say. TeX's and URW's fonts have short forms of their own, and Advent's end in ".B" or ".I".
var (
	boldFont   = pattern.MustCompile(`(?i:bold|medi(um|ital|$)|demi|heavy|black|bx[a-z]{0,2}\d|cmb\d|-bd|semibd)|(T|[a-z.-])BI?(\+\w+)?$`)
	italicFont = pattern.MustCompile(`(?i:ital|obli|slant|(cm|sf)(bx|b)?(ti|sl|i)\d)|-\w*It$|(T|[a-z.-])B?I(\+\w+)?$`)
	monoFont   = pattern.MustCompile(`(?i)mono|courier|consol|nimbusmon|typewriter|menlo|(cm|sf|tx|t1x)tt`)
	mathFont   = pattern.MustCompile(`(?i)math|cmmi|cmb?sy|cmex|ms[ab]m|mtmi|mtsy|mtex|[tp]x(mi|sy|ex)|rsfs|eu[fs]m|symbol|dsrom|bbm`)
)

// styler gives text objects their styles, and glyphs their letters.
type styler struct {
	byFont    map[fontID]Style
	ligatures map[rune]string // what unnamed glyphs stand for
	pageDepth int             // the depth at which the pages' own text lies; some programs wrap each page in a graphic
}

type fontID struct {
	name  string
	flags FontFlags
}

func (s *styler) style(o *Object) Style {
	id := fontID{name: o.Font, flags: o.Flags}
	style, known := s.byFont[id]
	if !known {
		name := o.Font
		if at := strings.IndexByte(name, '+'); at == subsetTag {
			name = name[at+1:]
		}
		style = Style{
			Font: name, Math: mathFont.MatchString(name),
			Bold:   boldFont.MatchString(name) || o.Flags&forceBold != 0 && name == "",
			Italic: italicFont.MatchString(name) || o.Flags&italic != 0,
			Mono:   monoFont.MatchString(name) || o.Flags&fixedPitch != 0 && name == "",
		}
		s.byFont[id] = style
	}
	style.Size, style.Turn, style.Angle, style.Pale, style.InFigure = o.Size, o.Turn, o.Angle, o.Pale, o.Depth > s.pageDepth
	return style
}

// subsetTag is the length of the letters before the name of an embedded subset, as in ABCDEF+Times.
const subsetTag = 6
