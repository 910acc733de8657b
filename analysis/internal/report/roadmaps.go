package report

import (
	"context"
	"maps"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/analysis/internal/layout"
)

// roadmapArrows is how many arrows of a cluster are drawn. More cannot be followed; its table has all.
const roadmapArrows = 40

// allTries is shared out among the roadmaps, so that a large report's hundred take about as long as a small one's dozen.
const allTries = 100

// Roadmap is the layout of a cluster's arrows, which the script draws. Lengths are in points.
type Roadmap struct {
	Cluster       string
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

// Arrow draws the edge that has this place in the Page, as two SVG paths.
type Arrow struct {
	Edge       int
	Line, Head string
}

// Roadmaps lays out each cluster that has edges: those between its most used methods.
func Roadmaps(ctx context.Context, edges []Edge) ([]Roadmap, error) {
	places := map[string][]int{}
	for i, e := range edges {
		places[e.Cluster] = append(places[e.Cluster], i)
	}
	use := func(i int) int { return min(edges[i].FromPapers, edges[i].ToPapers) }
	tries := min(layout.MostTries, allTries/max(1, len(places))+1)
	return iter.MapErr(slices.Sorted(maps.Keys(places)), func(cluster *string) (Roadmap, error) {
		drawn := places[*cluster]
		slices.SortStableFunc(drawn, func(a, b int) int { return use(b) - use(a) })
		roadmap, err := arrange(ctx, edges, drawn[:min(len(drawn), roadmapArrows)], tries)
		roadmap.Cluster = *cluster
		return roadmap, err
	})
}

func arrange(ctx context.Context, edges []Edge, drawn []int, tries int) (Roadmap, error) {
	var nodes []layout.Node
	node := func(name string, year int) int {
		if at := slices.IndexFunc(nodes, func(n layout.Node) bool { return n.Name == name }); at >= 0 {
			return at
		}
		nodes = append(nodes, layout.Node{Name: name, Year: year})
		return len(nodes) - 1
	}
	var ends []layout.Edge
	for _, i := range drawn {
		ends = append(ends, layout.Edge{From: node(edges[i].From, edges[i].FromYear), To: node(edges[i].To, edges[i].ToYear)})
	}
	p, err := layout.ArrangeTrying(ctx, nodes, ends, tries)
	if err != nil {
		return Roadmap{}, err
	}
	roadmap := Roadmap{Width: p.Width, Height: p.Height}
	for _, b := range p.Bands {
		roadmap.Bands = append(roadmap.Bands,
			Band{X: b.X, Y: b.Y, Width: b.Width, Height: b.Height, Year: b.Year, LabelX: b.Label.X, LabelY: b.Label.Y})
	}
	for i, b := range p.Boxes {
		roadmap.Boxes = append(roadmap.Boxes, Box{X: b.X, Y: b.Y, Width: b.Width, Height: b.Height, Name: nodes[i].Name, Lines: b.Lines})
	}
	for i, a := range p.Arrows {
		roadmap.Arrows = append(roadmap.Arrows, Arrow{Edge: drawn[i], Line: a.Path(), Head: a.HeadPath()})
	}
	return roadmap, nil
}
