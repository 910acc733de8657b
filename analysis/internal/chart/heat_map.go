package chart

import (
	"image/color"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	cellHeight = 12
	widestCell = 70
	leastCell  = 27 // it holds a count of four digits
	headHeight = 2*cellHeight + margin
	// MostColumns is how many columns of a HeatMap have room for their heads.
	MostColumns = 12
)

// HeatMap is a table whose cells are the darker, the higher their values.
type HeatMap struct {
	Heading string
	Columns []Column
	Rows    []Row
}

// Column is the two lines of a head.
type Column struct{ Label, Detail string }

// Row has a cell for each column.
type Row struct {
	Label string
	Cells []Cell
}

// Cell is blank without a text.
type Cell struct {
	Value float64
	Text  string
}

func (m HeatMap) height() vg.Length {
	return paragraph(m.Heading, headingStyle).height() + headHeight + vg.Length(len(m.Rows))*cellHeight
}

func (m HeatMap) draw(c draw.Canvas) error {
	c = paragraph(m.Heading, headingStyle).above(c)
	var names vg.Length
	nameRoom := inner - margin - vg.Length(len(m.Columns))*leastCell
	highest := 0.0
	for _, row := range m.Rows {
		names = max(names, labelStyle.Width(fitted(row.Label, labelStyle, nameRoom)))
		for _, cell := range row.Cells {
			highest = max(highest, cell.Value)
		}
	}
	left := c.Min.X + names + margin
	cellWidth := min(widestCell, (c.Max.X-left)/vg.Length(len(m.Columns)))
	for i, column := range m.Columns {
		x := left + (vg.Length(i)+0.5)*cellWidth
		c.FillText(aligned(headingStyle, text.XCenter), vg.Point{X: x, Y: c.Max.Y - margin - cellHeight/2}, column.Label)
		c.FillText(aligned(noteStyle, text.XCenter), vg.Point{X: x, Y: c.Max.Y - headHeight + cellHeight/2 + 1}, column.Detail)
	}
	for i, row := range m.Rows {
		top := c.Max.Y - headHeight - vg.Length(i)*cellHeight
		c.FillText(aligned(labelStyle, text.XRight), vg.Point{X: left - margin, Y: top - cellHeight/2}, fitted(row.Label, labelStyle, nameRoom))
		for j, cell := range row.Cells {
			const seam = 1
			corner := vg.Point{X: left + vg.Length(j)*cellWidth, Y: top - cellHeight + seam/2.0}
			cell.draw(c, vg.Rectangle{Min: corner, Max: corner.Add(vg.Point{X: cellWidth - seam, Y: cellHeight - seam})}, highest)
		}
	}
	return nil
}

func (cell Cell) draw(c draw.Canvas, box vg.Rectangle, highest float64) {
	const (
		palest   = 0.15 // still differs from a blank cell
		needsInk = 0.8  // on a darker tint, white letters are easier to read
	)
	if cell.Text == "" {
		fillBox(c, color.Gray{Y: 247}, box)
		return
	}
	strength, style := palest+(1-palest)*cell.Value/highest, aligned(smallStyle, text.XCenter)
	if strength > needsInk {
		style.Color = color.White
	}
	fillBox(c, tint(strength), box)
	c.FillText(style, box.Min.Add(box.Size().Scale(0.5)), cell.Text)
}
