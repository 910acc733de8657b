package pdf

import (
	"math"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

func TestOnlyOCRHasItsOnesRestored(t *testing.T) {
	const scanned = "Fl (Fl-score), top-l, Recall@l; Al, all, URl, l, Flow and non-linear"
	for invisible, want := range map[bool]string{
		false: scanned,
		true:  "F1 (F1-score), top-1, Recall@1; Al, all, URl, l, Flow and non-linear",
	} {
		var glyphs []layout.Glyph
		for word := range strings.FieldsSeq(scanned) {
			for i, letter := range word {
				glyphs = append(glyphs, layout.Glyph{Letter: letter, Spaced: i == 0, Object: &layout.Object{Size: 9, Invisible: invisible}})
			}
		}
		mendOCR([]layout.Drawn{{Glyphs: glyphs}})
		got := ""
		for _, g := range glyphs {
			got += string(g.Letter)
		}
		if got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOCRsSizesAreEvenedButForTheTitle(t *testing.T) {
	guessed, want := []float64{13, 12, 11, 9, 8, 9, 10, 9, 9, 6}, []float64{13, 11.7, 11.7, 9, 9, 9, 9, 9, 9, 6}
	var page layout.Drawn
	for _, size := range guessed {
		page.Glyphs = append(page.Glyphs, layout.Glyph{Object: &layout.Object{Size: size, Invisible: true}})
	}
	mendOCR([]layout.Drawn{page})
	for i, g := range page.Glyphs {
		if math.Abs(g.Object.Size-want[i]) > 0.01 {
			t.Errorf("%v becomes %v, want %v", guessed[i], g.Object.Size, want[i])
		}
	}
}
