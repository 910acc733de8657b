package tei

import (
	"slices"
	"strconv"
	"strings"

	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

var tableNumbers = pattern.MustCompile(`(?:Table|TABLE) ((?:[A-Z]\.?)?\d+(?:\.\d+)?|[IVX]+\b)`)

func (r *reader) readFigure(e *etree.Element, d *doc.Document) {
	figure := doc.Figure{
		Number:  strings.Trim(content(e.SelectElement("label")), " .:"),
		Note:    content(e.SelectElement("note")),
		Table:   e.SelectAttrValue("type", "") == "table",
		Page:    pageOf(e),
		Section: doc.None,
	}
	// GROBID runs the numbers of tables that it took for one together, so that 2 and 3 become 23.
	if numbers := tableNumbers.FindAllStringSubmatch(content(e.SelectElement("head")), -1); len(numbers) > 1 {
		figure.Number = numbers[0][1]
		for _, n := range numbers[1:] {
			figure.Number += " or " + n[1]
		}
	} else if len(numbers) == 1 && figure.Table {
		figure.Number = numbers[0][1]
	}
	// A section that held nothing but the pointer was not kept.
	if section, referred := r.figures[e.SelectAttrValue("id", "")]; referred && section < len(d.Sections) {
		figure.Section = section
	}
	r.section = doc.None
	if caption := e.SelectElement("figDesc"); caption != nil {
		figure.Caption = r.findCites(withoutProse(r.text(caption), d))
		if len(figure.Caption.Pages) == 0 {
			figure.Caption.Pages = doc.OnPage("", figure.Page).Pages
		}
	}
	for _, row := range e.FindElements("table/row") {
		var cells []doc.Cell
		for _, cell := range row.SelectElements("cell") {
			columns, _ := strconv.Atoi(cell.SelectAttrValue("cols", ""))
			cells = append(cells, doc.Cell{Content: r.findCites(r.text(cell)), Columns: max(columns, 0)})
		}
		figure.Rows = append(figure.Rows, cells)
	}
	d.Figures = append(d.Figures, figure)
}

const (
	// A caption of up to shortCaption bytes, such as "Results on ReefViews.", can stand in the body by chance.
	shortCaption = 40
	// A caption may share a sentence with the body. It takes a paragraph of at least so many bytes to be one that was written twice.
	shortParagraph = 100
)

// withoutProse cuts from a caption the prose that GROBID wrote twice, there and as a paragraph.
func withoutProse(caption doc.Text, d *doc.Document) doc.Text {
	if len(caption.Text) <= shortCaption {
		return caption
	}
	for _, s := range d.Sections {
		for _, p := range s.Paragraphs {
			if strings.Contains(p.Text, caption.Text) {
				return doc.Text{}
			}
			if at := strings.Index(caption.Text, p.Text); at >= 0 && len(p.Text) >= shortParagraph {
				caption = cut(caption, doc.Span{Start: at, End: at + len(p.Text)})
			}
			if len(caption.Text) <= shortCaption {
				return caption
			}
		}
	}
	return caption
}

// cut takes some bytes out of a text, with the citations in them and the space beside them.
func cut(t doc.Text, part doc.Span) doc.Text {
	if part.End < len(t.Text) {
		part.End++
	} else if part.Start > 0 {
		part.Start--
	}
	rest := doc.OnPage(t.Text[:part.Start]+t.Text[part.End:], t.PageAt(0))
	rest.Cites = slices.DeleteFunc(slices.Clone(t.Cites), func(c doc.Cite) bool { return c.End > part.Start && c.Start < part.End })
	for i, c := range rest.Cites {
		if c.Start >= part.End {
			rest.Cites[i] = c.Shift(part.Start - part.End)
		}
	}
	return rest
}
