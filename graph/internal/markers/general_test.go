package markers

import (
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func general(papers int, term string, cited ...*invent.Paper) group {
	return group{papers: papers}.and(func(p *invent.Paper) { p.General(term, cited...) })
}

func TestWhatIsGeneral(t *testing.T) {
	const term = "zorb folding"
	old := method(5, term).and(func(p *invent.Paper) { p.Format = 1 })
	mostlyNamed := general(1, term).and(func(p *invent.Paper) { p.Uses("method", "Zorb Folding").Uses("method", "Zorb Folding") })
	for name, c := range map[string]struct {
		corrections string
		groups      []group
		want        bool
	}{
		"most papers say so":          {groups: []group{general(3, term), method(2, term)}, want: true},
		"half of them say so":         {groups: []group{general(2, term), method(2, term)}},
		"a paper's lesser spelling":   {groups: []group{mostlyNamed}},
		"old facts have no say":       {groups: []group{general(1, term), old}, want: true},
		"old facts alone":             {groups: []group{old}},
		"cited as a name":             {groups: []group{general(6, "ZQF", alpha), general(6, "ZQF")}},
		"cited by few of its papers":  {groups: []group{general(5, "ZQF", alpha), general(20, "ZQF")}, want: true},
		"cited to a textbook":         {groups: []group{general(6, term, alpha)}, want: true},
		"a correction calls it so":    {corrections: "general ZQF", groups: []group{method(2, "ZQF")}, want: true},
		"a correction says otherwise": {corrections: "name method: " + term, groups: []group{general(2, term)}},
	} {
		if r := link(c.corrections, c.groups...); len(r.Markers) != 1 || r.Markers[0].General != c.want {
			t.Errorf("%s: got %q, general: %v", name, summary(r), r.Markers[0].General)
		}
	}
}
