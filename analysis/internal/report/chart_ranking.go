package report

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	rankingYears = 8   // the columns that fit a wide card
	strayYear    = 100 // a year with under one in so many of the fullest year's papers has no ranking worth showing
	tileWidth    = 92
	tileHeight   = 27
	tileMargin   = 30
	tileFont     = 8.5
	tileLabel    = 19  // characters that fit a tile
	shadeGain    = 1.6 // few markers reach a share of 60%, so the darkest shade comes there

	// From a tile's middle to its sides, in tiles: a little under a half, which leaves a gap.
	halfWidth, halfHeight = 0.49, 0.46
)

// A tile's shade runs between these.
var (
	paleTile = color.RGBA{R: 240, G: 246, B: 252, A: 255}
	darkTile = color.RGBA{R: 86, G: 180, B: 233, A: 255}
)

// Rank is a marker's place among the most used of a year.
type Rank struct {
	Year, Rank int
	Name       string
	Share      float64 // of that year's papers
}

// Ranking draws a grid of names by year and rank, shaded by their shares. Papers counts the papers of each year.
func Ranking(ranks []Rank, papers map[int]int) (string, error) {
	fullest := 0
	for _, r := range ranks {
		fullest = max(fullest, papers[r.Year])
	}
	full, rows := map[int]bool{}, 0
	for _, r := range ranks {
		if strayYear*papers[r.Year] >= fullest {
			full[r.Year] = true
			rows = max(rows, r.Rank)
		}
	}
	years := slices.Sorted(maps.Keys(full))[max(0, len(full)-rankingYears):]
	var labels []string
	for _, year := range years {
		labels = append(labels, strconv.Itoa(year))
	}
	p := newPlot("")
	p.Add(tiles{ranks: ranks, years: years})
	p.NominalX(labels...)
	p.HideY()
	p.X.Min, p.X.Max = -0.5, float64(len(years))-0.5
	p.Y.Min, p.Y.Max = -float64(rows)-0.5, -0.5
	return svg(p, vg.Length(tileMargin+tileWidth*len(years)), vg.Length(tileMargin+tileHeight*rows))
}

// tiles plots the ranks of some years.
type tiles struct {
	ranks []Rank
	years []int
}

func (t tiles) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	style := p.X.Tick.Label
	style.Font.Size = tileFont
	style.XAlign, style.YAlign = draw.XCenter, draw.YCenter
	for _, r := range t.ranks {
		column, row := float64(slices.Index(t.years, r.Year)), -float64(r.Rank)
		if column < 0 {
			continue
		}
		left, right := x(column-halfWidth), x(column+halfWidth)
		low, high := y(row-halfHeight), y(row+halfHeight)
		c.FillPolygon(shade(r.Share), []vg.Point{{X: left, Y: low}, {X: right, Y: low}, {X: right, Y: high}, {X: left, Y: high}})
		c.FillText(style, vg.Point{X: x(column), Y: y(row)}, fmt.Sprintf("%s\n%.0f%%", caption(r.Name, tileLabel), 100*r.Share))
	}
}

func shade(share float64) color.Color {
	depth := min(1, shadeGain*share)
	mix := func(pale, dark uint8) uint8 { return uint8(float64(pale) - float64(pale-dark)*depth) }
	return color.RGBA{R: mix(paleTile.R, darkTile.R), G: mix(paleTile.G, darkTile.G), B: mix(paleTile.B, darkTile.B), A: 255}
}
