package pdf

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// OCR guesses each line's size from the height of its letters, and misses by a point or two. These are shares of the usual size.
const (
	leastBody    = 0.8
	leastHeading = 1.15
	mostHeading  = 1.5 // larger type is a title's
	usualHeading = 1.3
)

// mendOCR undoes the usual errors of a text layer that OCR has laid, invisibly, over a scan. It leaves other PDFs as they are.
func mendOCR(pages []layout.Drawn) {
	var sizes []float64
	glyphs := 0
	for _, p := range pages {
		glyphs += len(p.Glyphs)
		for _, g := range p.Glyphs {
			if g.Object.Invisible {
				sizes = append(sizes, g.Object.Size)
			}
		}
	}
	if 2*len(sizes) <= glyphs {
		return
	}
	slices.Sort(sizes)
	body := sizes[len(sizes)/2]
	for i, p := range pages {
		title := mostHeading * body
		if i == 0 {
			title = min(title, largest(p.Glyphs))
		}
		evenSizes(p.Glyphs, body, title)
		restoreOnes(p.Glyphs)
	}
}

func largest(glyphs []layout.Glyph) (size float64) {
	for _, g := range glyphs {
		size = max(size, g.Object.Size)
	}
	return size
}

// evenSizes gives the running text one size and the headings another, since the readers tell them by their type.
// Type as large as a title stays as it is.
func evenSizes(glyphs []layout.Glyph, body, title float64) {
	for _, g := range glyphs {
		switch share := g.Object.Size / body; {
		case share >= leastBody && share < leastHeading:
			g.Object.Size = body
		case share >= leastHeading && g.Object.Size < title:
			g.Object.Size = usualHeading * body
		}
	}
}

// restoreOnes turns an "l" into the "1" that it looks like, where no word could have the letter: in "Fl", "top-l" and "Recall@l".
func restoreOnes(glyphs []layout.Glyph) {
	continues := func(i int) bool { // the ith glyph is a letter of the same word as the one before
		return i > 0 && i < len(glyphs) && !glyphs[i].Spaced && !glyphs[i].Breaks && unicode.IsLetter(glyphs[i].Letter)
	}
	for i, g := range glyphs {
		if g.Letter != 'l' || !continues(i) || continues(i+1) {
			continue
		}
		before := glyphs[i-1].Letter
		initial := !continues(i-1) || !unicode.IsLetter(glyphs[i-2].Letter)
		if before == '-' || before == '@' || initial && unicode.IsUpper(before) && !strings.ContainsRune("AEIOU", before) {
			glyphs[i].Letter = '1'
		}
	}
}
