package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	rowPitch  = 14
	columnGap = 10 // at least
)

// Table is rows of words and numbers under heads, ruled as in print.
type Table struct {
	Heads []Head
	Rows  [][]string
}

// Head names a column. Numbers are set flush right.
type Head struct {
	Label   string
	Numbers bool
}

func (t Table) height() vg.Length { return vg.Length(len(t.Rows)+1)*rowPitch + 2*margin }

// widths gives each column that of its widest text. Where they are too wide together, the widest yields.
func (t Table) widths() (widths []vg.Length, gap vg.Length) {
	free := vg.Length(inner - 2*margin)
	for i, head := range t.Heads {
		widest := headingStyle.Width(printable(head.Label))
		for _, row := range t.Rows {
			widest = max(widest, min(inner, labelStyle.Width(printable(row[i]))))
		}
		widths, free = append(widths, widest), free-widest
	}
	gaps := vg.Length(max(1, len(widths)-1))
	for ; free < gaps*columnGap; free++ {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths, free / gaps
}

func (t Table) draw(c draw.Canvas) error {
	widths, gap := t.widths()
	x, body := c.Min.X+margin, c.Max.Y-rowPitch-margin
	for i, head := range t.Heads {
		side, at := text.XLeft, x
		if head.Numbers {
			side, at = text.XRight, x+widths[i]
		}
		c.FillText(aligned(headingStyle, side), vg.Point{X: at, Y: (c.Max.Y + body) / 2}, fitted(head.Label, headingStyle, widths[i]))
		for j, row := range t.Rows {
			y := body - margin/2 - (vg.Length(j)+0.5)*rowPitch
			c.FillText(aligned(labelStyle, side), vg.Point{X: at, Y: y}, fitted(row[i], labelStyle, widths[i]))
		}
		x += widths[i] + gap
	}
	for _, y := range []vg.Length{c.Max.Y, body, c.Min.Y} {
		c.StrokeLine2(draw.LineStyle{Color: color.Black, Width: 0.6}, c.Min.X, y, c.Max.X, y)
	}
	return nil
}
