package extract

import (
	"context"
	"path/filepath"

	"github.com/markergraph/markergraph/extract/internal/pdf"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/files/disk"
)

// Renderer draws the place in a PDF where a score or a sentence stands. It is safe for concurrent use.
type Renderer struct{ pdf *pdf.Reader }

// NewRenderer returns a Renderer. Like an Extractor it starts copies of the running program, which Close ends.
// The cache is that of Options.
func NewRenderer(cache string) *Renderer {
	return &Renderer{pdf: pdf.NewReader(filepath.Join(disk.CacheFolder(cache), "pdfium"))}
}

// Close ends the processes that draw.
func (r *Renderer) Close() { r.pdf.Close() }

// Picture is a part of a page, turned so that it reads upright. Lengths are in points from its top left corner.
type Picture struct {
	PNG    []byte  `json:"png"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Marks  []Rect  `json:"marks"` // the cell, or the lines of the sentence; without any, it was not found, and the picture is the whole page
	Heads  []Rect  `json:"heads"` // the cell's heads and labels
}

// Rect is a place in a Picture.
type Rect struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Sentence draws a sentence among its neighbours.
func (r *Renderer) Sentence(ctx context.Context, data []byte, page int, sentence string) (*Picture, error) {
	return r.draw(ctx, data, pdf.Excerpt{Page: page, Text: sentence}, nil)
}

// Score draws the table of a result. The result and the tables are from the facts of that PDF.
func (r *Renderer) Score(ctx context.Context, data []byte, score Result, tables []Table) (*Picture, error) {
	e := pdf.Excerpt{Page: int(score.Page), Text: score.Printed, Cell: boxOf(score.Box)}
	if score.Box == nil { // older facts have none, and the same digits elsewhere on the page would mislead
		e.Text = ""
	}
	place := findCell(score, tables)
	e.Table = place.extent()
	return r.draw(ctx, data, e, place.heads(score))
}

func (r *Renderer) draw(ctx context.Context, data []byte, e pdf.Excerpt, heads []layout.Box) (*Picture, error) {
	p, err := r.pdf.Render(ctx, data, e)
	if err != nil {
		return nil, err
	}
	if len(p.Found) == 0 {
		heads = nil
	}
	within := func(boxes []layout.Box) []Rect {
		all := []Rect{}
		for _, b := range boxes {
			all = append(all, Rect{X: b.Left - p.Area.Left, Y: b.Top - p.Area.Top, Width: b.Width(), Height: b.Height()})
		}
		return all
	}
	return &Picture{PNG: p.PNG, Width: p.Area.Width(), Height: p.Area.Height(), Marks: within(p.Found), Heads: within(heads)}, nil
}

// boxOf undoes inPoints.
func boxOf(points []int) layout.Box {
	const sides = 4
	if len(points) != sides {
		return layout.Box{}
	}
	return layout.Box{Left: float64(points[0]), Top: float64(points[1]), Right: float64(points[2]), Bottom: float64(points[3])}
}
