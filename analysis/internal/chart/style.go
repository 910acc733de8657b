package chart

import (
	"image/color"
	"strings"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Okabe and Ito's colours, which the colour-blind can tell apart. Their yellow is faint on white.
var (
	blue    = color.RGBA{G: 114, B: 178, A: 255}
	orange  = color.RGBA{R: 213, G: 94, A: 255}
	colours = []color.Color{
		blue, orange, color.RGBA{G: 158, B: 115, A: 255}, color.RGBA{R: 204, G: 121, B: 167, A: 255}, color.RGBA{R: 230, G: 159, A: 255},
		color.RGBA{R: 86, G: 180, B: 233, A: 255}, color.Black,
	}
	darkGrey, grey, paleGrey = color.Gray{Y: 80}, color.Gray{Y: 170}, color.Gray{Y: 225}
)

var (
	titleStyle    = sans(11, xfont.WeightBold, color.Black)
	subtitleStyle = sans(9, xfont.WeightNormal, darkGrey)
	headingStyle  = sans(9, xfont.WeightBold, color.Black)
	labelStyle    = sans(9, xfont.WeightNormal, color.Black)
	smallStyle    = sans(7.5, xfont.WeightNormal, color.Black)
	noteStyle     = sans(7.5, xfont.WeightNormal, darkGrey)
)

func sans(size vg.Length, weight xfont.Weight, colour color.Color) text.Style {
	return text.Style{
		Font: font.Font{Typeface: "Liberation", Variant: "Sans", Weight: weight, Size: size}, Color: colour, Handler: plot.DefaultTextHandler,
	}
}

// aligned returns a style whose text is centred on the height of its point.
func aligned(style text.Style, x text.XAlignment) text.Style {
	style.XAlign, style.YAlign = x, text.YCenter
	return style
}

// tint mixes blue into white, from none at 0 to all at 1.
func tint(strength float64) color.Color {
	mix := func(full uint8) uint8 { return uint8(255 - strength*float64(255-full)) }
	return color.RGBA{R: mix(blue.R), G: mix(blue.G), B: mix(blue.B), A: 255}
}

func newPlot() *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font, axis.Label.Padding = labelStyle.Font, labelStyle.Font, margin
	}
	p.Legend.TextStyle.Font = labelStyle.Font
	return p
}

// printable makes a paper's text fit for XML, on one line.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r == 0xFFFE || r == 0xFFFF { // the only others that XML forbids
			return -1
		}
		return r
	}, table.Printable(s))
}

// fitted makes a text printable, and cuts it to a width.
func fitted(s string, style text.Style, room vg.Length) string {
	s = table.Shorten(printable(s), int(room)) // no letter is narrower than a point
	for n := len([]rune(s)) - 1; n > 0 && style.Width(s) > room; n-- {
		s = table.Shorten(s, n)
	}
	return s
}

// lines is a paragraph, broken to the width of the figure.
type lines struct {
	texts []string
	style text.Style
}

// leading is the height of a line, in font sizes.
const leading = 1.3

func paragraph(s string, style text.Style) lines {
	return lines{texts: broken(s, style, inner), style: aligned(style, text.XLeft)}
}

// broken returns a text's lines, of at most a width.
func broken(s string, style text.Style, room vg.Length) (texts []string) {
	for _, word := range strings.Fields(printable(s)) {
		if last := len(texts) - 1; last >= 0 && style.Width(texts[last]+" "+word) <= room {
			texts[last] += " " + word
		} else {
			texts = append(texts, fitted(word, style, room))
		}
	}
	return texts
}

func (l lines) height() vg.Length { return vg.Length(len(l.texts)) * leading * l.style.Font.Size }

func (l lines) draw(c draw.Canvas) error {
	l.above(c)
	return nil
}

// above draws the lines at the top of a canvas, and returns the rest of it.
func (l lines) above(c draw.Canvas) draw.Canvas {
	for i, line := range l.texts {
		c.FillText(l.style, vg.Point{X: c.Min.X, Y: c.Max.Y - (vg.Length(i)+0.5)*leading*l.style.Font.Size}, line)
	}
	_, rest := cutTop(c, l.height())
	return rest
}
