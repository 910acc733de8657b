package train

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

func TestNamelessPartsFollowTheirSentences(t *testing.T) {
	const prose = "We train it.   Let Sd be the score.\nTom has two cats. How many has Ann?\n"
	formula, example := strings.Index(prose, "Sd"), strings.Index(prose, "Tom")
	nameless := []extract.Span{{Start: formula, End: formula + 2}, {Start: example, End: len(prose)}}
	text := Text("invented", extract.Prose{Text: prose, Nameless: nameless})
	var got []string
	for _, n := range text.Nameless {
		got = append(got, text.Text[n.Start:n.End])
	}
	if want := []string{"Sd", "Tom has two cats.", "How many has Ann?"}; !slices.Equal(got, want) {
		t.Errorf("nameless parts %q, want %q", got, want)
	}
}
