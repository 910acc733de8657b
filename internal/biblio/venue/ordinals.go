package venue

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/internal/text/names"
)

//go:embed ordinals.tsv
var ordinalTable string

type countedMeeting struct {
	ordinal string
	year    int
}

// meetings holds those of each venue, by its name.
var meetings = sync.OnceValue(func() map[string][]countedMeeting {
	all := map[string][]countedMeeting{}
	for line := range strings.Lines(ordinalTable) {
		cells := strings.Fields(line)
		if year, err := strconv.Atoi(cells[2]); err == nil { // the heading has none
			all[cells[0]] = append(all[cells[0]], countedMeeting{ordinal: cells[1], year: year})
		}
	}
	return all
})

// YearOfOrdinal returns the year of the meeting that a text counts, as "The Twelfth International Conference on..." does, or 0.
// The name is the one that Find gives for the text.
func YearOfOrdinal(name, text string) int {
	for _, m := range meetings()[name] {
		if slices.Contains(names.Words(text), m.ordinal) {
			return m.year
		}
	}
	return 0
}
