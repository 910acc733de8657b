package bib

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// longList is as many authors as a reference is read for. Of a list that long, the rest is surely missing.
const longList = 100

// BibTeX returns the items as a .bib file. It opens with a preamble only if some letter needs one.
func BibTeX(items ...Item) string {
	var entries []string
	needs := preamble{}
	for _, item := range items {
		entries = append(entries, item.bibtex(needs))
	}
	return needs.String() + strings.Join(entries, "\n")
}

func (item Item) bibtex(needs preamble) string {
	var out strings.Builder
	for _, comment := range item.Comments {
		// BibTeX knows no comments: it passes over all text up to an at sign.
		fmt.Fprintf(&out, "%% %s\n", strings.ReplaceAll(oneLine(comment), "@", " at "))
	}
	field := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&out, "  %-13s = {%s},\n", name, value)
		}
	}
	genre, container := item.place()
	fmt.Fprintf(&out, "@%s{%s,\n", genre.bibtex, item.ID)
	field("author", item.bibtexAuthors(needs))
	field("title", "{"+needs.field(item.Title)+"}") // the inner braces keep a style from lowering its capitals
	field(genre.container, needs.field(container))
	if item.Year != 0 {
		field("year", strconv.Itoa(item.Year))
	}
	field("doi", verbatim(item.DOI))
	if item.ArXiv != "" {
		field("eprint", LaTeX(item.ArXiv))
		field("archivePrefix", "arXiv")
		if genre == unplaced { // the standard styles print no eprint
			field("howpublished", "arXiv:"+LaTeX(item.ArXiv))
		}
	}
	return out.String() + "}\n"
}

func (e Entry) bibtexAuthors(needs preamble) string {
	var all []string
	for _, a := range e.authors() {
		a.Literal, a.Suffix = needs.field(a.Literal), needs.field(a.Suffix)
		a.Family, a.Given = namePart(needs.field(a.Family)), namePart(needs.field(a.Given))
		all = append(all, a.Inverted())
	}
	if e.EtAl || e.Cut && len(all) >= longList {
		all = append(all, "others")
	}
	return strings.Join(all, " and ")
}

// namePart puts braces round what BibTeX would find no word in, would strip down to a comma, or would cut in two.
func namePart(part string) string {
	if part == "" || strings.Trim(part, "- ") != part || strings.Contains(" "+strings.ToLower(part)+" ", " and ") {
		return "{" + part + "}"
	}
	return part
}

// verbatim leaves a DOI as it is, as Zotero does, since styles and pandoc make a link of it. What would end the field is percent-encoded.
func verbatim(doi string) string {
	var out strings.Builder
	for _, b := range []byte(doi) {
		if b <= ' ' || b >= unicode.MaxASCII || strings.ContainsRune(`{}\`, rune(b)) {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}
