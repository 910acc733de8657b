package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/output/table"
)

// The type of an arrow's caption.
const (
	CaptionSize       = 8
	CaptionLineHeight = 9
)

const (
	longestCaption = 18 // characters of a line
	captionPadding = 1
	// captionGap is the share of a gap that is left on either side of a layer of captions.
	captionGap = 0.7
)

func newCaption(text string) (l label) {
	for line := range strings.SplitSeq(text, "\n") {
		line = table.Shorten(table.Printable(line), longestCaption)
		l.lines = append(l.lines, line)
		l.width = max(l.width, math.Ceil(widerFont*TextWidth(line, false)*CaptionSize/FontSize)+2*captionPadding)
	}
	l.height = float64(len(l.lines)*CaptionLineHeight + 2*captionPadding)
	return l
}

// laterEnd returns the layer of an edge's end that lies further on.
func (g *grid) laterEnd(e Edge) int { return max(g.slots[e.From].layer, g.slots[e.To].layer) }

// addCaptionLayers puts an empty layer before each in which an edge with a caption ends. It takes a grid that has only boxes.
func (g *grid) addCaptionLayers(edges []Edge) {
	wanted := map[int]bool{}
	for _, e := range edges {
		wanted[g.laterEnd(e)] = wanted[g.laterEnd(e)] || e.Caption != "" && e.From != e.To
	}
	for at := len(g.layers) - 1; at > 0; at-- {
		if !wanted[at] {
			continue
		}
		g.layers = slices.Insert(g.layers, at, layer{year: g.layers[at].year, ofCaptions: true})
		for i := range g.slots {
			if g.slots[i].layer >= at {
				g.slots[i].layer++
			}
		}
	}
}

// addCaption makes a lane that is one arrow's alone, and as large as its caption. It returns its slot.
func (g *grid) addCaption(text string, at int) int {
	l := newCaption(text)
	length, breadth := g.extent(l)
	g.layers[at].length = max(g.layers[at].length, length)
	g.captions[len(g.slots)] = l
	g.slots = append(g.slots, slot{layer: at, breadth: breadth})
	return len(g.slots) - 1
}

// captionOn returns the caption in one of a route's lanes, or an empty box.
func (g *grid) captionOn(route []int) Box {
	for _, at := range route {
		if l, has := g.captions[at]; has {
			s := g.slots[at]
			length, _ := g.extent(l)
			start := g.layers[s.layer].start + (g.layers[s.layer].length-length)/2
			return Box{Rect: g.rect(start, s.centre-s.breadth/2, length, s.breadth), Lines: l.lines}
		}
	}
	return Box{}
}
