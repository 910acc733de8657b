package layout

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
)

// Read lays out a PDF's pages. It changes their glyphs.
func Read(drawn []Drawn, info map[string]string) *Document {
	d := &Document{Pages: make([]Page, len(drawn)), Info: info, Compounds: map[string]bool{}, Words: map[string]bool{}}
	styles := &styler{byFont: map[fontID]Style{}, ligatures: guessLigatures(drawn)}
	words := make([][]Word, len(drawn))
	usualDepth := pageDepth(drawn...)
	for i, page := range drawn {
		styles.pageDepth = min(usualDepth, pageDepth(page))
		words[i] = withoutDoubles(styles.wordsOf(page.Glyphs))
		d.Pages[i] = Page{Number: i + 1, Width: page.Width, Height: page.Height, Links: page.Links}
		d.Pages[i].addShapes(page.Shapes, styles.pageDepth)
	}
	dropLineNumbers(words)
	d.Body = bodyStyle(words)
	watermarks := takeWatermarks(words, d.Body.Size)
	for i := range d.Pages {
		d.Pages[i].Lines, d.Pages[i].Furniture = linesOf(words[i], i+1), linesOf(watermarks[i], i+1)
	}
	takeFurniture(d.Pages)
	widths := map[float64]int{}
	for i := range d.Pages {
		d.Pages[i].order()
		for _, l := range d.Pages[i].Lines {
			d.noteSpellings(l)
			if math.Abs(l.Size-d.Body.Size) < sameSize && !strings.Contains(l.Text, Gap) {
				widths[math.Round(l.Width()/widthStep)*widthStep] += len(l.Text) * earliness(i)
			}
		}
	}
	d.Column = heaviest(widths, cmp.Compare)
	return d
}

// widthStep rounds lines' widths, in points, so that those of ragged text count together.
const widthStep = 10

// earliness weighs a page for what is usual in the running text. Later pages are references and appendices.
func earliness(page int) int {
	const bodyPages = 8
	if page < bodyPages {
		return 10
	}
	return 1
}

func heaviest[K comparable](weights map[K]int, tieBreak func(a, b K) int) (key K) {
	if len(weights) == 0 {
		return key
	}
	return slices.MaxFunc(slices.Collect(maps.Keys(weights)), func(a, b K) int { return cmp.Or(weights[a]-weights[b], tieBreak(a, b)) })
}

// pageDepth returns the depth of most glyphs.
func pageDepth(pages ...Drawn) int {
	depths := map[int]int{}
	for _, p := range pages {
		for i := 0; i < len(p.Glyphs); i += 10 { // a sample is enough
			depths[p.Glyphs[i].Object.Depth]++
		}
	}
	return heaviest(depths, cmp.Compare)
}

func bodyStyle(pages [][]Word) Style {
	sizes, fonts := map[float64]int{}, map[string]int{}
	for i, words := range pages {
		for _, w := range words {
			if !w.InFigure {
				sizes[math.Round(4*w.Size)/4] += Letters(w.Text) * earliness(i)
				fonts[w.Font] += len(w.Text) * earliness(i)
			}
		}
	}
	return Style{Size: heaviest(sizes, cmp.Compare), Font: heaviest(fonts, cmp.Compare)}
}

// Sizes of shapes, in points.
const (
	ruleThickness = 3
	ruleLength    = 8
	frameSide     = 10
)

func (p *Page) addShapes(shapes []Shape, depth int) {
	for _, s := range shapes {
		thin, long := min(s.Width(), s.Height()), max(s.Width(), s.Height())
		switch {
		case s.Depth != depth:
		case thin <= ruleThickness && long >= ruleLength:
			p.Rules = append(p.Rules, s.Box)
		case thin < frameSide:
		case s.Picture:
			p.Pictures = append(p.Pictures, s.Box)
		default:
			p.Frames = append(p.Frames, s.Box)
		}
	}
}
