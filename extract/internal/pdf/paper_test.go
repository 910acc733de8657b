package pdf

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc/doctest"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// An invented paper. Each line has a byte each for its step down, its left edge and its size and type, and then its text.
// A short line ends a page.
const scriptedPaper = `1aZ An Invented Title
2aL Ada Phantom, Ben Notreal
1aJ Invented University, Toronto, Canada ada@example.org
2an Abstract
1aJ This paper is invented, and so are its authors and all of its results.
2an 1 Introduction
1aJ We use ZorbNet [1] and the Flim model (Sample and Fictive, 2015) on many pic-
1aJ tures of smoke [1]–[2], which were taken from the air in all seasons.
2an 2 Experiments
1aJ Table 1: Results on the pictures.
1aJ Method      Accuracy      F1
1aJ ZorbNet [1]     71.2      70.1
1aJ Flim            72.0      71.3
2aJ Algorithm 1 Smoke
1aJ 1: for each picture do
-
1aH Invented Letters 3 (2020) 17 https://doi.org/10.1234/smoke
2an References
1aJ [1] A. Sample and B. Fictive, “Nets for things,” in CVPR, 2015, pp. 1–9.
1aJ [2] Sample, A., & Fictive, B. (2015). More nets for things. Journal of
1kJ Things, 3(1). arXiv:1501.00001
2an A Appendix
1aJ Figure 1: A picture.`

func drawScript(script string) []layout.Drawn {
	const boldBit = 0x20
	pages, y := []layout.Drawn{{Width: 600, Height: 800}}, 50.0
	for l := range strings.SplitSeq(script, "\n") {
		if len(l) < 4 {
			pages, y = append(pages, layout.Drawn{Width: 600, Height: 800}), 50
			continue
		}
		object := &layout.Object{Font: "Times", Size: float64(l[2] % boldBit)}
		if l[2]&boldBit != 0 {
			object.Font = "Times-Bold"
		}
		y += 12 * float64(l[0]%16)
		x, page := float64(l[1]), &pages[len(pages)-1]
		for _, letter := range l[3:] {
			if letter != ' ' {
				page.Glyphs = append(page.Glyphs, layout.Glyph{Letter: letter, X: x, Y: y, Right: x + object.Size/2, Object: object})
			}
			x += object.Size / 2
		}
	}
	return pages
}

// expectSound reads a script, and checks that every offset and index of the document leads somewhere.
func expectSound(t *testing.T, script string) {
	t.Helper()
	d, err := readPaper(layout.Read(drawScript(script), nil))
	if err != nil {
		return
	}
	if err := doctest.Check(d); err != nil {
		t.Fatalf("%v, in\n%s", err, script)
	}
}

func TestTheScriptedPaperIsRead(t *testing.T) {
	d, err := readPaper(layout.Read(drawScript(scriptedPaper), nil))
	check(t, err)
	if d.Title != "An Invented Title" || len(d.References) != 2 || d.Sections[0].Heading != "Introduction" || len(d.Figures[0].Rows) != 3 {
		t.Errorf("got %+v", d)
	}
}

func TestAGarbledPaperGivesASoundDocument(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		lines := strings.Split(scriptedPaper, "\n")
		for range 1 + random.IntN(12) {
			i, j := random.IntN(len(lines)), random.IntN(len(lines))
			switch cut := random.IntN(len(lines[i]) + 1); random.IntN(4) {
			case 0:
				lines[i], lines[j] = lines[j], lines[i]
			case 1:
				lines[i] = lines[i][:cut]
			case 2:
				lines[i] = lines[i][cut:]
			default:
				lines = slices.Insert(lines, j, lines[i])
			}
		}
		expectSound(t, strings.Join(lines, "\n"))
	}
}

func FuzzPaper(f *testing.F) {
	f.Add(scriptedPaper)
	f.Fuzz(expectSound)
}
