package chart

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	innerRadius = 60
	spokeRoom   = 70 // for a line of a dot's label
	spokeLines  = 2
	ringPitch   = spokeRoom + 2*largestDot + margin
	largestDot  = 7.0
	smallestDot = 2.2
	keyLine     = 11
	keyDot      = 3.5
	labelGap    = 20 // at the top of a ring, kept free for its label, on either side
)

// How much Rings can hold.
const (
	MostInner  = 20
	MostOuter  = 48
	MostGroups = 10
)

// Rings is one or two circles of labelled dots around a name, the inner one first.
type Rings struct {
	Centre string
	Rings  []Ring
	Groups []string // each gets a colour with a shape, and a line in the key. Every dot is of one.
}

// Ring has its dots clockwise from the top.
type Ring struct {
	Label string
	Dots  []Dot
}

// Dot has an area in proportion to its size, unless that would be too small to see.
type Dot struct {
	Label, Group string
	Size         int
}

func (r Rings) radius() vg.Length {
	return innerRadius + vg.Length(len(r.Rings))*ringPitch - largestDot
}

func (r Rings) height() vg.Length { return 2*r.radius() + vg.Length(len(r.Groups))*keyLine }

// glyph gives the first groups a circle, and those after them the same colours in a square.
func (r Rings) glyph(group string, radius vg.Length) draw.GlyphStyle {
	const plainColours = 5 // the others are hard to tell from these in a small dot
	i := max(0, slices.Index(r.Groups, group))
	return draw.GlyphStyle{Color: colours[i%plainColours], Radius: radius, Shape: glyphPairs[i/plainColours].full}
}

func (r Rings) draw(c draw.Canvas) error {
	centre, largest := vg.Point{X: c.Center().X, Y: c.Max.Y - r.radius()}, 1
	for _, ring := range r.Rings {
		for _, dot := range ring.Dots {
			largest = max(largest, dot.Size)
		}
	}
	c.FillText(aligned(titleStyle, text.XCenter), centre, fitted(r.Centre, titleStyle, 2*(innerRadius-2*largestDot)))
	for i, ring := range r.Rings {
		r.drawRing(c, ring, centre, innerRadius+vg.Length(i)*ringPitch, largest)
	}
	for i, group := range r.Groups {
		at := vg.Point{X: c.Min.X + margin, Y: centre.Y - r.radius() - (vg.Length(i)+0.5)*keyLine}
		c.DrawGlyph(r.glyph(group, keyDot), at)
		c.FillText(aligned(smallStyle, text.XLeft), at.Add(vg.Point{X: 2 * keyDot}), fitted(group, smallStyle, inner-4*keyDot))
	}
	return nil
}

func (r Rings) drawRing(c draw.Canvas, ring Ring, centre vg.Point, radius vg.Length, largest int) {
	toward := func(angle float64, distance vg.Length) vg.Point {
		return centre.Add(vg.Point{X: vg.Length(math.Cos(angle)), Y: vg.Length(math.Sin(angle))}.Scale(distance))
	}
	free := labelGap / float64(radius)
	start, span := math.Pi/2-free, 2*(math.Pi-free)
	var arc vg.Path
	arc.Move(toward(start, radius))
	arc.Arc(centre, radius, start, -span)
	c.SetLineStyle(draw.LineStyle{Color: grey, Width: 0.5})
	c.Stroke(arc)
	c.FillText(aligned(headingStyle, text.XCenter), toward(math.Pi/2, radius-2), ring.Label)
	for i, dot := range ring.Dots {
		angle := start - span*(float64(i)+0.5)/float64(len(ring.Dots))
		size := max(smallestDot, largestDot*math.Sqrt(float64(dot.Size)/float64(largest)))
		c.DrawGlyph(r.glyph(dot.Group, vg.Length(size)), toward(angle, radius))
		label, style := spoke(dot.Label)
		if style.Rotation = angle; math.Cos(angle) < 0 { // so that it is not upside down
			style.Rotation, style.XAlign = angle+math.Pi, text.XRight
		}
		c.FillText(style, toward(angle, radius+largestDot+2), label)
	}
}

// spoke breaks a dot's label into lines, and makes it smaller where that keeps it whole.
func spoke(label string) (string, text.Style) {
	const smallest, step = 5, 0.5 // points
	style := aligned(smallStyle, text.XLeft)
	for ; style.Font.Size > smallest; style.Font.Size -= step {
		if texts := broken(label, style, spokeRoom); len(texts) <= spokeLines && strings.Join(texts, " ") == printable(label) {
			return strings.Join(texts, "\n"), style
		}
	}
	return fitted(label, style, spokeRoom), style
}
