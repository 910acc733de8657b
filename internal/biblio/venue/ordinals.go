package venue

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

//go:embed ordinals.tsv
var ordinalTable string

// YearOfOrdinal returns the year of the meeting that a text counts, as "The Twelfth International Conference on..." does, or 0.
// The name is the one that Find gives for the text.
func YearOfOrdinal(name, text string) int {
	for line := range strings.Lines(ordinalTable) {
		if cells := strings.Fields(line); cells[0] == name && slices.Contains(names.Words(text), cells[1]) {
			year, _ := strconv.Atoi(cells[2])
			return year
		}
	}
	return 0
}
