package ask

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	maxNameLength  = 200 // characters; no marker's name is as long
	maxTermLength  = 250 // bytes; Lucene splits a term at 255
	minSuggestFrom = 2   // bytes; one letter begins too many names to suggest any
	maxEdits       = 2   // the most that Lucene's fuzzy search allows
	bytesPerEdit   = 3   // with more edits, a short name would match anything
	maxOtherSenses = 5   // keeps the note to a line or two
)

// UnknownError is a name that no marker has.
type UnknownError struct {
	Name        string
	Suggestions []string

	atlasOnly bool // there was no graph to ask
}

func (e *UnknownError) Error() string {
	text := fmt.Sprintf("no marker is called %q", e.Name)
	if e.atlasOnly {
		text = fmt.Sprintf("the atlas has no origin for %q", e.Name)
	}
	if len(e.Suggestions) == 0 {
		return text
	}
	return fmt.Sprintf("%s; did you mean %s?", text, strings.Join(e.Suggestions, ", "))
}

// sense is a marker that a name stands for.
type sense struct {
	Key, Name, Kind string
	General         bool
}

// find returns the senses of a name, the most used first. Case, punctuation, plurals and words such as "dataset" do not matter.
func (q Questions) find(ctx context.Context, name string) ([]sense, error) {
	empty, err := neo.One[bool](ctx, q.db(), "ask/empty", nil)
	if err != nil {
		return nil, err
	}
	if empty {
		return nil, fmt.Errorf("the graph has no markers yet, so none is called %q; run `markergraph build PATH`", name)
	}
	folded := names.Fold(table.Shorten(name, maxNameLength))
	for i, spelling := range spellings(name, folded) {
		senses, err := neo.All[sense](ctx, q.db(), "ask/find", q.scoped(neo.Params{"key": spelling, "search": luceneTerm(spelling)}))
		if err == nil && len(senses) == 0 && i == 0 {
			senses, err = q.findByKey(ctx, folded)
		}
		if err != nil || len(senses) > 0 {
			return senses, err
		}
	}
	return nil, q.unknown(ctx, name, folded)
}

// spellings returns what to look a name up under, the most literal first.
func spellings(name, folded string) []string {
	all := []string{folded, names.Key(marker.Method, name), names.Key(marker.Dataset, name), strings.TrimSuffix(folded, "s"), folded + "s"}
	return slices.DeleteFunc(all, func(s string) bool { return s == "" || len(s) > maxTermLength })
}

// luceneTerm escapes the one operator that a folded name can hold.
func luceneTerm(folded string) string { return strings.ReplaceAll(folded, "+", `\+`) }

// findByKey finds a marker by the name that it is shown under, which no paper need spell.
func (q Questions) findByKey(ctx context.Context, folded string) ([]sense, error) {
	var keys []string
	for _, kind := range q.kinds(marker.KindNames()...) {
		keys = append(keys, kind+":"+folded)
	}
	return neo.All[sense](ctx, q.db(), "ask/find_named", neo.Params{"keys": keys})
}

// unknown returns the error for a name that was not found, with the names that are like it or begin with it.
func (q Questions) unknown(ctx context.Context, name, folded string) error {
	if len(folded) < minSuggestFrom || len(folded) > maxTermLength {
		return &UnknownError{Name: name}
	}
	search := fmt.Sprintf("%s~%d %[1]s*", luceneTerm(folded), min(maxEdits, len(folded)/bytesPerEdit))
	suggestions, err := neo.All[string](ctx, q.db(), "ask/suggest", neo.Params{"search": search})
	if err != nil {
		return err
	}
	return &UnknownError{Name: name, Suggestions: suggestions}
}

// first returns a name's most used sense, and notes if that is general or the name has others.
// A kind before the name, as in "dataset: MATH", narrows it.
func (q Questions) first(ctx context.Context, name string) (main sense, notes []string, err error) {
	if kind, rest, found := strings.Cut(name, ":"); found && slices.Contains(marker.KindNames(), kind) {
		q.Kind, name = kind, strings.TrimSpace(rest)
	}
	senses, err := q.find(ctx, name)
	if err != nil {
		return sense{}, nil, err
	}
	main, rest := senses[0], senses[1:]
	if main.General {
		notes = append(notes, fmt.Sprintf("%q is %s.", main.Name, marker.GeneralTerm))
	}
	if len(rest) == 0 {
		return main, notes, nil
	}
	var others []string
	for _, s := range rest[:min(len(rest), maxOtherSenses)] {
		others = append(others, fmt.Sprintf("the %s %q", s.Kind, s.Name))
	}
	note := fmt.Sprintf("This is about the %s %s. The name also stands for %s.", main.Kind, main.Name, strings.Join(others, ", "))
	return main, append(notes, note), nil
}
