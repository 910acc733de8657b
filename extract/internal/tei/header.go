package tei

import (
	"cmp"
	"strings"

	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/ident"
)

func readHeader(header *etree.Element, d *doc.Document) {
	title := content(header.FindElement("fileDesc/titleStmt/title"))
	if source := header.FindElement("fileDesc/sourceDesc/biblStruct"); source != nil {
		self := readReference(source)
		d.Year, d.DOI, d.ArXiv = self.Year, self.DOI, self.ArXiv
		if !ident.MayBeOwnDOI(d.DOI) {
			d.DOI = ""
		}
		d.ArXivVersion = ident.ArXivVersion(join(source.SelectElements("idno")))
		d.Venue = join(source.FindElements("monogr/title"), source.FindElements("monogr/meeting"))
		title = cmp.Or(title, content(source.FindElement("analytic/title")))
		for _, author := range source.FindElements("analytic/author") {
			d.Authors = append(d.Authors, readAuthor(author))
		}
		for _, note := range source.SelectElements("note") {
			d.Notes = append(d.Notes, content(note))
		}
	}
	d.Year = cmp.Or(d.Year, year(header.FindElement("fileDesc/publicationStmt/date")))
	title, d.Labelled = doc.CutSupplement(title)
	var banner string
	if d.Title, banner = doc.CutBanner(title); banner != "" {
		d.Notes = append(d.Notes, banner)
	}
}

func readAuthor(e *etree.Element) doc.Author {
	author := doc.Author{Name: personName(e), Email: content(e.SelectElement("email"))}
	for _, a := range e.SelectElements("affiliation") {
		affiliation := doc.Affiliation{Text: join(a.SelectElements("orgName"), a.FindElements("address/*"))}
		affiliation.Text = cmp.Or(content(a.SelectElement("note")), affiliation.Text, content(a))
		if country := a.FindElement("address/country"); country != nil {
			affiliation.Country = strings.ToUpper(country.SelectAttrValue("key", ""))
		}
		author.Affiliations = append(author.Affiliations, affiliation)
	}
	return author
}

func personName(author *etree.Element) string {
	name := author.SelectElement("persName")
	if name == nil {
		return ""
	}
	var parts []string
	for _, part := range append(name.SelectElements("forename"), name.SelectElements("surname")...) {
		parts = append(parts, part.Text())
	}
	return doc.Clean(strings.Join(parts, " "))
}

func join(groups ...[]*etree.Element) string {
	var parts []string
	for _, group := range groups {
		for _, e := range group {
			if text := content(e); text != "" {
				parts = append(parts, text)
			}
		}
	}
	return strings.Join(parts, ", ")
}

func year(date *etree.Element) int {
	if date == nil {
		return 0
	}
	return cmp.Or(ident.Year(date.SelectAttrValue("when", "")), ident.Year(content(date)))
}

// readReference reads a biblStruct. Its fields stand in its parts, analytic and monogr, or directly in it.
func readReference(entry *etree.Element) doc.Reference {
	var ref doc.Reference
	for _, part := range entry.ChildElements() {
		for _, field := range part.ChildElements() {
			readField(field, part.Tag, &ref)
		}
		readField(part, part.Tag, &ref)
	}
	return ref
}

func readField(e *etree.Element, part string, ref *doc.Reference) {
	switch e.Tag {
	case "title", "meeting":
		// The first title is the work's own, unless it is a journal's. The rest of monogr names the venue.
		text := content(e)
		if ref.Title == "" && e.Tag == "title" && e.SelectAttrValue("level", "") != "j" {
			ref.Title = text
		} else if part == "monogr" && !strings.Contains(ref.Venue, text) {
			ref.Venue = strings.TrimSpace(ref.Venue + " " + text)
		}
	case "author":
		if name := personName(e); name != "" {
			ref.Authors = append(ref.Authors, name)
		}
	case "imprint":
		ref.Year = year(e.SelectElement("date"))
	case "idno", "ptr":
		text := e.SelectAttrValue("type", "") + " " + e.Text() + " " + e.SelectAttrValue("target", "")
		ref.DOI = cmp.Or(ref.DOI, ident.DOI(text))
		ref.ArXiv = cmp.Or(ref.ArXiv, ident.ArXiv(text))
	}
}
