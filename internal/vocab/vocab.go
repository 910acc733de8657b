// Package vocab holds what is known of the field's names, for extract, graph and analysis alike: metrics, datasets, splits,
// tasks, conditions, and the sizes and versions of models. The facts are in the files of data/, and the code only parses.
//
// All files have one syntax. A line gives a name, its other spellings, and then fields, each a keyword and its values:
//
//	Dice, DSC, Dice coefficient, ?DC | higher | share
//	Electricity, ECL | metrics MSE, MAE | task time series forecasting
//
// Case, spaces and punctuation do not matter in a spelling, unless two lines differ in nothing else. A spelling after "?" is
// ambiguous: it is also an ordinary word or means other things, so it holds only where a name of its kind is expected.
// A line that begins with "#" is a comment.
package vocab

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

//go:embed data/*.txt
var files embed.FS

// entry is a line of a data file.
type entry struct {
	spellings []spelling // the name first
	fields    map[string][]string
}

type spelling struct {
	text      string
	ambiguous bool
}

func (e entry) name() string { return e.spellings[0].text }

func (e entry) has(keyword string) bool {
	_, found := e.fields[keyword]
	return found
}

// value returns a field's first value, or "".
func (e entry) value(keyword string) string {
	if values := e.fields[keyword]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func (e entry) texts() (all []string) {
	for _, s := range e.spellings {
		all = append(all, s.text)
	}
	return all
}

// read parses a data file whose fields have the given keywords. The files are part of the program, so a fault in one is a panic.
func read(file string, keywords ...string) []entry {
	text, err := files.ReadFile("data/" + file)
	if err != nil {
		panic(err)
	}
	entries, err := parse(string(text), keywords)
	if err != nil {
		panic(fmt.Errorf("%s: %w", file, err))
	}
	return entries
}

func parse(text string, keywords []string) (entries []entry, err error) {
	for number, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		parts := strings.Split(line, "|")
		e := entry{fields: map[string][]string{}}
		for _, item := range items(parts[0]) {
			text, ambiguous := strings.CutPrefix(item, "?")
			e.spellings = append(e.spellings, spelling{text: text, ambiguous: ambiguous})
		}
		if len(e.spellings) == 0 {
			return nil, fmt.Errorf("line %d has no name", number+1)
		}
		for _, field := range parts[1:] {
			keyword, values, _ := strings.Cut(strings.TrimSpace(field), " ")
			if !slices.Contains(keywords, keyword) {
				return nil, fmt.Errorf("line %d: %q is none of %s", number+1, keyword, strings.Join(keywords, ", "))
			}
			e.fields[keyword] = items(values)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func items(list string) (all []string) {
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			all = append(all, item)
		}
	}
	return all
}

// wordLists holds the lists of words.txt, by their names.
var wordLists = sync.OnceValue(func() map[string][]string {
	lists := map[string][]string{}
	for _, e := range read("words.txt", "words") {
		lists[e.name()] = append(lists[e.name()], e.fields["words"]...)
	}
	return lists
})

// wordSet returns the keys of a list of words.txt.
func wordSet(list string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for _, text := range wordLists()[list] {
			set[Key(text)] = true
		}
		return set
	})
}
