// Package bib holds an entry of a bibliography, gives it a key, and writes it as BibTeX, CSL JSON or RIS.
package bib

import "github.com/markergraph/markergraph/internal/biblio/person"

// Entry is what a bibliography says of one work. Any field may be empty.
type Entry struct {
	Title   string   `json:"title"`
	Authors []string `json:"authors,omitempty"` // each as "First Last", or the name of a team
	// Splits are those of the authors whose parts the user gave, and person.Split would not guess. Each is a person.Name, inverted.
	Splits []string `json:"splits,omitempty"`
	Cut    bool     `json:"cut,omitempty"`   // it may well have more authors than these
	EtAl   bool     `json:"et_al,omitempty"` // it surely has
	Year   int      `json:"year,omitempty"`
	Venue  string   `json:"venue,omitempty"`
	DOI    string   `json:"doi,omitempty"`
	ArXiv  string   `json:"arxiv,omitempty"`
}

// Link returns the address of the work's preprint, which anyone may read, or else of its DOI, or "".
func (e Entry) Link() string {
	switch {
	case e.ArXiv != "":
		return "https://arxiv.org/abs/" + e.ArXiv
	case e.DOI != "":
		return "https://doi.org/" + e.DOI
	}
	return ""
}

// Complete reports whether a reader could find the work: it has authors, a year, and a venue or an identifier.
func (e Entry) Complete() bool {
	return len(e.Authors) > 0 && e.Year != 0 && e.Venue+e.DOI+e.ArXiv != ""
}

// authors returns the names in their parts.
func (e Entry) authors() (all []person.Name) {
	given := map[string]person.Name{}
	for _, split := range e.Splits {
		name := person.ParseInverted(split)
		given[name.String()] = name
	}
	for _, text := range e.Authors {
		name, found := given[text]
		if !found {
			name = person.Split(oneLine(text))
		}
		if name != (person.Name{}) {
			all = append(all, name)
		}
	}
	return all
}
