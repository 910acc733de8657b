package mention

import (
	"fmt"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
)

func TestACitationAfterANameIsAVote(t *testing.T) {
	expect(t, marker.Methodology, map[string]string{
		"It uses {ZorbNet} [3].":                          "ZorbNet cites[3]",
		"It uses {ZorbNet}[0].":                           "ZorbNet cites[0]",
		"It uses {ZorbNet} (<3|Doe, 2019>).":              "ZorbNet cites[3]",
		`It uses "{ZorbNet}" [3].`:                        "ZorbNet cites[3]",
		"It uses the {ZorbNet} encoder [3].":              "ZorbNet cites[3]",
		"It uses {Zorb Network} (ZN) layers [3].":         "Zorb Network cites[3]",
		"It uses {Zorb Network} ({ZN}) [3].":              "Zorb Network cites[3]; ZN cites[3]",
		"It uses the {dataset:Reef} {task:parsing} [3].":  "dataset:Reef cites[3]; task:parsing cites[3]",
		"It uses {ZorbNet} [3] and {GlideGrad} [4].":      "ZorbNet cites[3]; GlideGrad cites[4]",
		"It uses {ZorbNet} " + filler(48) + " [3].":       "ZorbNet cites[3]",
		"It uses {ZorbNet} (" + filler(16) + ") net [3].": "ZorbNet cites[3]",
	})
}

func TestACitationThatBelongsElsewhereIsNoVote(t *testing.T) {
	expect(t, marker.Methodology, map[string]string{
		"It uses {ZorbNet}.":                              "ZorbNet",
		"As [3] does, it uses {ZorbNet}.":                 "ZorbNet",
		"It uses {ZorbNet} [?].":                          "ZorbNet",
		"It uses {ZorbNet} encoder layers [3].":           "ZorbNet",
		"It uses {ZorbNet}, [3].":                         "ZorbNet",
		"It uses {ZorbNet}; [3] does not.":                "ZorbNet",
		"It uses {ZorbNet}. [3] does not.":                "ZorbNet",
		"It uses {ZorbNet}. <3|Doe (2019)> does not.":     "ZorbNet",
		"It uses {ZorbNet} and [3].":                      "ZorbNet",
		"It uses {ZorbNet} following [3].":                "ZorbNet",
		"It uses {ZorbNet} {GlideGrad} [3].":              "ZorbNet; GlideGrad cites[3]",
		"It uses {ZorbNet}-{GlideGrad} [3].":              "ZorbNet; GlideGrad cites[3]",
		"It uses {ZorbNet} " + filler(49) + " [3].":       "ZorbNet",
		"It uses {ZorbNet} (" + filler(17) + ") net [3].": "ZorbNet",
		"It uses {ZorbNet} (a) net [3].":                  "ZorbNet",
	})
}

func TestAdjacentCitationsVoteTogether(t *testing.T) {
	expect(t, marker.Methodology, map[string]string{
		"{ZorbNet} <5|[5,> <2|2]>.":    "ZorbNet cites[5 2]",
		"{ZorbNet} [3]–[5]; [7].":      "ZorbNet cites[3 5 7]",
		"{ZorbNet} [?], [4], [4].":     "ZorbNet cites[4]",
		"{ZorbNet} [3] and later [4].": "ZorbNet cites[3]",
	})
	long := "{ZorbNet} "
	for i := range 25 {
		long += fmt.Sprintf("[%d]", i)
	}
	if got := readParagraph(long, marker.Methodology)[0].Cites; len(got) != 20 {
		t.Errorf("a run of 25 gave %v, want its first 20", got)
	}
}

func TestANameInsideACitationIsAnAuthor(t *testing.T) {
	expect(t, marker.Methodology, map[string]string{
		"See <3|{Zorb} et al., 2019>.":          "",
		"See <3|Doe and {Zorb}>.":               "",
		"See <?|{ZorbNet}, 2019>.":              "ZorbNet",
		"See <3|{Zorb}, 2019> for {GlideGrad}.": "GlideGrad",
	})
}

func TestCredits(t *testing.T) {
	expect(t, marker.Introduction, map[string]string{
		"{ZorbNet} was proposed by [3], [4].":            "ZorbNet credits[3 4]",
		"<3|Doe (2019)> introduced {ZorbNet}.":           "ZorbNet credits[3]",
		"[2], [3] introduced {ZorbNet}.":                 "ZorbNet credits[3]",
		"[0] introduced {ZorbNet} [4].":                  "ZorbNet cites[4] credits[0]",
		"[3] introduced the {Zorb Network} ({ZN}).":      "Zorb Network credits[3]; ZN credits[3]",
		"[3] introduced the {Zorb Network} ({gates}).":   "Zorb Network credits[3]; gates",
		"[?] introduced {ZorbNet}.":                      "ZorbNet",
		"[3] used {ZorbNet}.":                            "ZorbNet",
		"[3] " + filler(127) + " introduced {ZorbNet}.":  "ZorbNet",
		"[3] " + filler(126) + " introduced {ZorbNet}.":  "ZorbNet credits[3]",
		"{ZorbNet} " + filler(126) + " proposed by [3].": "ZorbNet",
		"{ZorbNet} " + filler(125) + " proposed by [3].": "ZorbNet credits[3]",
	})
}
