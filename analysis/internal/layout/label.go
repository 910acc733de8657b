package layout

import (
	"math"
	"strings"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"

	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// The type that boxes are measured for. The three fonts have the same widths, and nearly every machine has one.
const (
	FontFamily = "Helvetica, Arial, 'Liberation Sans', sans-serif"
	FontSize   = 11
	LineHeight = 13
)

const (
	longestName = 60   // characters
	widerFont   = 1.06 // with the padding, it leaves room for the wider font of a machine that lacks all three
	sidePadding = 5
	topPadding  = 3
	leastWidth  = 36 // a band of such boxes still holds its year's number
)

var fonts = sync.OnceValue(func() *font.Cache { return font.NewCache(liberation.Collection()) })

// TextWidth returns how wide a line is at FontSize.
func TextWidth(s string, bold bool) float64 {
	sans := font.Font{Typeface: "Liberation", Variant: "Sans"}
	if bold {
		sans.Weight = xfont.WeightBold
	}
	face := fonts().Lookup(sans, FontSize)
	width := 0.0
	for _, r := range s {
		if unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana) { // the font lacks them, and they are square
			width += FontSize
		} else {
			width += face.Width(string(r)).Points()
		}
	}
	return width
}

// label is a name in lines, with the size of a box that holds them.
type label struct {
	lines         []string
	width, height float64
}

// unbroken is what a line is not broken within. That includes a remark in brackets, as in "SGN (Zhang 2018)".
var unbroken = pattern.MustCompile(`\([^()]{1,20}\)(?:\s|$)|\S+`)

func newLabel(n Node, lineWidth float64) label {
	l := label{width: leastWidth}
	for _, word := range unbroken.FindAllString(table.Shorten(table.Printable(n.Name), longestName), -1) {
		word = strings.TrimSpace(word)
		if last := len(l.lines) - 1; last >= 0 && TextWidth(l.lines[last]+" "+word, n.Bold) <= lineWidth {
			l.lines[last] += " " + word
		} else {
			l.lines = append(l.lines, word)
		}
	}
	for _, line := range l.lines {
		l.width = max(l.width, math.Ceil(widerFont*TextWidth(line, n.Bold))+2*sidePadding)
	}
	l.height = float64(max(1, len(l.lines))*LineHeight + 2*topPadding)
	return l
}
