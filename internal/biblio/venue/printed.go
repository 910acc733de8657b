package venue

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

//go:embed printed.tsv
var printedTable string

// Printed is a venue as a bibliography gives it.
type Printed struct {
	Title   string
	Journal bool // and not the proceedings of a meeting
}

// printed holds the venues of the tables, by name.
var printed = sync.OnceValue(func() map[string]Printed {
	all := map[string]Printed{}
	for line := range strings.Lines(titleTable) {
		name, list, _ := strings.Cut(strings.TrimSpace(line), "\t")
		for text := range strings.SplitSeq(list, "|") {
			if all[name].Title == "" && strings.Contains(text, " ") {
				all[name] = Printed{Title: text}
			}
		}
	}
	for line := range strings.Lines(printedTable) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		p := Printed{Title: all[cells[0]].Title, Journal: cells[1] == "journal"}
		if len(cells) > 2 {
			p.Title = cells[2]
		}
		all[cells[0]] = p
	}
	return all
})

var (
	meeting = pattern.MustCompile(`(?i:\b(conf|workshop|sympos|meeting|congress|interspeech|proc\b|proceedings))|^[A-Z][A-Za-z/-]*[A-Z]$`)
	// Some journals are called proceedings.
	journal = pattern.MustCompile(`(?i)\b(journal|trans(actions)?\b|academy|acad\b|royal society|^proc\w*\.? (of the )?ieee$)`)
)

// Print returns a venue in full, such as "International Conference on Machine Learning (ICML)" for ICML.
// A venue that the tables lack keeps its text.
func Print(name string) Printed {
	conference, isWorkshop := strings.CutSuffix(name, workshops)
	p, known := printed()[conference]
	switch {
	case !known:
		return Printed{Title: name, Journal: journal.MatchString(name) || !meeting.MatchString(name)}
	case p.Title == "":
		p.Title = name
	case isWorkshop:
		return Printed{Title: p.Title + " (" + conference + ")" + workshops}
	case !p.Journal && !strings.HasPrefix(name, "Findings"):
		p.Title += " (" + name + ")"
	}
	return p
}

//go:embed words.txt
var wordTable string

var venueWords = sync.OnceValue(func() []string {
	_, words, _ := strings.Cut(wordTable, "\n")
	return strings.Fields(words)
})

// Plausible reports whether a text has a word that is typical of the names of journals and meetings, or is an acronym.
func Plausible(text string) bool {
	return meeting.MatchString(text) || slices.ContainsFunc(strings.Fields(strings.ToLower(text)), func(word string) bool {
		return slices.ContainsFunc(venueWords(), func(start string) bool { return strings.HasPrefix(word+".", start) })
	})
}
