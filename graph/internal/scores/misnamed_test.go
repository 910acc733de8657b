package scores

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

// sideBySide puts a paper's scores into one row of a table.
func sideBySide(p *invent.Paper) *invent.Paper {
	for i := range p.Results {
		p.Results[i].Box = []int{100 * i, 10, 100*i + 30, 20}
	}
	return p
}

// expectDoubtful takes the methods of the first paper's doubtful scores.
func expectDoubtful(t *testing.T, want string, papers ...*invent.Paper) {
	t.Helper()
	var got []string
	for _, s := range link("", papers...).scores[papers[0].Title] {
		if s.Doubtful && !slices.Contains(got, s.Method) {
			got = append(got, s.Method)
		}
	}
	if got := strings.Join(got, ", "); got != want {
		t.Errorf("doubtful are %q, want %q", got, want)
	}
}

func TestPiecesOfNamesAreDoubtful(t *testing.T) {
	using := func(cells ...string) *invent.Paper {
		p := paper(0).Uses("method", "Zorbformer").Uses("method", "Quuxformer").Uses("method", "FlimNet").Column("1", "Reef | F1", cells...)
		p.Proposes = []string{"Deep-Fold"}
		return sideBySide(p)
	}
	expectDoubtful(t, "Zorb, Quux, Flim", using("Zorb 71.0", "Quux 72.0", "Flim 60.0", "FlimNet 61.0", "*Deep-Fold 75.0"))
	expectDoubtful(t, "", using("Zorb 71.0", "Aq 72.0", "Bq 60.0"))
	expectDoubtful(t, "Zorb., Fold", using("Zorb. 71.0", "Aq 72.0", "*Fold 75.0"))
}

func TestNamesThatAreRunTogetherAreDoubtful(t *testing.T) {
	p := paper(0).Uses("method", "Zorb").Uses("method", "Gate")
	p.Column("1", "Reef | F1", "Quux Zorb 71.0", "Quux + Gate 72.0", "Quux with Gate 72.5", "Zorb large 73.0", "Zorb 7B 74.0", "Aq Aq 60.0")
	expectDoubtful(t, "Quux Zorb, Aq Aq", sideBySide(p))
}

func TestAMethodOverTwoNeighbouringColumnsIsDoubtful(t *testing.T) {
	p := paper(0).Column("1", "Reef | F1", "Zorb 71.0", "Zorb 72.0", "Quux 60.0", "Quux 61.0", "Flim 50.0", "Flim 51.0")
	expectDoubtful(t, "Zorb, Quux, Flim", sideBySide(p))
}

func TestNumbersUnderAnUnusualNameAreDoubtful(t *testing.T) {
	printing := func(n int, method string, values ...string) *invent.Paper {
		p := paper(n)
		for i, value := range values {
			p.Column("1", "ETTh1 | MSE | "+[]string{"96", "192", "336", "720"}[i], method+" "+value)
		}
		return p
	}
	all := []string{"0.371", "0.402", "0.433", "0.464"}
	expectDoubtful(t, "Zorb", printing(0, "Zorb", all[:2]...), printing(1, "ModernZorb", all...))
	expectDoubtful(t, "", printing(0, "ModernZorb", all...), printing(1, "Zorb", all...))
	expectDoubtful(t, "", printing(0, "Zorb", all...), printing(1, "Zorb-large", all...))
	expectDoubtful(t, "Quux", printing(0, "Quux", all...), printing(1, "Zorb", all...), printing(2, "Zorb", all...))
	expectDoubtful(t, "", printing(0, "Quux", all[:2]...), printing(1, "Zorb", all...), printing(2, "Zorb", all...))
}

func TestATableOfOnesOwnVariantsIsAnAblation(t *testing.T) {
	p := paper(0).Column("1", "Reef | F1", "Quux 70.0", "*Zorb 75.0").Column("2", "Reef | F1", "*Zorb 75.0", "Zorb + Gate 76.0")
	for _, s := range link("", p).scores[title(0)] {
		if (s.TableKind == extract.Ablation) != (s.Table == "2") {
			t.Errorf("table %s is a %s", s.Table, s.TableKind)
		}
	}
}

func TestTheStepsToOnesOwnMethodAreAnAblation(t *testing.T) {
	p := paper(0).Column("1", "Reef | F1", "Quux + Gate 70.0", "*Zorb 72.0", "*Zorb+ 73.0", "*Zorb + Gate 75.0", "*Zorb+Norm+Gate 76.0")
	for _, s := range link("", p).scores[title(0)] {
		if (s.TableKind == extract.Ablation) != (s.Method == "Zorb + Gate") {
			t.Errorf("%s is in a %s", s.Method, s.TableKind)
		}
	}
}
