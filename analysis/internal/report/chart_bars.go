package report

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	maxBars   = 10 // as many as can be compared at a glance; the table has all
	barLabel  = 38 // characters, which leave half of the card to the bars
	barWidth  = 12
	barRow    = 19
	axisRoom  = 50
	dotRadius = 3.5
)

var gridGrey = color.Gray{Y: 225}

// Bar is a row of a bar chart.
type Bar struct {
	Label string
	Value float64
}

// Bars draws the largest values.
func Bars(axis string, all []Bar) (string, error) {
	var labels []string
	var values plotter.Values
	for _, b := range largest(all, func(b Bar) float64 { return b.Value }) {
		labels = append(labels, b.Label)
		values = append(values, b.Value)
	}
	bars, err := plotter.NewBarChart(values, barWidth)
	if err != nil {
		return "", err
	}
	bars.Horizontal = true
	bars.Color = blue
	bars.LineStyle.Width = 0
	return sideways(axis, labels, bars)
}

// Rate is how many markers a country or a venue introduced per paper.
type Rate struct {
	Label           string
	Papers          int
	Introduced      float64
	Rate, Low, High float64
}

// Rates draws the rates, with their intervals, of those that introduced most markers of a kind.
func Rates(kind string, all []Rate) (string, error) {
	var labels []string
	var points struct {
		plotter.XYs
		plotter.XErrors
	}
	for i, r := range largest(all, func(r Rate) float64 { return r.Introduced }) {
		labels = append(labels, fmt.Sprintf("%s, n = %d", r.Label, r.Papers))
		points.XYs = append(points.XYs, plotter.XY{X: r.Rate, Y: float64(i)})
		points.XErrors = append(points.XErrors, struct{ Low, High float64 }{Low: r.Rate - r.Low, High: r.High - r.Rate})
	}
	intervals, err := plotter.NewXErrorBars(points)
	if err != nil {
		return "", err
	}
	intervals.Color = blue
	dots := &plotter.Scatter{XYs: points.XYs, GlyphStyle: draw.GlyphStyle{Color: blue, Radius: dotRadius, Shape: draw.CircleGlyph{}}}
	return sideways(kind+"s per paper, with 95% interval", labels, intervals, dots)
}

// largest returns the rows to draw, the largest last, since a chart stacks them upwards.
func largest[T any](all []T, size func(T) float64) []T {
	rows := slices.SortedStableFunc(slices.Values(all), func(a, b T) int { return cmp.Compare(size(b), size(a)) })
	rows = rows[:min(len(rows), maxBars)]
	slices.Reverse(rows)
	return rows
}

// sideways draws marks with a row for each label.
func sideways(axis string, labels []string, marks ...plot.Plotter) (string, error) {
	grid := plotter.NewGrid()
	grid.Horizontal.Color = nil
	grid.Vertical.Color = gridGrey
	p := newPlot(axis)
	p.Add(grid)
	p.Add(marks...)
	captions := make([]string, len(labels))
	for i, label := range labels {
		captions[i] = caption(label, barLabel) + " "
	}
	p.NominalY(captions...)
	p.X.Min, p.X.Max = 0, cmp.Or(p.X.Max, 1)
	p.Y.Min, p.Y.Max = -0.5, float64(len(labels))-0.5
	return svg(p, cardWidth, vg.Length(axisRoom+barRow*len(labels)))
}
