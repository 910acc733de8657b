package network

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/layout"
	"github.com/markergraph/markergraph/internal/output/table"
)

// The colours stay apart in greyscale. Styles are attributes, which every converter to PDF understands.
const (
	ink        = "#1c2430"
	faintInk   = "#59636e"
	bandFill   = "#f3f4f6"
	boxStyle   = `fill="#fff" stroke="#59636e" stroke-width="0.8"`
	focusStyle = `fill="#d6e9f6" stroke="#0072b2" stroke-width="1.4"`
	arrowInk   = "#6e7781"
	focusInk   = "#0072b2"
	dashes     = ` stroke-dasharray="4 2.5"`
	dots       = ` stroke-dasharray="1.5 1.5"`
)

// Lengths are in points.
const (
	baselineDrop = 0.35 * layout.FontSize // from the middle of a line of capitals
	legendSize   = 9
	legendLine   = 12
	legendMargin = 8
	leastWidth   = 200 // for the legend
	wholeTitle   = 300 // characters
)

// widerFont keeps the legend whole where the font is missing, in a program that ignores a text's stated length.
const widerFont = 1.15

// lengthOf states a text's length, so that it keeps its place in any font.
func lengthOf(s string, size float64, bold bool) string {
	return fmt.Sprintf(`textLength="%.1f" lengthAdjust="spacingAndGlyphs"`, layout.TextWidth(s, bold)*size/layout.FontSize)
}

// WriteSVG draws a roadmap or a lineage for print, with years along one axis and a method in focus.
// An arrow's paper and sentence are its tooltip.
func (n *Network) WriteSVG(ctx context.Context, w io.Writer, focus string) error {
	methods, edges := n.nodes(), n.edges()
	p, _, err := n.Arrange(ctx, focus, layout.MostTries)
	if err != nil {
		return err
	}
	width := math.Ceil(max(p.Width, leastWidth))
	legend := wrapped(n.legend(), func(line string) bool {
		return widerFont*layout.TextWidth(line, false)*legendSize/layout.FontSize <= width-2*legendMargin
	})
	height := math.Ceil(p.Height) + float64(len(legend)*legendLine+legendMargin)

	out := bufio.NewWriter(w) // it keeps its first error for Flush
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%gpt" height="%gpt" viewBox="0 0 %[1]g %[2]g"`, width, height)
	fmt.Fprintf(out, ` font-family="%s" font-size="%d" text-anchor="middle">`+"\n", layout.FontFamily, layout.FontSize)
	fmt.Fprintf(out, "<title>The %s of %s</title>\n", n.kind(), escapeXML(focus))
	fmt.Fprintf(out, `<rect width="%g" height="%g" fill="#fff"/>`+"\n", width, height)
	writeBands(out, p.Bands)
	for _, lit := range []bool{false, true} { // the focus's own arrows lie on top
		for i, e := range edges {
			if lit == (e.source == focus || e.target == focus) {
				writeArrow(out, p.Arrows[i], e, lit)
			}
		}
	}
	for _, a := range p.Arrows {
		writeCaption(out, a.Caption)
	}
	for i, method := range methods {
		writeBox(out, p.Boxes[i], method, method.id == focus)
	}
	for i, line := range legend {
		fmt.Fprintf(out, `<text x="%d" y="%.1f" font-size="%d" text-anchor="start" fill="%s" %s>%s</text>`+"\n",
			legendMargin, p.Height+float64((i+1)*legendLine), legendSize, faintInk, lengthOf(line, legendSize, false), escapeXML(line))
	}
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

// Arrange lays out a roadmap or a lineage, with so many tries at a tidy order. It also returns the name in each box.
// The arrows are in the order of the edges.
func (n *Network) Arrange(ctx context.Context, focus string, tries int) (p *layout.Picture, names []string, err error) {
	nodes, ends, names := n.ToArrange(focus)
	p, err = layout.Arrange(ctx, nodes, ends, tries)
	return p, names, err
}

// ToArrange returns all that Arrange's picture follows from, and the names of its boxes.
func (n *Network) ToArrange(focus string) (nodes []layout.Node, ends []layout.Edge, names []string) {
	methods := n.nodes()
	for _, method := range methods {
		nodes = append(nodes, layout.Node{Name: method.label, Year: method.year, Bold: method.id == focus})
		names = append(names, method.id)
	}
	numbers := numbered(methods)
	for _, e := range n.edges() {
		ends = append(ends, layout.Edge{From: numbers[e.source] - 1, To: numbers[e.target] - 1, Caption: e.shortCaption()})
	}
	return nodes, ends, names
}

// legend says what the picture means and what it leaves out, since it will be seen without the command's notes.
func (n *Network) legend() string {
	if len(n.Edges.Rows) == 0 {
		return fmt.Sprintf("This %s has no edges.", n.kind())
	}
	sentences := []string{"An arrow leads to a newer method that was compared with the older. Its label has the datasets, where known."}
	dashed := "Dashed: inferred from a garbled table, or from a later paper that compares both."
	if n.lineage {
		sentences, dashed = []string{"An arrow leads from a method to one that builds on it."}, "Dashed: inferred, as no sentence says so."
	}
	if slices.ContainsFunc(n.edges(), func(e edge) bool { return e.inferred }) {
		sentences = append(sentences, dashed)
	}
	years := map[string]int{}
	for _, method := range n.nodes() {
		years[method.id] = method.year
	}
	if slices.Contains(slices.Collect(maps.Values(years)), 0) {
		sentences = append(sentences, "Dotted: year unknown.")
	}
	if slices.ContainsFunc(n.edges(), func(e edge) bool { return years[e.target] != 0 && years[e.target] < years[e.source] }) {
		sentences = append(sentences, "Years are those of publication, so an arrow may lead back.")
	}
	if shown := len(n.Edges.Rows); n.Edges.Omitted > 0 {
		sentences = append(sentences, fmt.Sprintf("Shown: %d of %d arrows, for the nearest and most used.", shown, shown+n.Edges.Omitted))
	}
	return strings.Join(sentences, " ")
}

func writeBands(out io.Writer, bands []layout.Band) {
	for i, b := range bands {
		if i%2 == 0 {
			fmt.Fprintf(out, `<rect %s fill="%s"/>`+"\n", rectAttributes(b.Rect), bandFill)
		}
		year := cmp.Or(table.Text(table.OrNull(b.Year)), "n.d.")
		fmt.Fprintf(out, `<text x="%.1f" y="%.1f" font-weight="bold" fill="%s">%s</text>`+"\n", b.Label.X, b.Label.Y+baselineDrop, faintInk, year)
	}
}

func writeArrow(out io.Writer, a layout.Arrow, e edge, lit bool) {
	colour, style := arrowInk, ""
	if lit {
		colour = focusInk
	}
	if e.inferred {
		style = dashes
	}
	tooltip := e.source + " → " + e.target
	if len(e.datasets) > 0 {
		tooltip += ", on " + strings.Join(e.datasets, ", ")
	}
	shown := e.evidence
	if e.basis != "" {
		shown = e.reason()
	}
	fmt.Fprintf(out, `<g class="edge"><title>%s</title>`, escapeXML(fmt.Sprintf("%s: %s [%s]", tooltip, shown, e.place(wholeTitle))))
	fmt.Fprintf(out, `<path d="%s" fill="none" stroke="%s" stroke-width="0.9"%s/>`, a.Path(), colour, style)
	fmt.Fprintf(out, `<path d="%s" fill="%s"/></g>`+"\n", a.HeadPath(), colour)
}

func writeCaption(out io.Writer, b layout.Box) {
	if len(b.Lines) == 0 {
		return
	}
	fmt.Fprintf(out, `<g class="caption" font-size="%d" fill="%s"><rect %s rx="2" fill="#fff"/>`,
		layout.CaptionSize, faintInk, rectAttributes(b.Rect))
	centre := b.Centre()
	top := centre.Y - float64(len(b.Lines)-1)*layout.CaptionLineHeight/2 + baselineDrop*layout.CaptionSize/layout.FontSize
	for i, line := range b.Lines {
		fmt.Fprintf(out, `<text x="%.1f" y="%.1f" %s>%s</text>`,
			centre.X, top+float64(i*layout.CaptionLineHeight), lengthOf(line, layout.CaptionSize, false), escapeXML(line))
	}
	fmt.Fprintln(out, "</g>")
}

func writeBox(out io.Writer, b layout.Box, method node, lit bool) {
	style, weight := boxStyle, ""
	if lit {
		style, weight = focusStyle, ` font-weight="bold"`
	}
	if method.year == 0 {
		style += dots
	}
	fmt.Fprintf(out, `<g class="node"><title>%s</title><rect %s rx="3" %s/>`, escapeXML(method.caption()), rectAttributes(b.Rect), style)
	centre := b.Centre()
	top := centre.Y - float64(len(b.Lines)-1)*layout.LineHeight/2 + baselineDrop
	for i, line := range b.Lines {
		y := top + float64(i*layout.LineHeight)
		fmt.Fprintf(out, `<text x="%.1f" y="%.1f" fill="%s"%s %s>%s</text>`,
			centre.X, y, ink, weight, lengthOf(line, layout.FontSize, lit), escapeXML(line))
	}
	fmt.Fprintln(out, "</g>")
}

func rectAttributes(r layout.Rect) string {
	return fmt.Sprintf(`x="%.1f" y="%.1f" width="%.1f" height="%.1f"`, r.X, r.Y, r.Width, r.Height)
}
