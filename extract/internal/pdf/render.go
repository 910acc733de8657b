package pdf

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/klippa-app/go-pdfium"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// Picture is a part of a page, turned so that it reads upright. Its boxes are in points on that turned page.
type Picture struct {
	PNG   []byte
	Area  layout.Box   // what it shows
	Found []layout.Box // where the excerpt's text stands; none if it is not on the page
}

const (
	pixelsPerPoint = 2.5       // keeps the small digits of a table sharp on a dense screen
	maxPixels      = 3_000_000 // a whole A4 page at that scale; a poster gets fewer for each point
	white          = 0xffffffff
	rgbaOrder      = 0x10 // FPDF_REVERSE_BYTE_ORDER in fpdfview.h
	bytesPerPixel  = 4
)

func render(pool pdfium.Pool, data []byte, e Excerpt) (p *Picture, err error) {
	err = withDocument(pool, data, func(l *library, document uint64) error {
		drawn, loaded := l.readPage(document, uint64(uint32(e.Page-1)))
		if !loaded || l.err != nil {
			return errDamaged
		}
		v := e.locate(drawn)
		p = &Picture{Area: v.area, Found: v.found}
		p.PNG, err = l.paint(l.pages[len(l.pages)-1], v)
		return err
	})
	return p, err
}

// paint returns a view of an open page as PNG.
func (l *library) paint(page uint64, v view) ([]byte, error) {
	scale := min(pixelsPerPoint, math.Sqrt(maxPixels/(v.area.Width()*v.area.Height())))
	pixels := func(points float64) uint64 { return uint64(uint32(int32(math.Round(scale * points)))) }
	width, height := pixels(v.area.Width()), pixels(v.area.Height())
	bitmap := l.call("FPDFBitmap_Create", width, height, 1)
	if bitmap == 0 {
		return nil, errDamaged
	}
	l.call("FPDFBitmap_FillRect", bitmap, 0, 0, width, height, white)
	// PDFium counts quarter turns clockwise, as the values of Turn do.
	l.call("FPDF_RenderPageBitmap", bitmap, page,
		pixels(-v.area.Left), pixels(-v.area.Top), pixels(v.page.Right), pixels(v.page.Bottom), uint64(v.turn), rgbaOrder)
	content, held := l.memory.Read(uint32(l.call("FPDFBitmap_GetBuffer", bitmap)), uint32(bytesPerPixel*width*height))
	if !held || l.err != nil {
		return nil, errDamaged
	}
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	drawn := &image.RGBA{Pix: content, Stride: bytesPerPixel * int(width), Rect: image.Rect(0, 0, int(width), int(height))}
	err := encoder.Encode(&encoded, drawn)
	return encoded.Bytes(), err
}
