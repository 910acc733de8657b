// Package chart draws figures for print, as SVG: bars, lines, heat maps, rings and tables, between a title and notes.
//
// It knows nothing of papers. A picture needs no font, and its texts can still be searched. Lengths are in points.
package chart

import (
	"image/color"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

const (
	width    = 460 // that of a page's text
	margin   = 4
	panelGap = 10
	inner    = width - 2*margin
)

// Figure is some panels, one under the other. Any part may be missing.
type Figure struct {
	Title, Subtitle string
	Panels          []Panel
	Notes           []string // they run on as one paragraph
}

// Panel is one of Bars, Lines, HeatMap, Rings and Table.
type Panel interface {
	height() vg.Length
	draw(draw.Canvas) error
}

// SVG draws it.
func (f Figure) SVG() (string, error) {
	blocks := []Panel{paragraph(f.Title, titleStyle), paragraph(f.Subtitle, subtitleStyle)}
	for _, p := range f.Panels {
		blocks = append(blocks, gap{}, p)
	}
	if len(f.Notes) > 0 {
		blocks = append(blocks, gap{}, paragraph(strings.Join(f.Notes, " "), noteStyle))
	}
	height := vg.Length(2 * margin)
	for _, b := range blocks {
		height += b.height()
	}
	canvas := &svgCanvas{Canvas: vgsvg.New(width, height), colour: color.Black, alphabet: alphabet{held: map[string]bool{}}}
	page := draw.New(canvas)
	fillBox(page, color.White, page.Rectangle)
	rest := draw.Crop(page, margin, -margin, margin, -margin)
	for _, b := range blocks {
		var own draw.Canvas
		own, rest = cutTop(rest, b.height())
		if err := b.draw(own); err != nil {
			return "", err
		}
	}
	return canvas.svg()
}

func cutTop(c draw.Canvas, height vg.Length) (top, rest draw.Canvas) {
	return draw.Crop(c, 0, 0, c.Size().Y-height, 0), draw.Crop(c, 0, 0, 0, -height)
}

func fillBox(c draw.Canvas, colour color.Color, box vg.Rectangle) {
	c.SetColor(colour)
	c.Fill(box.Path())
}

// gap parts the panels.
type gap struct{}

func (gap) height() vg.Length      { return panelGap }
func (gap) draw(draw.Canvas) error { return nil }
