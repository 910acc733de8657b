package report

import (
	"image/color"
	"maps"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"
)

const (
	spreadYears  = 12 // earlier years have too few methods to mean much
	spreadHeight = 250
	spreadLine   = 1.5
	legendRoom   = 1.35 // the axis goes on above the highest point, so that the legend hides no line
)

// Window is a row of formula (8): the mean number of datasets that a year's methods met within Delta years.
type Window struct {
	Year, Delta int
	Rate        float64
	Incomplete  bool
}

// spreadLines are in the order in which they lie, from the top.
var spreadLines = []struct {
	delta  int
	legend string
	colour color.Color
	glyph  draw.GlyphDrawer
}{
	{delta: 2, legend: "within two years", colour: blue, glyph: draw.CircleGlyph{}},
	{delta: 1, legend: "within one year", colour: orange, glyph: draw.BoxGlyph{}},
	{delta: 0, legend: "in its own year", colour: green, glyph: draw.PyramidGlyph{}},
}

// Spread draws the complete windows of the last years. It returns "" if there are none.
func Spread(windows []Window) (string, error) {
	last := 0
	for _, w := range windows {
		last = max(last, w.Year)
	}
	points, years := map[int]plotter.XYs{}, map[int]bool{}
	for _, w := range windows {
		if w.Year > last-spreadYears && !w.Incomplete {
			points[w.Delta] = append(points[w.Delta], plotter.XY{X: float64(w.Year), Y: w.Rate})
			years[w.Year] = true
		}
	}
	if len(years) == 0 {
		return "", nil
	}
	p := newPlot("year of the method's origin")
	p.Y.Label.Text = "datasets per method"
	p.Legend.Top, p.Legend.Left = true, true
	p.Legend.Padding, p.Legend.XOffs = margin, 2*margin
	for _, style := range spreadLines {
		line, dots, err := plotter.NewLinePoints(points[style.delta])
		if err != nil {
			return "", err
		}
		line.Color, line.Width = style.colour, spreadLine
		dots.Color, dots.Shape = style.colour, style.glyph
		p.Add(line, dots)
		p.Legend.Add(style.legend, line, dots)
	}
	p.X.Tick.Marker = yearTicks(slices.Sorted(maps.Keys(years)), last)
	p.Y.Min, p.Y.Max = 0, legendRoom*p.Y.Max
	return svg(p, cardWidth, spreadHeight)
}

// yearTicks labels every other year, counting back from the last.
func yearTicks(years []int, last int) (ticks plot.ConstantTicks) {
	for _, year := range years {
		tick := plot.Tick{Value: float64(year)}
		if (last-year)%2 == 0 {
			tick.Label = strconv.Itoa(year)
		}
		ticks = append(ticks, tick)
	}
	return ticks
}
