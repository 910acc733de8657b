package trend

import (
	"image/color"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Okabe and Ito's colours, which the colour-blind can tell apart.
var (
	blue   = color.RGBA{R: 0, G: 114, B: 178, A: 255}
	orange = color.RGBA{R: 213, G: 94, B: 0, A: 255}
	green  = color.RGBA{R: 0, G: 158, B: 115, A: 255}
)

var sans = font.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}

// Lengths are in points.
const (
	margin      = 4
	rightMargin = 12 // the last tick's label juts out
)

func newPlot(xLabel string) *plot.Plot {
	p := plot.New()
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font = sans
		axis.Tick.Label.Font = sans
	}
	p.Legend.TextStyle.Font = sans
	p.X.Label.Text = xLabel
	p.X.Label.Padding = margin
	return p
}

func svg(p *plot.Plot, width, height vg.Length) (string, error) {
	canvas := vgsvg.New(width, height)
	p.Draw(draw.Crop(draw.New(canvas), margin, -rightMargin, margin, -margin))
	var out strings.Builder
	_, err := canvas.WriteTo(&out)
	return strings.ReplaceAll(out.String(), "font-family:Liberation Sans", "font-family:Liberation Sans,Arial,sans-serif"), err
}

// caption makes a paper's text fit to be drawn, in at most so many characters.
func caption(s string, length int) string {
	return table.Shorten(strings.ToValidUTF8(table.Printable(s), ""), length)
}
