package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	innerRadius = 58
	spokeRoom   = 72 // for a dot's label
	ringPitch   = spokeRoom + 2*largestDot + margin
	largestDot  = 5.5
	smallestDot = 1.8
	keyLine     = 11
	labelGap    = 22 // at the top of a ring, kept free for its label, on either side
)

// How much Rings can hold.
const (
	MostInner  = 26
	MostOuter  = 70
	MostGroups = 7
)

// Rings is one or two circles of labelled dots around a name, the inner one first.
type Rings struct {
	Centre string
	Rings  []Ring
	Groups []string // each gets a colour, and a line in the key
	Others string   // what the key calls the dots of no group; empty if there are none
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

func (r Rings) key() []string {
	if r.Others == "" {
		return r.Groups
	}
	return append(slices.Clone(r.Groups), r.Others)
}

// keyColumns is how many entries of the key stand side by side.
const keyColumns = 2

func (r Rings) height() vg.Length {
	return 2*r.radius() + vg.Length((len(r.key())+keyColumns-1)/keyColumns)*keyLine
}

func (r Rings) colour(group string) color.Color {
	if i := slices.Index(r.Groups, group); i >= 0 {
		return colours[i]
	}
	return grey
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
	for i, group := range r.key() {
		const room = inner / keyColumns
		at := vg.Point{X: c.Min.X + margin + vg.Length(i%keyColumns)*room, Y: centre.Y - r.radius() - (vg.Length(i/keyColumns)+0.5)*keyLine}
		c.DrawGlyph(draw.GlyphStyle{Color: r.colour(group), Radius: dotRadius, Shape: draw.CircleGlyph{}}, at)
		c.FillText(aligned(smallStyle, text.XLeft), at.Add(vg.Point{X: 2 * dotRadius}), fitted(group, smallStyle, room-4*margin))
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
		c.DrawGlyph(draw.GlyphStyle{Color: r.colour(dot.Group), Radius: vg.Length(size), Shape: draw.CircleGlyph{}}, toward(angle, radius))
		style := aligned(smallStyle, text.XLeft)
		if style.Rotation = angle; math.Cos(angle) < 0 { // so that it is not upside down
			style.Rotation, style.XAlign = angle+math.Pi, text.XRight
		}
		c.FillText(style, toward(angle, radius+largestDot+2), fitted(dot.Label, smallStyle, spokeRoom))
	}
}
