package pdf

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/klippa-app/go-pdfium"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/files/codecache"
)

var testEngine = sync.OnceValues(func() (pdfium.Pool, error) {
	base, _ := os.UserCacheDir()
	return startEngine(codecache.Folder(filepath.Join(base, "markergraph", "pdfium-tests")))
})

// drawPDF returns the layout of a page of 600 by 800 points. Its content has the font /F, and the graphic /G.
// PDFium does without the table of offsets.
func drawPDF(t *testing.T, attributes, content, graphic string) *layout.Document {
	t.Helper()
	const font = "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"
	stream := func(entries, data string) string {
		return fmt.Sprintf("<< %s /Length %d >>\nstream\n%s\nendstream", entries, len(data), data)
	}
	var file strings.Builder
	file.WriteString("%PDF-1.4\n")
	for i, object := range []string{
		"<< /Type /Catalog /Pages 2 0 R >>",
		"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
		"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R " + attributes +
			" /Resources << " + font + " /XObject << /G 5 0 R >> >> >>",
		stream("", content),
		stream("/Subtype /Form /BBox [0 0 600 800] /Resources << "+font+" >>", graphic),
		"<< /Title (An invented title) >>",
	} {
		fmt.Fprintf(&file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	file.WriteString("trailer\n<< /Root 1 0 R /Info 6 0 R >>\n%%EOF\n")
	pool, err := testEngine()
	check(t, err)
	pages, err := layOut(pool, []byte(file.String()))
	check(t, err)
	return pages
}

func show(matrix, text string) string {
	return fmt.Sprintf("BT /F 10 Tf %s Tm (%s) Tj ET\n", matrix, text)
}

func TestTextIsPlacedAsItsReaderSeesIt(t *testing.T) {
	type place struct {
		turn                 layout.Turn
		left, baseline, size float64
	}
	for _, c := range []struct {
		attributes, matrix string
		want               place
	}{
		{"", "1 0 0 1 100 500", place{layout.Upright, 100, 300, 10}},
		{"", "2 0 0.5 2 100 500", place{layout.Upright, 100, 300, 20}}, // slanted letters on a level line
		{"", "0 1 -1 0 100 500", place{layout.Upward, 500, 100, 10}},
		{"", "0 -1 1 0 100 500", place{layout.Downward, 300, 500, 10}},
		{"", "-1 0 0 -1 200 500", place{layout.UpsideDown, 400, 500, 10}},
		{"/Rotate 90", "0 1 -1 0 100 500", place{layout.Upright, 500, 100, 10}},
		{"/Rotate 270", "0 -1 1 0 100 500", place{layout.Upright, 300, 500, 10}},
		{"/CropBox [50 50 550 750]", "1 0 0 1 100 500", place{layout.Upright, 50, 250, 10}},
	} {
		lines := drawPDF(t, c.attributes, show(c.matrix, "Two words"), "").Lines()
		if len(lines) != 1 || lines[0].Text != "Two words" {
			t.Errorf("%s %s: got %+v", c.attributes, c.matrix, lines)
			continue
		}
		l := lines[0]
		if got := (place{l.Turn, math.Round(l.Left), math.Round(l.Baseline), l.Size}); got != c.want {
			t.Errorf("%s %s: got %+v, want %+v", c.attributes, c.matrix, got, c.want)
		}
	}
}

func TestWhatIsNoPartOfTheTextIsToldApart(t *testing.T) {
	const prose = "The running text of the page is longer than all the rest, as it is in a paper."
	pages := drawPDF(t, "",
		show("1 0 0 1 100 500", prose)+show("1 0 0 1 700 400", "Off the page")+show("3 3 -3 3 200 200", "DRAFT COPY")+
			"100 480 200 0.5 re f 100 300 200 100 re f q 0.5 0 0 0.5 100 100 cm /G Do Q 0.9 g "+show("4 0 0 4 100 600", "PALE"),
		show("1 0 0 1 20 20", "Label")+"0 0 100 100 re S")
	page := pages.Pages[0]
	texts := func(lines []layout.Line) (all []string) {
		for _, l := range lines {
			all = append(all, l.Text)
		}
		return all
	}
	if !slices.Equal(texts(page.Lines), []string{prose, "Label"}) || !slices.Equal(texts(page.Furniture), []string{"DRAFT COPY", "PALE"}) {
		t.Fatalf("the lines are %q, and the furniture %q", texts(page.Lines), texts(page.Furniture))
	}
	if label := page.Lines[1]; !label.InFigure || label.Size != 5 || label.Baseline != 690 {
		t.Errorf("the label is %+v", label)
	}
	rule, frame := layout.Box{Left: 100, Top: 319.5, Right: 300, Bottom: 320}, layout.Box{Left: 100, Top: 400, Right: 300, Bottom: 500}
	if !slices.Equal(page.Rules, []layout.Box{rule}) || !slices.Equal(page.Frames, []layout.Box{frame}) || len(page.Pictures) != 1 {
		t.Errorf("rules %v, frames %v, pictures %v", page.Rules, page.Frames, page.Pictures)
	}
	if got := pages.Info["Title"]; got != "An invented title" {
		t.Errorf("the file's own title is %q", got)
	}
}
