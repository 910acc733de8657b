package extract

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
)

// claiming returns a paper that names ZorbNet often, and another name so many times. The judge takes both for its own.
func claiming(other Mention, times int) *Paper {
	p := &Paper{Definitions: []Definition{{Short: "FG", Long: "folding gate"}}}
	mentions := slices.Concat(slices.Repeat([]Mention{{Text: "ZorbNet"}}, 5), slices.Repeat([]Mention{other}, times))
	for _, m := range mentions {
		m.Kind, m.Chapter, m.Role = "method", "methodology", marker.Proposed
		p.Mentions = append(p.Mentions, m)
	}
	p.Results = []Result{{Method: "QuuxNet", TableKind: Comparison}, {Method: "ZorbNet-f", TableKind: Comparison, Own: true}}
	return p
}

func TestWhatAPaperProposes(t *testing.T) {
	for why, c := range map[string]struct {
		other    Mention
		times    int
		proposes string
		becomes  Mention // the other's text, role, chapter and whether it is general
	}{
		"a part":     {Mention{Text: "FG"}, 9, "ZorbNet, FG", Mention{Text: "FG", Role: marker.Proposed}},
		"a variant":  {Mention{Text: "ZorbNet-f"}, 3, "ZorbNet, ZorbNet-f", Mention{Text: "ZorbNet-f", Role: marker.Proposed}},
		"a size":     {Mention{Text: "ZorbNet-7B"}, 3, "ZorbNet", Mention{Text: "ZorbNet-7B", Role: marker.Proposed}},
		"a scrap":    {Mention{Text: "representation ZorbNet"}, 4, "ZorbNet", Mention{Text: "ZorbNet"}},
		"a typo":     {Mention{Text: "ZrobNet"}, 1, "ZorbNet", Mention{Text: "ZrobNet", General: true}},
		"a phrase":   {Mention{Text: "careful folding"}, 2, "ZorbNet", Mention{Text: "careful folding", General: true}},
		"a rival":    {Mention{Text: "QuuxNet"}, 4, "ZorbNet", Mention{Text: "QuuxNet"}},
		"cited work": {Mention{Text: "BlipNet", Cites: []int{0}}, 4, "ZorbNet", Mention{Text: "BlipNet"}},
		"a heading":  {Mention{Text: "SHOWCASES", Place: marker.InHeading}, 1, "ZorbNet", Mention{Text: "SHOWCASES", Chapter: "other"}},
	} {
		p := claiming(c.other, c.times)
		p.settleProposals("ZORBNET")
		got := p.Mentions[len(p.Mentions)-1]
		same := got.Text == c.becomes.Text && got.Role == c.becomes.Role && got.General == c.becomes.General
		if strings.Join(p.Proposes, ", ") != c.proposes || !same || (got.Chapter == "other") != (c.becomes.Chapter == "other") {
			t.Errorf("%s: it proposes %q, and the name becomes %+v", why, p.Proposes, got)
		}
	}
}

func TestALongFormIsNoSecondProposal(t *testing.T) {
	p := claiming(Mention{Text: "folding gate"}, 2)
	p.Mentions = append(p.Mentions, Mention{Kind: "method", Text: "FG"})
	if p.settleProposals("ZorbNet"); !slices.Equal(p.Proposes, []string{"ZorbNet", "FG"}) {
		t.Errorf("it proposes %q", p.Proposes)
	}
}

func TestTheMainNameIsProposedWhateverTheJudgeSays(t *testing.T) {
	p := &Paper{Mentions: []Mention{{Kind: "method", Text: "Zorb", General: true}}}
	if p.settleProposals("Zorb"); p.Mentions[0].Role != marker.Proposed || p.Mentions[0].General {
		t.Errorf("got %+v", p.Mentions[0])
	}
}

func TestWithoutAMainNameNothingIsProposed(t *testing.T) {
	p := claiming(Mention{Text: "BlipSet", Place: marker.InAbstract}, 1)
	if p.settleProposals(""); len(p.Proposes) > 0 || p.Mentions[len(p.Mentions)-1].Role != "" {
		t.Errorf("it proposes %q", p.Proposes)
	}
}
