package report

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Okabe and Ito's colours, which the colour-blind can tell apart.
var (
	blue   = color.RGBA{0, 114, 178, 255}
	orange = color.RGBA{213, 94, 0, 255}
	green  = color.RGBA{0, 158, 115, 255}
	grid   = color.Gray{225}
	sans   = font.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}
)

const shown = 10 // rows of a bar chart

func newPlot(x string) *plot.Plot {
	p := plot.New()
	p.X.Label.Text = x
	p.X.Label.TextStyle.Font, p.Y.Label.TextStyle.Font, p.X.Tick.Label.Font, p.Y.Tick.Label.Font, p.Legend.TextStyle.Font = sans, sans, sans, sans, sans
	p.X.Label.Padding = 4
	return p
}

func svg(p *plot.Plot, width, height vg.Length) (string, error) {
	canvas := vgsvg.New(width, height)
	p.Draw(draw.Crop(draw.New(canvas), 4, -12, 4, -4))
	var out strings.Builder
	_, err := canvas.WriteTo(&out)
	return strings.ReplaceAll(out.String(), "font-family:Liberation Sans", "font-family:Liberation Sans,Arial,sans-serif"), err
}

func caption(s string, length int) string {
	return table.Shorten(strings.ToValidUTF8(table.Printable(s), ""), length)
}

// leaders returns the rows with the largest values in a column, the largest last, as a chart stacks them.
func leaders(t *table.Table, column string, name func([]any) string) (rows [][]any, labels []string) {
	rows = slices.Clone(t.Rows)
	slices.SortStableFunc(rows, func(a, b []any) int {
		return cmp.Compare(table.Float(t.Cell(b, column)), table.Float(t.Cell(a, column)))
	})
	rows = rows[:min(shown, len(rows))]
	slices.Reverse(rows)
	for _, row := range rows {
		labels = append(labels, caption(name(row), 38)+" ")
	}
	return rows, labels
}

func sideways(p *plot.Plot, labels []string, marks ...plot.Plotter) (string, error) {
	lines := plotter.NewGrid()
	lines.Horizontal.Color, lines.Vertical.Color = nil, grid
	p.Add(append([]plot.Plotter{lines}, marks...)...)
	p.NominalY(labels...)
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, cmp.Or(p.X.Max, 1), -0.5, float64(len(labels))-0.5
	return svg(p, 380, vg.Length(50+19*len(labels)))
}

// Bars draws the largest values of a column.
func Bars(column string, name func([]any) string) func(*table.Table) (string, error) {
	return func(t *table.Table) (string, error) {
		rows, labels := leaders(t, column, name)
		var values plotter.Values
		for _, row := range rows {
			values = append(values, table.Float(t.Cell(row, column)))
		}
		bars, err := plotter.NewBarChart(values, 12)
		if err != nil {
			return "", err
		}
		bars.Horizontal, bars.Color, bars.LineStyle.Width = true, blue, 0
		return sideways(newPlot(column), labels, bars)
	}
}

// Rates draws the rates, with their intervals, of the rows that introduced most of a kind.
func Rates(kind string, name func([]any) string) func(*table.Table) (string, error) {
	return func(t *table.Table) (string, error) {
		rows, labels := leaders(t, kind+"s", func(row []any) string { return fmt.Sprintf("%s, n = %v", name(row), t.Cell(row, "papers")) })
		var points struct {
			plotter.XYs
			plotter.XErrors
		}
		for i, row := range rows {
			rate := table.Float(t.Cell(row, kind+"_rate"))
			points.XYs = append(points.XYs, plotter.XY{X: rate, Y: float64(i)})
			points.XErrors = append(points.XErrors, struct{ Low, High float64 }{rate - table.Float(t.Cell(row, kind+"_low")), table.Float(t.Cell(row, kind+"_high")) - rate})
		}
		intervals, err := plotter.NewXErrorBars(points)
		if err != nil {
			return "", err
		}
		dots := &plotter.Scatter{XYs: points.XYs, GlyphStyle: draw.GlyphStyle{Color: blue, Radius: 3.5, Shape: draw.CircleGlyph{}}}
		intervals.Color = blue
		return sideways(newPlot(kind+"s per paper, with 95% interval"), labels, intervals, dots)
	}
}

// Spread draws formula (8) over the last twelve years, leaving out the windows that are incomplete.
func Spread(t *table.Table) (string, error) {
	p, last := newPlot("year of the method's origin"), table.Int(t.Rows[0][0])
	p.Y.Label.Text, p.Legend.Top, p.Legend.Left = "datasets per method", true, true
	p.Legend.Padding, p.Legend.XOffs = 4, 8
	var ticks plot.ConstantTicks
	for delta := 2; delta >= 0; delta-- {
		var points plotter.XYs
		for _, row := range t.Rows {
			if year := table.Int(row[0]); table.Int(row[1]) == delta && year > last-12 && row[4] != true {
				points = append(points, plotter.XY{X: float64(year), Y: table.Float(row[2])})
				ticks = append(ticks, plot.Tick{Value: float64(year), Label: map[int]string{0: fmt.Sprint(year)}[(last-year)%2]})
			}
		}
		line, dots, err := plotter.NewLinePoints(points)
		if err != nil {
			return "", err
		}
		line.Color, line.Width = []color.Color{green, orange, blue}[delta], 1.5
		dots.Color, dots.Shape = line.Color, []draw.GlyphDrawer{draw.PyramidGlyph{}, draw.BoxGlyph{}, draw.CircleGlyph{}}[delta]
		p.Add(line, dots)
		p.Legend.Add([]string{"in its own year", "within one year", "within two years"}[delta], line, dots)
	}
	if len(ticks) == 0 {
		return "", nil
	}
	slices.SortFunc(ticks, func(a, b plot.Tick) int { return cmp.Compare(a.Value, b.Value) })
	ticks = slices.Compact(ticks)
	p.X.Tick.Marker, p.Y.Min, p.Y.Max = ticks, 0, 1.35*p.Y.Max
	return svg(p, 380, 250)
}

// tiles is a grid of names by year and rank, shaded by their shares.
type tiles struct {
	*table.Table
	years []int
}

func (t tiles) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	style := p.X.Tick.Label
	style.Font.Size, style.XAlign, style.YAlign = 8.5, draw.XCenter, draw.YCenter
	for _, row := range t.Rows {
		column, rank, share := float64(slices.Index(t.years, table.Int(row[0]))), -table.Float(t.Cell(row, "rank")), table.Float(t.Cell(row, "share"))
		if column < 0 {
			continue
		}
		left, right, low, high := x(column-0.49), x(column+0.49), y(rank-0.46), y(rank+0.46)
		depth := min(1, 1.6*share)
		c.FillPolygon(color.RGBA{uint8(240 - 154*depth), uint8(246 - 66*depth), uint8(252 - 19*depth), 255}, []vg.Point{{X: left, Y: low}, {X: right, Y: low}, {X: right, Y: high}, {X: left, Y: high}})
		c.FillText(style, vg.Point{X: x(column), Y: y(rank)}, fmt.Sprintf("%s\n%.0f%%", caption(table.String(t.Cell(row, "name")), 19), 100*share))
	}
}

// Ranking draws the top ten of the last eight years, of those with a hundredth of the fullest year's papers.
func Ranking(papers map[int]int) func(*table.Table) (string, error) {
	return func(t *table.Table) (string, error) { return ranking(t, papers) }
}

func ranking(t *table.Table, papers map[int]int) (string, error) {
	most := 0
	for _, row := range t.Rows {
		most = max(most, papers[table.Int(row[0])])
	}
	years, ranks := map[int]bool{}, 0
	for _, row := range t.Rows {
		if year := table.Int(row[0]); 100*papers[year] >= most {
			years[year], ranks = true, max(ranks, table.Int(t.Cell(row, "rank")))
		}
	}
	grid, p := tiles{t, slices.Sorted(maps.Keys(years))[max(0, len(years)-8):]}, newPlot("")
	var labels []string
	for _, year := range grid.years {
		labels = append(labels, fmt.Sprint(year))
	}
	p.Add(grid)
	p.NominalX(labels...)
	p.HideY()
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = -0.5, float64(len(labels))-0.5, -float64(ranks)-0.5, -0.5
	return svg(p, vg.Length(30+92*len(labels)), vg.Length(30+27*ranks))
}
