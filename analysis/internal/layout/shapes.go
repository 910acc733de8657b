package layout

import (
	"fmt"
	"strings"
)

// Point is a place in a picture.
type Point struct{ X, Y float64 }

// String writes a point as SVG does.
func (p Point) String() string { return fmt.Sprintf("%.1f,%.1f", p.X, p.Y) }

// Rect has its top left corner at X and Y.
type Rect struct{ X, Y, Width, Height float64 }

// Centre returns the middle of a rectangle.
func (r Rect) Centre() Point { return Point{X: r.X + r.Width/2, Y: r.Y + r.Height/2} }

// Curve is a cubic Bézier curve: its start, two control points and its end.
type Curve [4]Point

// Arrow is a line of curves, each starting where the last ends, and a triangle whose first corner is the tip.
// Arrows that leave the same box run together until they part.
type Arrow struct {
	Curves []Curve
	Head   [3]Point

	Caption Box // which hides a part of the line, in CaptionSize; it has no lines if the edge has none
}

// Path returns the line as the d attribute of an SVG path.
func (a Arrow) Path() string {
	var d strings.Builder
	for i, c := range a.Curves {
		if i == 0 {
			fmt.Fprintf(&d, "M%v", c[0])
		}
		fmt.Fprintf(&d, "C%v %v %v", c[1], c[2], c[3])
	}
	return d.String()
}

// HeadPath returns the triangle likewise.
func (a Arrow) HeadPath() string { return fmt.Sprintf("M%vL%vL%vZ", a.Head[0], a.Head[1], a.Head[2]) }
