package markers

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestABaselinesEvidenceComparesItWithThePapersOwnMethod(t *testing.T) {
	own, rival := invent.Name{Text: "ZorbNet"}, invent.Name{Text: "QuuxNet", Role: "compared"}
	p := invent.New("A study", "Ames", 2020, "", "")
	p.Proposes = []string{own.Text}
	for i, c := range []struct {
		sentence string
		names    []invent.Name
		versus   bool
	}{
		{"We see that QuuxNet is slower than the rest.", []invent.Name{rival}, false},
		{"We compare with QuuxNet.", []invent.Name{rival}, true},
		{"ZorbNet outperforms QuuxNet.", []invent.Name{own, rival}, true},
	} {
		p.Says("experiment", c.sentence, c.names...)
		if got := Summarise(&p.Paper, works.Summarise(&p.Paper)).Uses[0].Counts; int(got.Sentence) != i || got.Versus != c.versus {
			t.Errorf("after %q: %+v", c.sentence, got)
		}
	}
}

func TestADeniedOrRunOnComparisonShowsNone(t *testing.T) {
	for _, sentence := range []string{
		"QuuxNet is not directly comparable to our model.",
		"We compare two losses" + strings.Repeat(", with some setting", 20) + ", as in QuuxNet.",
	} {
		p := invent.New("A study", "Ames", 2020, "", "")
		p.Says("experiment", sentence, invent.Name{Text: "QuuxNet", Role: "compared"})
		if Summarise(&p.Paper, works.Summarise(&p.Paper)).Uses[0].Counts.Versus {
			t.Errorf("%q is taken for a comparison", sentence)
		}
	}
}
