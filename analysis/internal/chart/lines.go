package chart

import (
	"image/color"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	linesHeight = 210 // without the legend
	legendLine  = 14
	legendRoom  = 380
	dotRadius   = 3
	lineWidth   = 1.5
	yearLabels  = 12  // as many as fit beneath the axis
	yearRoom    = 0.3 // of a year, before the first dot and after the last
	rightMargin = 8   // the last year's label juts out
)

// glyphPairs tell the lines apart in a print without colour.
var glyphPairs = []struct{ full, hollow draw.GlyphDrawer }{
	{draw.CircleGlyph{}, draw.RingGlyph{}}, {draw.BoxGlyph{}, draw.SquareGlyph{}}, {draw.PyramidGlyph{}, draw.TriangleGlyph{}},
}

// Lines is a line over the years for each series, of which there must be one.
type Lines struct {
	XAxis, YAxis string
	Series       []Series
	Counts       map[int]int // for each year, what its values are of; may be nil
}

// Series is a line, with its earliest point first.
type Series struct {
	Label  string
	Points []Point
}

// Point is a dot on a line.
type Point struct {
	Year   int
	Value  float64
	Hollow bool
}

func (l Lines) legendHeight() vg.Length { return vg.Length(legendLine*len(l.Series) + margin) }

func (l Lines) height() vg.Length { return linesHeight + l.legendHeight() }

func (l Lines) draw(c draw.Canvas) error {
	p := newPlot()
	p.X.Label.Text, p.Y.Label.Text = l.XAxis, l.YAxis
	p.Add(paleGrid(false))
	for i, s := range l.Series {
		if err := addSeries(p, s, i); err != nil {
			return err
		}
	}
	p.X.Tick.Marker = l.yearTicks(int(p.X.Min), int(p.X.Max))
	if l.Counts != nil {
		p.X.Tick.Label.Font = smallStyle.Font // counts are wider than years
	}
	p.X.Min, p.X.Max = p.X.Min-yearRoom, p.X.Max+yearRoom
	fromZero(&p.Y, max(1, p.Y.Max), false)
	// The legend stands above the axes, where it hides no line.
	p.Legend.Top, p.Legend.Left, p.Legend.YOffs = true, true, l.legendHeight()
	p.Legend.Padding, p.Legend.XOffs = legendLine-p.Legend.TextStyle.Height(" "), margin
	p.Draw(draw.Crop(c, 0, -rightMargin, 0, -l.legendHeight()))
	return nil
}

func addSeries(p *plot.Plot, s Series, nth int) error {
	points := make(plotter.XYs, len(s.Points))
	for i, point := range s.Points {
		points[i] = plotter.XY{X: float64(point.Year), Y: point.Value}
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
		if s.Points[i].Hollow {
			style.Shape = hollowGlyph{inside: glyphs.full, outline: glyphs.hollow}
		}
		return style
	}
	p.Add(line, dots)
	p.Legend.Add(fitted(s.Label, labelStyle, legendRoom), line, dots)
	return nil
}

// hollowGlyph hides the line behind it, which would else fill it.
type hollowGlyph struct{ inside, outline draw.GlyphDrawer }

func (g hollowGlyph) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	c.DrawGlyph(draw.GlyphStyle{Color: color.White, Radius: style.Radius, Shape: g.inside}, at)
	c.DrawGlyph(draw.GlyphStyle{Color: style.Color, Radius: style.Radius, Shape: g.outline}, at)
}

// yearTicks labels the years, counting back from the last.
func (l Lines) yearTicks(first, last int) (ticks plot.ConstantTicks) {
	step := (last-first)/yearLabels + 1
	for year := first; year <= last; year++ {
		tick := plot.Tick{Value: float64(year)}
		if (last-year)%step == 0 {
			if tick.Label = strconv.Itoa(year); l.Counts != nil {
				tick.Label += "\nn=" + strconv.Itoa(l.Counts[year])
			}
		}
		ticks = append(ticks, tick)
	}
	return ticks
}
