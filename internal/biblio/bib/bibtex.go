package bib

import (
	"fmt"
	"strconv"
	"strings"
)

// longList is as many authors as a reference is read for. Of a list that long, the rest is surely missing.
const longList = 100

// BibTeX returns the items as a .bib file. Outside its comments it is ASCII.
func BibTeX(items ...Item) string {
	var entries []string
	for _, item := range items {
		entries = append(entries, item.bibtex())
	}
	return strings.Join(entries, "\n")
}

func (item Item) bibtex() string {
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
	field("author", item.bibtexAuthors())
	field("title", "{"+LaTeX(item.Title)+"}") // the inner braces keep a style from lowering its capitals
	field(genre.container, LaTeX(container))
	if item.Year != 0 {
		field("year", strconv.Itoa(item.Year))
	}
	field("doi", LaTeX(item.DOI))
	if item.ArXiv != "" {
		field("eprint", LaTeX(item.ArXiv))
		field("archivePrefix", "arXiv")
		if genre == unplaced { // the standard styles print no eprint
			field("howpublished", "arXiv:"+LaTeX(item.ArXiv))
		}
	}
	return out.String() + "}\n"
}

func (e Entry) bibtexAuthors() string {
	var all []string
	for _, a := range e.authors() {
		if a.Literal != "" {
			all = append(all, "{"+LaTeX(a.Literal)+"}")
		} else {
			all = append(all, namePart(a.Family)+", "+namePart(a.Given))
		}
	}
	if e.Cut && len(all) >= longList {
		all = append(all, "others")
	}
	return strings.Join(all, " and ")
}

// namePart puts braces round what BibTeX would find no word in, or would strip down to a comma.
func namePart(text string) string {
	part := LaTeX(text)
	if part == "" || strings.Trim(part, "- ") != part {
		return "{" + part + "}"
	}
	return part
}
