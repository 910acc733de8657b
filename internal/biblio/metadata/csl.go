package metadata

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/person"
)

// cslItem has "any" where exporters differ: they write a text, a number or a list.
type cslItem struct {
	Title, DOI, Event, Author, Issued any
	Publisher, URL, Number, Volume    any
	Container                         any `json:"container-title"`
	EventTitle                        any `json:"event-title"`
}

func (f *File) csl(text string) error {
	text = strings.TrimSpace(strings.ReplaceAll(text, "\u00a0", " "))
	if strings.HasPrefix(text, "{") {
		text = "[" + text + "]"
	}
	var items []cslItem
	if err := json.Unmarshal([]byte(text), &items); err != nil {
		return fmt.Errorf("not CSL JSON, which is a list of items: %w", err)
	}
	for i, item := range items {
		date := item.Issued
		if forms, is := date.(map[string]any); is {
			date = []any{forms["date-parts"], forms["raw"], forms["literal"]}
		}
		f.add(entry{
			where:   fmt.Sprint("item ", i+1),
			doi:     first(item.DOI),
			title:   first(item.Title),
			authors: cslAuthors(item.Author),
			date:    first(date),
			venues:  []string{first(item.Container), first(item.EventTitle), first(item.Event)},
			sources: []string{first(item.Publisher), first(item.Number), first(item.Volume), first(item.URL)},
		})
	}
	return nil
}

func cslAuthors(value any) (p people) {
	list, is := value.([]any)
	if !is {
		return peopleIn(first(value), false)
	}
	for _, author := range list {
		parts, is := author.(map[string]any)
		if !is {
			p.add(person.ParseInverted(tidy(first(author))))
			continue
		}
		part := func(name string) string { return first(parts[name]) }
		family := part("dropping-particle") + " " + part("non-dropping-particle") + " " + part("family")
		p.add(cmp.Or(nameOf(family, part("given"), part("suffix")), person.Name{Literal: tidy(cmp.Or(part("literal"), part("name")))}))
	}
	return p
}

// first returns the first plain value in nested lists.
func first(value any) (text string) {
	switch v := value.(type) {
	case nil:
	case []any:
		for _, inner := range v {
			text = cmp.Or(text, first(inner))
		}
	case map[string]any: // Crossref's event
		text = first(v["name"])
	default:
		text = fmt.Sprint(v)
	}
	return text
}
