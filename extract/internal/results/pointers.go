package results

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/token"
)

// pointer is a place where the text refers to a table.
type pointer struct{ sentence, paragraph, heading string }

var tableReference = regexp.MustCompile(`^(?i:tab(?:les?|s?\.)?) ?((?:[A-Z]\.?)?\d+|[IVX]+\b)(?:(?:,| and| &) (\d+|[IVX]+\b))?`)

// pointersOf returns the places that refer to each table, by its number.
func pointersOf(d *doc.Document) map[string][]pointer {
	const most = 3 // later ones look back on the table from another matter
	all := map[string][]pointer{}
	for _, s := range d.Sections {
		for _, p := range s.Paragraphs {
			if !strings.Contains(p.Text, "Tab") && !strings.Contains(p.Text, "table ") && !strings.Contains(p.Text, "TABLE") {
				continue
			}
			for _, span := range token.Sentences(p.Text) {
				for _, number := range tablesIn(span.Of(p.Text)) {
					if len(all[number]) < most {
						all[number] = append(all[number], pointer{sentence: span.Of(p.Text), paragraph: p.Text, heading: s.Heading})
					}
				}
			}
		}
	}
	return all
}

func tablesIn(sentence string) (numbers []string) {
	for _, start := range []string{"Tab", "table ", "TABLE"} {
		for rest := sentence; strings.Contains(rest, start); rest = rest[len(start):] {
			rest = rest[strings.Index(rest, start):]
			if m := tableReference.FindStringSubmatch(rest); m != nil {
				numbers = append(numbers, m[1])
				if m[2] != "" {
					numbers = append(numbers, m[2])
				}
			}
		}
	}
	return numbers
}

// textsAbout returns the sentences that refer to a table, their headings, and their paragraphs.
func (r *reader) textsAbout(printed caption) []string {
	if printed.text == "" {
		return nil
	}
	var sentences, headings, paragraphs []string
	for _, p := range r.pointers[printed.number] {
		sentences, headings, paragraphs = append(sentences, p.sentence), append(headings, p.heading), append(paragraphs, p.paragraph)
	}
	return []string{strings.Join(sentences, " "), strings.Join(headings, ". "), strings.Join(paragraphs, " ")}
}
