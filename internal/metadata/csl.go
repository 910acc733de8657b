package metadata

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

func (f *File) csl(text string) error {
	var items []struct {
		Title, DOI, Event string
		Container         any    `json:"container-title"`
		EventTitle        string `json:"event-title"`
		Issued            any
	}
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") {
		text = "[" + text + "]"
	}
	if err := json.Unmarshal([]byte(text), &items); err != nil {
		return fmt.Errorf("not CSL JSON, which is a list of items: %w", err)
	}
	for i, item := range items {
		date := item.Issued
		if forms, is := date.(map[string]any); is {
			date = []any{forms["date-parts"], forms["raw"], forms["literal"]}
		}
		f.add(fmt.Sprint("item ", i+1), Row{DOI: item.DOI, Title: item.Title, Venue: cmp.Or(first(item.Container), item.EventTitle, item.Event)}, first(date))
	}
	return nil
}

// first returns the first plain value in nested lists.
func first(value any) (text string) {
	switch v := value.(type) {
	case nil:
	case []any:
		for _, inner := range v {
			text = cmp.Or(text, first(inner))
		}
	default:
		text = fmt.Sprint(v)
	}
	return text
}
