package layout

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// randomGraph has long, short and unknown years, loose nodes, loops, cycles, and a few edges that lead back in time.
func randomGraph(seed uint64, size int) (nodes []Node, edges []Edge) {
	random := rand.New(rand.NewPCG(seed, 1))
	years := 1 + random.IntN(12)
	for i := range size {
		name := strings.Repeat(strings.Repeat("W", 1+random.IntN(9))+" ", 1+random.IntN(2))
		nodes = append(nodes, Node{Name: name, Year: 2010 + i*years/size, Bold: i == 0})
		if random.IntN(10) == 0 {
			nodes[i].Year = 0
		}
	}
	for range size + size/4 {
		e := Edge{From: random.IntN(1 + random.IntN(size)), To: random.IntN(size)}
		if e.From > e.To && random.IntN(10) > 0 {
			e = Edge{From: e.To, To: e.From}
		}
		if seed%2 == 1 && random.IntN(2) == 0 {
			e.Caption = "ReefSet\nDuneSet"
		}
		edges = append(edges, e)
	}
	return nodes, edges
}

// depth is how far a point lies within a rectangle: 0 on its border, and negative outside.
func depth(r Rect, p Point) float64 { return min(p.X-r.X, r.X+r.Width-p.X, p.Y-r.Y, r.Y+r.Height-p.Y) }

// points returns an arrow's head, and points on its line that lie closer together than any box is thick.
func points(a Arrow) []Point {
	all := a.Head[:]
	for _, c := range a.Curves {
		for t := 0.0; t <= 1; t += 1.0 / 256 {
			var p Point
			for i, weight := range []float64{(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), t * t * t} {
				p.X, p.Y = p.X+weight*c[i].X, p.Y+weight*c[i].Y
			}
			all = append(all, p)
		}
	}
	return all
}

const (
	rounding  = 1e-6
	clearance = 4 // between an arrow and a box that it has nothing to do with
)

func checkArrow(t *testing.T, p *Picture, e Edge, a Arrow) {
	t.Helper()
	if math.Abs(depth(p.Boxes[e.From].Rect, a.Curves[0][0])) > rounding || math.Abs(depth(p.Boxes[e.To].Rect, a.Head[0])) > rounding {
		t.Errorf("the arrow %v does not touch its boxes", e)
	}
	if (e.Caption != "") != (len(a.Caption.Lines) > 0) {
		t.Errorf("the arrow %v has the caption %q", e, a.Caption.Lines)
	}
	for _, other := range p.Arrows {
		if other.Caption.Rect != a.Caption.Rect && len(a.Caption.Lines) > 0 && slices.ContainsFunc(points(other), func(at Point) bool {
			return depth(a.Caption.Rect, at) > rounding
		}) {
			t.Errorf("another arrow crosses the caption of %v", e)
		}
	}
	for i, c := range a.Curves[1:] {
		if c[0] != a.Curves[i][3] {
			t.Errorf("the arrow %v is broken", e)
		}
	}
	for _, point := range points(a) {
		if depth(Rect{Width: p.Width, Height: p.Height}, point) < 0 {
			t.Fatalf("the arrow %v leaves the picture", e)
		}
		for i, box := range p.Boxes {
			if d := depth(box.Rect, point); d > rounding || d > -clearance && i != e.From && i != e.To && !inGap(p, box, point) {
				t.Fatalf("the arrow %v meets box %d at %v", e, i, point)
			}
		}
	}
}

// inGap reports whether a point lies before or after a box's layer, where arrows start and end beside it.
func inGap(p *Picture, b Box, at Point) bool {
	if p.Downwards {
		return at.Y < b.Y-1 || at.Y > b.Y+b.Height+1
	}
	return at.X < b.X-1 || at.X > b.X+b.Width+1
}

func checkBoxes(t *testing.T, p *Picture, nodes []Node) {
	t.Helper()
	for i, a := range p.Boxes {
		for _, band := range p.Bands {
			inside := depth(band.Rect, Point{X: a.X, Y: a.Y}) > 0 && depth(band.Rect, Point{X: a.X + a.Width, Y: a.Y + a.Height}) > 0
			if nodes[i].Year != 0 && inside != (band.Year == nodes[i].Year) {
				t.Errorf("box %d of %d, and the band of %d", i, nodes[i].Year, band.Year)
			}
		}
		for j, b := range p.Boxes[:i] {
			if a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y < b.Y+b.Height && b.Y < a.Y+a.Height {
				t.Errorf("boxes %d and %d overlap", i, j)
			}
		}
		for _, line := range a.Lines {
			if TextWidth(line, nodes[i].Bold) > a.Width {
				t.Errorf("%q is wider than its box", line)
			}
		}
	}
}

func TestNoArrowCrossesABoxAndEachBoxIsInItsYear(t *testing.T) {
	for seed := range uint64(16) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			nodes, edges := randomGraph(seed, 1+2*int(seed))
			for _, d := range []direction{rightwards, downwards} {
				p, err := arrange(t.Context(), nodes, edges, d, MostTries)
				if err != nil {
					t.Fatal(err)
				}
				checkBoxes(t, p, nodes)
				for i, e := range edges {
					if e.From != e.To {
						checkArrow(t, p, e, p.Arrows[i])
					}
				}
			}
		})
	}
}

func chain(length int) (nodes []Node, edges []Edge) {
	for i := range length {
		nodes = append(nodes, Node{Name: "Invented", Year: 2000 + i/2})
		if i > 0 {
			edges = append(edges, Edge{From: i - 1, To: i})
		}
	}
	return nodes, edges
}

func TestYearsRunDownwardsOnlyIfAPageIsTooNarrow(t *testing.T) {
	for length, want := range map[int]bool{4: false, 14: true} {
		nodes, edges := chain(length)
		if p, err := Arrange(t.Context(), nodes, edges, MostTries); err != nil || p.Downwards != want || len(p.Bands) != length/2 {
			t.Errorf("a chain of %d: %+v, %v", length, p, err)
		}
	}
}

func TestTheSameGraphGivesTheSamePicture(t *testing.T) {
	nodes, edges := randomGraph(1, 15)
	first, _ := Arrange(t.Context(), nodes, edges, MostTries)
	second, err := Arrange(t.Context(), nodes, edges, MostTries)
	if diff := cmp.Diff(first, second); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestTooLargeAGraphIsRefused(t *testing.T) {
	nodes, edges := chain(MaxEdges + 2)
	if _, err := Arrange(t.Context(), nodes, edges, MostTries); err == nil {
		t.Error("no error")
	}
}

func BenchmarkArrange(b *testing.B) {
	for _, size := range []int{8, 32, 80, 160} {
		nodes, edges := randomGraph(1, size)
		b.Run(fmt.Sprintf("%d edges", len(edges)), func(b *testing.B) {
			for b.Loop() {
				if _, err := Arrange(b.Context(), nodes, edges, MostTries); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
