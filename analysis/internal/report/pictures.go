package report

import (
	"context"
	"maps"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/analysis/internal/layout"
	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/internal/stage"
)

// pictureArrows is how many arrows a picture has, as with `--format svg`. More cannot be followed.
const pictureArrows = 40

// allTries is shared out among the pictures of a kind, so that a large report's hundred take about as long as a small one's dozen.
const allTries = 100

// Picture is the layout of a roadmap or a lineage, which the script draws. Lengths are in points.
type Picture struct {
	Cluster       string // only of a roadmap
	Width, Height float64
	Bands         []Band
	Boxes         []Box
	Arrows        []Arrow
}

// Band is the stripe of a year, and the place of its number.
type Band struct {
	X, Y, Width, Height float64
	Year                int
	LabelX, LabelY      float64
}

// Box holds a method's name, in lines.
type Box struct {
	X, Y, Width, Height float64
	Name                string
	Lines               []string
}

// Arrow draws the edge that has this place in the Page, or in its Lineage, as two SVG paths.
type Arrow struct {
	Edge       int
	Line, Head string
	Captions   []Box // one that lists its datasets, or none
}

// triesEach shares out allTries among so many pictures.
func triesEach(pictures int) int { return min(layout.MostTries, allTries/max(1, pictures)+1) }

// roadmaps lays out each cluster that has edges: those between its most used methods.
func roadmaps(ctx context.Context, m *stage.Memory, edges []network.Edge) ([]Picture, error) {
	places := map[string][]int{}
	for i, e := range edges {
		places[e.Cluster] = append(places[e.Cluster], i)
	}
	return iter.MapErr(slices.Sorted(maps.Keys(places)), func(cluster *string) (Picture, error) {
		all, drawn := &network.Edges{}, &network.Edges{}
		for _, place := range places[*cluster] {
			all.Rows = append(all.Rows, edges[place])
		}
		var own []int
		for _, row := range network.MostUsed(all, "")[:min(len(all.Rows), pictureArrows)] {
			own, drawn.Rows = append(own, places[*cluster][row]), append(drawn.Rows, all.Rows[row])
		}
		picture, err := arrange(ctx, m, network.Roadmap(drawn.Table()), "", triesEach(len(places)))
		picture.Cluster = *cluster
		for i := range picture.Arrows {
			picture.Arrows[i].Edge = own[i]
		}
		return picture, err
	})
}

// sketch is all that a layout follows from.
type sketch struct {
	nodes []layout.Node
	edges []layout.Edge
	tries int
}

var layouts = stage.Stage[sketch, *layout.Picture]{
	Name: "layouts", Saved: true,
	Do: func(ctx context.Context, s sketch) (*layout.Picture, error) {
		return layout.Arrange(ctx, s.nodes, s.edges, s.tries)
	},
}

// arrange lays out a network as the commands do for SVG.
func arrange(ctx context.Context, m *stage.Memory, n *network.Network, focus string, tries int) (Picture, error) {
	nodes, edges, names := n.ToArrange(focus)
	p, err := layouts.Run(ctx, m, sketch{nodes: nodes, edges: edges, tries: tries})
	if err != nil {
		return Picture{}, err
	}
	picture := Picture{Width: p.Width, Height: p.Height}
	for _, b := range p.Bands {
		picture.Bands = append(picture.Bands,
			Band{X: b.X, Y: b.Y, Width: b.Width, Height: b.Height, Year: b.Year, LabelX: b.Label.X, LabelY: b.Label.Y})
	}
	for i, b := range p.Boxes {
		picture.Boxes = append(picture.Boxes, Box{X: b.X, Y: b.Y, Width: b.Width, Height: b.Height, Name: names[i], Lines: b.Lines})
	}
	for i, a := range p.Arrows {
		arrow := Arrow{Edge: i, Line: a.Path(), Head: a.HeadPath()}
		if c := a.Caption; len(c.Lines) > 0 {
			arrow.Captions = []Box{{X: c.X, Y: c.Y, Width: c.Width, Height: c.Height, Lines: c.Lines}}
		}
		picture.Arrows = append(picture.Arrows, arrow)
	}
	return picture, nil
}
