// Package layout places methods as boxes along an axis of years, and joins them by arrows that cross no box.
//
// A year is a band of one or more layers, so that a method comes after its parents of the same year. Arrows bend only in the gaps
// between layers, and pass through a layer in a lane of their own. Graphviz orders and places the boxes and lanes of each layer.
//
// The first layout in a process costs about 1.1 s of one core, to compile Graphviz. After that, 10 edges cost about 0.03 s, 40 edges
// 0.1 to 0.3 s, and 200 edges 0.35 s: see BenchmarkArrange. Layouts may run at once. A report can afford a hundred or so,
// but not one for every method of a corpus.
package layout

import (
	"context"
	"fmt"
)

// Node is a method.
type Node struct {
	Name string
	Year int  // 0 if unknown
	Bold bool // its name takes the room of bold letters
}

// Edge leads from one node to another, by their indexes.
type Edge struct {
	From, To int
	Caption  string // a few short lines that stand on its arrow, or none
}

// Picture is a layout. Lengths are in points, from the top left corner.
type Picture struct {
	Width, Height float64
	Downwards     bool    // the years run from top to bottom, and otherwise from left to right
	Bands         []Band  // the oldest first
	Boxes         []Box   // one for each node, in their order
	Arrows        []Arrow // one for each edge, in their order; empty for an edge from a node to itself
}

// Band is the stripe of one year. The first and the last may be for nodes without a year, and then have the year 0.
type Band struct {
	Rect
	Year  int
	Label Point // the centre of the year's number
}

// Box holds a name, as centred lines in FontFamily at FontSize, LineHeight apart.
type Box struct {
	Rect
	Lines []string
}

// MaxEdges is far more than a page can show. A larger graph would take minutes.
const MaxEdges = 500

// A figure across both columns of a paper has this much room.
const (
	pageWidth, pageHeight = 500, 620
	// legibleScale shrinks FontSize to 7 points, the least that journals accept.
	legibleScale = 7.0 / FontSize
)

// Arrange lays out a graph. The years run from left to right, unless that is too wide for a page and downwards prints larger.
// The same nodes and edges, in the same order, give the same picture.
// Each try at a tidy order costs the same time, and MostTries is for print. No arrow crosses a box even with one.
func Arrange(ctx context.Context, nodes []Node, edges []Edge, tries int) (*Picture, error) {
	if len(edges) > MaxEdges {
		return nil, fmt.Errorf("a picture holds at most %d edges, and this one has %d", MaxEdges, len(edges))
	}
	if len(nodes) == 0 {
		return &Picture{}, nil
	}
	wide, err := arrange(ctx, nodes, edges, rightwards, tries)
	if err != nil || wide.scale() >= legibleScale {
		return wide, err
	}
	tall, err := arrange(ctx, nodes, edges, downwards, tries)
	if err != nil || tall.scale() > wide.scale() {
		return tall, err
	}
	return wide, nil
}

// scale is by how much the picture must shrink or may grow to fill a page.
func (p *Picture) scale() float64 { return min(pageWidth/p.Width, pageHeight/p.Height) }

// direction is how the years run, with the lengths that suit it. "Along" is with the years, and "across" within a layer.
type direction struct {
	down    bool
	room    float64 // across; a layer that is fuller passes boxes on to the next
	gap     float64 // along, between two layers, at the least
	spacing float64 // across, between two boxes
	line    float64 // a longer name is broken between its words; one wide box widens a whole column, and one tall box a row
	axis    float64 // across, for the years' numbers
}

var (
	rightwards = direction{room: 480, gap: 30, spacing: 8, line: 85, axis: 24}
	downwards  = direction{down: true, room: 520, gap: 26, spacing: 10, line: 130, axis: 44}
)

func (d direction) point(along, across float64) Point {
	if d.down {
		return Point{X: across, Y: along}
	}
	return Point{X: along, Y: across}
}

func (d direction) rect(along, across, length, breadth float64) Rect {
	corner, size := d.point(along, across), d.point(length, breadth)
	return Rect{X: corner.X, Y: corner.Y, Width: size.X, Height: size.Y}
}

// extent returns a label's size along and across.
func (d direction) extent(l label) (length, breadth float64) {
	if d.down {
		return l.height, l.width
	}
	return l.width, l.height
}

func arrange(ctx context.Context, nodes []Node, edges []Edge, d direction, tries int) (*Picture, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	g := newGrid(nodes, edges, d)
	if err := g.placeAcross(ctx, tries); err != nil {
		return nil, err
	}
	g.placeAlong()
	return g.picture(), nil
}
