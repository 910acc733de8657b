package tei

import (
	"strings"

	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// reader holds what the text of one file points to.
type reader struct {
	references map[string]int // by xml:id
	figures    map[string]int // the first section that refers to each xml:id
	labels     map[string]int // references by how the text cites them
	section    int            // the one being read, or doc.None
}

func (r *reader) readText(root *etree.Element, d *doc.Document) {
	r.section = doc.None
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
	d.Addresses = readAddresses(root)
}

// firstPageNote tells the footnotes that may name the venue or an author's address.
var firstPageNote = pattern.MustCompile(`Proceedings of|Copyright|©|Conference on|as a conference paper|Correspondence to|@`)

func (r *reader) readSection(div *etree.Element, annex bool, d *doc.Document) {
	r.section = len(d.Sections)
	section := doc.Section{Annex: annex}
	cut := false // a formula stands in the middle of the last paragraph's sentence
	for _, e := range div.ChildElements() {
		switch e.Tag {
		case "head":
			section.Number = strings.TrimRight(e.SelectAttrValue("n", ""), ".")
			section.Heading = content(e)
			section.Page = pageOf(e)
			if section.Page > 0 {
				d.TitlePage = 1 // GROBID looks for the header nowhere else
			}
		case "formula":
			last := len(section.Paragraphs) - 1
			cut = last >= 0 && !strings.HasSuffix(section.Paragraphs[last].Text, ".")
		case "p", "list":
			section.Paragraphs = appendParagraph(section.Paragraphs, r.text(e), cut)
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

// appendParagraph adds a paragraph or, if it goes on with a sentence that was cut, joins it to the last.
func appendParagraph(paragraphs []doc.Text, text doc.Text, cut bool) []doc.Text {
	if text.Text == "" {
		return paragraphs
	}
	if cut && 'a' <= text.Text[0] && text.Text[0] <= 'z' {
		last := len(paragraphs) - 1
		paragraphs[last] = paragraphs[last].Join(text)
		return paragraphs
	}
	return append(paragraphs, text)
}

// printedCite fits "[12]" and "(Doe et al., 2019a)".
var printedCite = pattern.MustCompile(`\[\d{1,3}\]|[(\[][A-Z][^()\[\]]{2,40}\d{4}[a-z]?[)\]]`)

// findCites links the citations that GROBID leaves as plain text in tables and captions,
// if the body links the same label.
func (r *reader) findCites(t doc.Text) doc.Text {
	if len(t.Cites) > 0 || !strings.ContainsAny(t.Text, "[(") {
		return t
	}
	for _, at := range printedCite.FindAllStringIndex(t.Text, -1) {
		reference, known := r.labels[label(t.Text[at[0]:at[1]])]
		if !known {
			reference = doc.None
		}
		t.Cites = append(t.Cites, doc.Cite{Start: at[0], End: at[1], Reference: reference})
	}
	return t
}

// label is the same for a citation whatever its brackets and punctuation.
func label(cite string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("[](),;. ", r) {
			return -1
		}
		return r
	}, cite)
}
