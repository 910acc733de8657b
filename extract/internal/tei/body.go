package tei

import (
	"regexp"
	"slices"
	"strings"

	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/token"
)

// reader holds what the text of one file points to.
type reader struct {
	references map[string]int // by xml:id
	figures    map[string]int // the first section that refers to each xml:id
	labels     map[string]int // references by how the text cites them
	section    int
}

func (r *reader) readText(root *etree.Element, d *doc.Document) {
	r.section = -1
	for _, p := range root.FindElements("teiHeader/profileDesc/abstract//p") {
		d.Abstract = append(d.Abstract, r.text(p))
	}
	for _, div := range root.FindElements("text/body/div") {
		r.readSection(div, false, d)
	}
	for _, div := range root.FindElements("text/back/div[@type='annex']/div") {
		r.readSection(div, true, d)
	}
	for _, figure := range root.FindElements("text//figure") {
		r.readFigure(figure, d)
	}
	for _, note := range root.FindElements("text/body/note") {
		if text := content(note); firstPageNote.MatchString(text) {
			d.Notes = append(d.Notes, text)
		}
	}
}

var firstPageNote = regexp.MustCompile(`Proceedings of|Copyright|©|Conference on|as a conference paper|Correspondence to|@`)

func (r *reader) readSection(div *etree.Element, annex bool, d *doc.Document) {
	r.section = len(d.Sections)
	section, cut := doc.Section{Annex: annex}, false
	for _, e := range div.ChildElements() {
		switch e.Tag {
		case "head":
			section.Number, section.Heading = strings.TrimRight(e.SelectAttrValue("n", ""), "."), content(e)
		case "formula":
			last := len(section.Paragraphs) - 1
			cut = last >= 0 && !strings.HasSuffix(section.Paragraphs[last].Text, ".")
		case "p", "list":
			switch text := r.text(e); {
			case text.Text == "":
			case cut && 'a' <= text.Text[0] && text.Text[0] <= 'z':
				last := &section.Paragraphs[len(section.Paragraphs)-1]
				*last = last.Join(text)
			default:
				section.Paragraphs = append(section.Paragraphs, text)
			}
			cut = false
		}
	}
	if section.Heading != "" || len(section.Paragraphs) > 0 {
		d.Sections = append(d.Sections, section)
	}
	for _, inner := range div.SelectElements("div") {
		r.readSection(inner, annex, d)
	}
}

func (r *reader) readFigure(e *etree.Element, d *doc.Document) {
	figure := doc.Figure{Table: e.SelectAttrValue("type", "") == "table", Section: -1}
	if section, referred := r.figures[e.SelectAttrValue("id", "")]; referred {
		figure.Section = section
	}
	r.section = -1
	if caption := e.SelectElement("figDesc"); caption != nil {
		if text := r.text(caption); !inBody(text.Text, d) {
			figure.Caption = r.findCites(text)
		}
	}
	for _, row := range e.FindElements("table/row") {
		var cells []doc.Text
		for _, cell := range row.SelectElements("cell") {
			cells = append(cells, r.findCites(r.text(cell)))
		}
		figure.Rows = append(figure.Rows, cells)
	}
	d.Figures = append(d.Figures, figure)
}

// inBody finds prose that GROBID wrote twice, as a caption and as a paragraph.
func inBody(caption string, d *doc.Document) bool {
	return len(caption) > 40 && slices.ContainsFunc(d.Sections, func(s doc.Section) bool {
		return slices.ContainsFunc(s.Paragraphs, func(p doc.Text) bool { return strings.Contains(p.Text, caption) })
	})
}

var printedCite = regexp.MustCompile(`\[\d{1,3}\]|[(\[][A-Z][^()\[\]]{2,40}\d{4}[a-z]?[)\]]`)

// findCites links the citations that GROBID leaves as plain text in tables and captions,
// if the body links the same label.
func (r *reader) findCites(t doc.Text) doc.Text {
	if len(t.Cites) > 0 || !strings.ContainsAny(t.Text, "[(") {
		return t
	}
	for _, at := range printedCite.FindAllStringIndex(t.Text, -1) {
		reference, known := r.labels[label(t.Text[at[0]:at[1]])]
		if !known {
			reference = -1
		}
		t.Cites = append(t.Cites, doc.Cite{Start: at[0], End: at[1], Reference: reference})
	}
	return t
}

func label(cite string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("[](),;. ", r) {
			return -1
		}
		return r
	}, cite)
}

// text flattens a paragraph and notes where its citations stand.
func (r *reader) text(e *etree.Element) doc.Text {
	var b textBuilder
	r.flatten(e, &b)
	return doc.Text{Text: b.String(), Cites: b.cites}
}

func (r *reader) flatten(e *etree.Element, b *textBuilder) {
	for _, child := range e.Child {
		switch c := child.(type) {
		case *etree.CharData:
			b.add(c.Data)
		case *etree.Element:
			switch c.Tag {
			case "ref":
				r.ref(c, b)
			case "hi":
				r.flatten(c, b)
			case "formula", "note", "figure":
				b.space = true
			default:
				b.space = true
				r.flatten(c, b)
				b.space = true
			}
		}
	}
}

func (r *reader) ref(e *etree.Element, b *textBuilder) {
	target, text := strings.TrimPrefix(e.SelectAttrValue("target", ""), "#"), content(e)
	kind := e.SelectAttrValue("type", "")
	if kind == "foot" {
		return
	}
	// Old versions write no space around a ref.
	b.space = b.space || b.Len() > 0 && token.Alnum(b.String()[b.Len()-1:]) && text != ""
	b.add(text)
	b.afterRef = true
	if kind != "bibr" {
		if _, seen := r.figures[target]; !seen && target != "" && r.section >= 0 {
			r.figures[target] = r.section
		}
		return
	}
	reference, known := r.references[target]
	if !known || target == "" {
		reference = -1
	} else if _, seen := r.labels[label(text)]; !seen {
		r.labels[label(text)] = reference
	}
	b.cites = append(b.cites, doc.Cite{Start: b.Len() - len(text), End: b.Len(), Reference: reference})
}

type textBuilder struct {
	strings.Builder
	cites           []doc.Cite
	space, afterRef bool
}

func (b *textBuilder) add(raw string) {
	text := doc.Clean(raw)
	b.space = b.space || raw != strings.TrimLeft(raw, " \t\r\n\u00a0")
	if text == "" {
		return
	}
	if b.Len() > 0 && (b.space || b.afterRef && token.Alnum(text)) {
		b.WriteByte(' ')
	}
	b.WriteString(text)
	b.space, b.afterRef = raw != strings.TrimRight(raw, " \t\r\n\u00a0"), false
}
