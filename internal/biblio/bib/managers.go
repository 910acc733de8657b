package bib

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/person"
)

// cslItem follows the schema of the Citation Style Language, version 1.0.2.
type cslItem struct {
	ID        string        `json:"id"`
	Type      string        `json:"type"`
	Title     string        `json:"title"`
	Author    []person.Name `json:"author,omitempty"`
	Issued    *cslDate      `json:"issued,omitempty"`
	Container string        `json:"container-title,omitempty"`
	Publisher string        `json:"publisher,omitempty"`
	Number    string        `json:"number,omitempty"`
	DOI       string        `json:"DOI,omitempty"`
	URL       string        `json:"URL,omitempty"`
	Note      string        `json:"note,omitempty"`
}

type cslDate struct {
	Parts [][]int `json:"date-parts"`
}

// CSL returns the items as CSL JSON, which Zotero and Pandoc read. An item's comments are its note.
func CSL(items ...Item) string {
	all := []cslItem{}
	for _, item := range items {
		genre, container := item.place()
		c := cslItem{
			ID: item.ID, Type: genre.csl, Title: oneLine(item.Title), Author: item.authors(), Container: container,
			DOI: item.DOI, URL: item.Link(), Note: strings.Join(item.Comments, " "),
		}
		if item.Year != 0 {
			c.Issued = &cslDate{Parts: [][]int{{item.Year}}}
		}
		if genre == unplaced && item.ArXiv != "" {
			c.Publisher, c.Number = "arXiv", "arXiv:"+item.ArXiv
		}
		all = append(all, c)
	}
	data, err := json.MarshalIndent(all, "", "  ")
	if err != nil {
		panic(err) // our own types always encode
	}
	return string(data) + "\n"
}

// RIS returns the items in the format that EndNote and Mendeley read. An item's comments are its notes.
func RIS(items ...Item) string {
	var out strings.Builder
	field := func(tag, value string) {
		if value = oneLine(value); value != "" {
			fmt.Fprintf(&out, "%s  - %s\n", tag, value)
		}
	}
	for _, item := range items {
		genre, container := item.place()
		field("TY", genre.ris)
		field("ID", item.ID)
		for _, a := range item.authors() {
			name := cmp.Or(a.Literal, a.Family) + ", " + a.Given // a team ends in the comma, which keeps its words in order
			if a.Suffix != "" {
				name += ", " + a.Suffix
			}
			field("AU", name)
		}
		field("TI", item.Title)
		field("T2", container)
		if item.Year != 0 {
			field("PY", strconv.Itoa(item.Year))
		}
		field("DO", item.DOI)
		field("UR", item.Link())
		for _, comment := range item.Comments {
			field("N1", comment)
		}
		out.WriteString("ER  - \n\n")
	}
	return out.String()
}
