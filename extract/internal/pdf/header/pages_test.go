package header

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// All papers, people and journals in these tests are invented.

const (
	plumeTitle  = "18b PlumeNet: Finding Smoke in Aerial Images\n"
	plumeByline = "12 Ada Phantom\tBen Notreal\n9 Invented University, Toronto, Canada\n"
	plumeText   = `
		12b Abstract
		9 We propose a small model that finds smoke in pictures
		9 which were taken from the air, and it runs on a drone.

		12b 1 Introduction
		10 Thin smoke is hard to tell from haze when the camera moves
		10 and the light changes from one flight to the next one.
`
	plumeAbstract = "We propose a small model that finds smoke in pictures which were taken from the air, and it runs on a drone."
	plume         = plumeTitle + plumeByline + plumeText
)

// typeset lays out pages. Each line gives its size, b or i, and its text, in which ^ raises the rest of a word and a tab is a wide space.
// An empty line is space, "foot" goes to the foot of the page, "at X Y" to a place, and "margin" before a line makes it furniture.
func typeset(pages ...string) *layout.Document {
	d := &layout.Document{Body: layout.Style{Size: 10}, Column: 270, Info: map[string]string{}}
	for i, source := range pages {
		page := layout.Page{Number: i + 1, Width: 612, Height: 792}
		x, y := 50.0, 40.0
		for line := range strings.Lines(source) {
			line, inMargin := strings.CutPrefix(strings.TrimSpace(line), "margin ")
			format, text, _ := strings.Cut(line, " ")
			size, _ := strconv.ParseFloat(strings.TrimRight(format, "bi"), 64)
			style := layout.Style{Size: size, Bold: strings.Contains(format, "b"), Italic: strings.Contains(format, "i")}
			switch {
			case format == "":
				y += 20
			case format == "foot":
				y = 690
			case format == "at":
				left, top, _ := strings.Cut(text, " ")
				x, _ = strconv.ParseFloat(left, 64)
				y, _ = strconv.ParseFloat(top, 64)
			case inMargin:
				page.Furniture = append(page.Furniture, setLine(text, style, x, 20, page.Number))
			default:
				y += 1.2 * size
				page.Lines = append(page.Lines, setLine(text, style, x, y, page.Number))
			}
		}
		d.Pages = append(d.Pages, page)
	}
	return d
}

func setLine(text string, style layout.Style, x, baseline float64, page int) layout.Line {
	var words []layout.Word
	for cell := range strings.SplitSeq(text, "\t") {
		for field := range strings.FieldsSeq(cell) {
			for i, part := range strings.Split(field, "^") {
				w := layout.Word{Text: part, Style: style, Baseline: baseline, Glued: i > 0 && field[0] != '^'}
				if i%2 == 1 {
					w.Size, w.Baseline = 0.7*style.Size, baseline-0.4*style.Size
				}
				w.Box = layout.Box{Left: x, Right: x + 0.5*w.Size*float64(utf8.RuneCountInString(part)), Top: w.Baseline - w.Size, Bottom: w.Baseline}
				if x = w.Right; part != "" {
					words = append(words, w)
				}
			}
			x += 0.3 * style.Size
		}
		x += 2 * style.Size
	}
	return layout.NewLine(words, page)
}

// read returns the header of some pages, and the text of the other lines.
func read(pages *layout.Document) (d *doc.Document, rest []string) {
	d = &doc.Document{}
	for _, l := range Read(pages, d) {
		rest = append(rest, plain(l.Text))
	}
	return d, rest
}

func authorsOf(d *doc.Document) string {
	var all []string
	for _, a := range d.Authors {
		if a.Name != "" {
			all = append(all, a.Name)
		}
	}
	return strings.Join(all, ", ")
}
