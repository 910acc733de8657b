package bib

import (
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/biblio/venue"
)

// Item is an entry as a file holds it.
type Item struct {
	Entry
	ID       string   // its key
	Comments []string // for whoever opens the file
}

// Distinct returns each work once, with the comments of all its items. A second work under one key gets a number after it.
func Distinct(items []Item) (distinct []Item) {
	places := map[string]int{} // in distinct, by key
	for _, item := range items {
		key := item.ID
		at, taken := places[key]
		for n := 2; taken && title.Key(distinct[at].Title) != title.Key(item.Title); n++ {
			item.ID = fmt.Sprintf("%s-%d", key, n)
			at, taken = places[item.ID]
		}
		if !taken {
			at, places[item.ID] = len(distinct), len(distinct)
			distinct = append(distinct, Item{Entry: item.Entry, ID: item.ID})
		}
		if item.ID != key {
			item.Comments = append(slices.Clip(item.Comments), "Check: another work has the key "+key+".")
		}
		for _, comment := range item.Comments {
			if !slices.Contains(distinct[at].Comments, comment) {
				distinct[at].Comments = append(distinct[at].Comments, comment)
			}
		}
	}
	return distinct
}

// genre is a type of entry, as each format calls it.
type genre struct{ bibtex, container, csl, ris string }

var (
	article    = genre{bibtex: "article", container: "journal", csl: "article-journal", ris: "JOUR"}
	conference = genre{bibtex: "inproceedings", container: "booktitle", csl: "paper-conference", ris: "CPAPER"}
	unplaced   = genre{bibtex: "misc", csl: "article", ris: "GEN"}
)

// place returns the type of the entry, and the title of the journal or the proceedings that hold it.
func (e Entry) place() (genre, string) {
	if e.Venue == "" {
		return unplaced, ""
	}
	printed := venue.Print(e.Venue)
	if printed.Journal {
		return article, printed.Title
	}
	return conference, printed.Title
}
