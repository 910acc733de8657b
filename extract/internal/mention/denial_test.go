package mention

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
)

func TestANameThatThePaperDeniesIsNoUse(t *testing.T) {
	for marked, want := range map[string]string{
		"We do not use the {Reef} dataset, since it is small.":      "",
		"We did not evaluate on {Reef}, {Kelp} or {Tide}.":          "",
		"We therefore don't compare with {Zorb}, but with {Glide}.": "Glide",
		"We do not use {Reef}, and {Kelp} is enough.":               "Kelp",
		"The {Reef} corpus is not used, since {Kelp} is larger.":    "Kelp",
		"{Reef} is not used for training.":                          "Reef",
		"We do not use {Zorb} directly.":                            "Zorb",
		"We do not consider {Zorb} as a baseline, but as a bound.":  "Zorb",
		"We not only use {Zorb}.":                                   "Zorb",
		"Unlike ours, {Zorb} does not use {Glide}.":                 "Zorb Glide",
	} {
		text, tagged := parseMarkup(marked)
		d := &doc.Document{Sections: []doc.Section{{Paragraphs: []doc.Text{text}}}}
		var used []string
		for _, m := range Lay(d, []marker.Chapter{marker.Experiment}).Read(tagged) {
			if m.Chapter == marker.Experiment {
				used = append(used, m.Text)
			}
		}
		if got := strings.Join(used, " "); got != want {
			t.Errorf("%s uses %q, want %q", marked, got, want)
		}
	}
}
