package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	barPitch     = 15
	barThickness = 9
	axisHeight   = 38 // the ticks, their labels and the axis's own
	labelRoom    = 230
	wordsRoom    = 340 // for the labels and the texts, which leaves the bars a quarter of the width
)

// Bars is a horizontal bar for each row, the first at the top.
type Bars struct {
	Heading, Axis string
	Rows          []Bar
}

// Bar is a value, with a label before it and a text after it.
type Bar struct {
	Label, Text string
	Value       float64
	Low, High   float64 // an interval, unless High is 0
	Hollow      bool
}

func (b Bar) end() float64 { return max(b.Value, b.High) }

func (b Bars) height() vg.Length {
	return paragraph(b.Heading, headingStyle).height() + vg.Length(len(b.Rows))*barPitch + axisHeight
}

func (b Bars) draw(c draw.Canvas) error {
	p := newPlot()
	var labels plot.ConstantTicks
	var widest, texts vg.Length
	highest, whole := 0.0, true
	for i, row := range b.Rows {
		labels = append(labels, plot.Tick{Value: -float64(i), Label: fitted(row.Label, labelStyle, labelRoom)})
		widest = max(widest, labelStyle.Width(labels[i].Label))
		highest, whole = max(highest, row.end()), whole && row.end() == math.Round(row.end())
	}
	bars := barPlotter(slices.Clone(b.Rows))
	for i := range bars {
		bars[i].Text = fitted(bars[i].Text, smallStyle, wordsRoom-widest)
		texts = max(texts, smallStyle.Width(bars[i].Text))
	}
	p.Add(paleGrid(true), bars)
	fromZero(&p.X, highest, whole)
	p.X.Label.Text, p.X.Padding = b.Axis, 0
	p.Y.Min, p.Y.Max, p.Y.Tick.Marker = 0.5-float64(len(b.Rows)), 0.5, labels
	p.Y.Tick.Length, p.Y.Width, p.Y.Padding = 0, 0, 2
	p.Draw(draw.Crop(paragraph(b.Heading, headingStyle).above(c), 0, -texts-margin, 0, -2))
	return nil
}

// barPlotter differs from the library's bars in that each can be hollow, and has its interval and its text.
type barPlotter []Bar

// Plot implements plot.Plotter.
func (bars barPlotter) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	for i, bar := range bars {
		y := toY(-float64(i))
		box := vg.Rectangle{Min: vg.Point{X: toX(0), Y: y - barThickness/2.0}, Max: vg.Point{X: toX(bar.Value), Y: y + barThickness/2.0}}
		switch {
		case bar.Hollow:
			fillBox(c, color.White, box)
			c.SetLineStyle(draw.LineStyle{Color: blue, Width: 0.75})
			c.Stroke(box.Path())
		case bar.High > 0:
			fillBox(c, tint(0.45), box) // pale, so that the interval shows on it
		default:
			fillBox(c, blue, box)
		}
		if bar.High > 0 {
			const tip = 2
			line, low, high := draw.LineStyle{Color: color.Black, Width: 0.75}, toX(bar.Low), toX(bar.High)
			c.StrokeLine2(line, low, y, high, y)
			c.StrokeLine2(line, low, y-tip, low, y+tip)
			c.StrokeLine2(line, high, y-tip, high, y+tip)
		}
		c.FillText(aligned(smallStyle, text.XLeft), vg.Point{X: toX(bar.end()) + margin, Y: y}, bar.Text)
	}
}
