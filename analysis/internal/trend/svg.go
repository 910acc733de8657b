package trend

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	chartWidth   = 460 // the width of a page's text
	chartHeight  = 220 // without the legend
	legendLine   = 15
	legendLength = 60 // characters
	dotRadius    = 3
	lineWidth    = 1.5
	yearLabels   = 12  // as many as fit beneath the axis
	yearRoom     = 0.3 // of a year, before the first dot and after the last
)

// The rest of Okabe and Ito's colours, but for yellow, which is faint on white.
var colours = []color.Color{
	blue, orange, green, color.RGBA{R: 204, G: 121, B: 167, A: 255}, color.RGBA{R: 230, G: 159, A: 255},
	color.RGBA{R: 86, G: 180, B: 233, A: 255}, color.Black,
}

// glyphPairs tell the lines apart in a print without colour.
var glyphPairs = []struct{ full, hollow draw.GlyphDrawer }{
	{draw.CircleGlyph{}, draw.RingGlyph{}}, {draw.BoxGlyph{}, draw.SquareGlyph{}}, {draw.PyramidGlyph{}, draw.TriangleGlyph{}},
}

// SVG draws a line for each series, of which there must be one. A share of few papers gets a hollow dot.
func SVG(all []Series) (string, error) {
	p := newPlot("")
	p.Y.Label.Text = "% of the year's papers"
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, color.Gray{Y: 225}
	p.Add(grid)
	for i, s := range all {
		if err := addSeries(p, s, i); err != nil {
			return "", err
		}
		for _, point := range s.Points {
			if point.Thin() {
				p.X.Label.Text = fmt.Sprintf("A hollow dot is a share of fewer than %d papers.", Few)
			}
		}
	}
	p.X.Tick.Marker = yearTicks(all, int(p.X.Min), int(p.X.Max))
	p.X.Min, p.X.Max = p.X.Min-yearRoom, p.X.Max+yearRoom
	p.Y.Min, p.Y.Max = 0, max(1, p.Y.Max)
	p.Y.Tick.Marker = percentTicks(&p.Y)
	// The legend stands above the axes, in the room of a title, where it hides no line.
	legend := vg.Length(legendLine*len(all) + margin)
	p.Title.Text, p.Title.Padding = " ", legend-p.Title.TextStyle.Height(" ")
	p.Legend.Top, p.Legend.Left, p.Legend.YOffs = true, true, legend
	p.Legend.Padding, p.Legend.XOffs = legendLine-p.Legend.TextStyle.Height(" "), margin
	return svg(p, chartWidth, chartHeight+legend)
}

func addSeries(p *plot.Plot, s Series, nth int) error {
	points := make(plotter.XYs, len(s.Points))
	for i, point := range s.Points {
		points[i] = plotter.XY{X: float64(point.Year), Y: 100 * point.Share()}
	}
	line, dots, err := plotter.NewLinePoints(points)
	if err != nil {
		return err
	}
	colour, glyphs := colours[nth%len(colours)], glyphPairs[nth%len(glyphPairs)]
	line.Color, line.Width = colour, lineWidth
	dots.GlyphStyle = draw.GlyphStyle{Color: colour, Radius: dotRadius, Shape: glyphs.full}
	dots.GlyphStyleFunc = func(i int) draw.GlyphStyle {
		style := dots.GlyphStyle
		if s.Points[i].Thin() {
			style.Shape = hollowGlyph{inside: glyphs.full, outline: glyphs.hollow}
		}
		return style
	}
	p.Add(line, dots)
	p.Legend.Add(caption(s.Label, legendLength), line, dots)
	return nil
}

// hollowGlyph hides the line behind it, which would else fill it.
type hollowGlyph struct{ inside, outline draw.GlyphDrawer }

func (g hollowGlyph) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	c.DrawGlyph(draw.GlyphStyle{Color: color.White, Radius: style.Radius, Shape: g.inside}, at)
	c.DrawGlyph(draw.GlyphStyle{Color: style.Color, Radius: style.Radius, Shape: g.outline}, at)
}

// yearTicks labels the years, counting back from the last. If all series are of the same papers, it adds how many those are.
func yearTicks(all []Series, first, last int) (ticks plot.ConstantTicks) {
	totals, same := map[int]int{}, true
	for i, s := range all {
		for _, p := range s.Points {
			same = same && (i == 0 || totals[p.Year] == p.Of)
			totals[p.Year] = p.Of
		}
	}
	step := (last-first)/yearLabels + 1
	for year := first; year <= last; year++ {
		tick := plot.Tick{Value: float64(year)}
		if (last-year)%step == 0 {
			if tick.Label = strconv.Itoa(year); same {
				tick.Label += fmt.Sprintf("\nn=%d", totals[year])
			}
		}
		ticks = append(ticks, tick)
	}
	return ticks
}

// percentTicks labels round numbers, and lets the axis end on one.
func percentTicks(axis *plot.Axis) (ticks plot.ConstantTicks) {
	const mostSteps = 6
	step := 20.0
	for _, finer := range []float64{10, 5, 2, 1, 0.5} {
		if axis.Max <= mostSteps*finer {
			step = finer
		}
	}
	axis.Max = step * math.Ceil(axis.Max/step)
	for value := 0.0; value <= axis.Max; value += step {
		ticks = append(ticks, plot.Tick{Value: value, Label: fmt.Sprint(value)})
	}
	return ticks
}
