package venue

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

//go:embed titles.tsv
var titleTable string

// title is one of a venue's names, as its telling words.
type title struct {
	venue string
	words []string
}

var titles = sync.OnceValue(func() (all []title) {
	for _, v := range venues() {
		all = append(all, title{venue: v.name, words: tellingWords(v.name)})
	}
	for line := range strings.Lines(titleTable) {
		if name, list, _ := strings.Cut(strings.TrimSpace(line), "\t"); !strings.HasPrefix(name, "#") {
			for text := range strings.SplitSeq(list, "|") {
				all = append(all, title{venue: name, words: tellingWords(text)})
			}
		}
	}
	return all
})

var (
	// filler tells no venue from another.
	filler = token.Set("proceedings proc of the on in and for annual ieee acm cvf rsj")
	number = pattern.MustCompile(`^(?:\d+(?:st|nd|rd|th)?|first|second|third|` +
		`(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie)th|twenty|thirty|forty|fifty|sixty)$`)
)

func tellingWords(text string) []string {
	return slices.DeleteFunc(names.Words(text), func(word string) bool { return filler[word] || number.MatchString(word) })
}

// lookUp returns the venue whose name or title is the text, word for word. In a title, words may be abbreviated.
func lookUp(text string) string {
	words := tellingWords(text)
	if len(words) == 0 {
		return ""
	}
	for _, t := range titles() {
		if abbreviates(words, t.words) {
			return t.venue
		}
	}
	return ""
}

// abbreviates is true if each word begins its counterpart. A single word must be whole.
func abbreviates(short, long []string) bool {
	return slices.EqualFunc(short, long, func(a, b string) bool { return a == b || len(short) > 1 && strings.HasPrefix(b, a) })
}

// Abbreviates reports whether a name such as "J Med Syst" stands for a longer one, word for word.
func Abbreviates(short, long string) bool {
	words := tellingWords(short)
	return len(words) > 1 && abbreviates(words, tellingWords(long))
}

// Known reports whether a text is the name or the title of a venue in the table, and nothing more.
func Known(text string) bool { return lookUp(text) != "" }

// Workshops returns the name of a conference's workshops. A venue that is itself a workshop keeps its name.
func Workshops(conference string) string {
	name := Stated(conference)
	isWorkshop := func(t title) bool { return t.venue == name && slices.Contains(t.words, "workshop") }
	if strings.HasSuffix(name, workshops) || slices.ContainsFunc(titles(), isWorkshop) {
		return name
	}
	return name + workshops
}

// Stated returns the table's name for a venue that a paper prints, or the printed name if the table has not that very venue.
// Unlike Find, it never takes a near one: the International Conference on Machine Learning and Cybernetics is not ICML.
func Stated(printed string) string {
	if name := lookUp(printed); name != "" {
		return name
	}
	if conference, found := strings.CutSuffix(printed, workshops); found && Known(conference) {
		return Workshops(conference)
	}
	// A track follows a colon: "...: System Demonstrations".
	if main, track, found := strings.Cut(printed, ": "); found && strings.Count(main, " ") > 2 && Known(main) {
		if strings.Contains(track, "Workshop") {
			return Workshops(main)
		}
		return lookUp(main)
	}
	return printed
}
