package mention

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
)

func TestProposed(t *testing.T) {
	expect(t, marker.Introduction, map[string]string{
		"We introduce {ZorbNet}.":                   "ZorbNet proposed",
		"The proposed {ZorbNet} is small.":          "ZorbNet proposed",
		"This paper releases {dataset:Reef}.":       "dataset:Reef proposed",
		"We propose the {Zorb Network} ({ZN}).":     "Zorb Network proposed; ZN proposed",
		"We propose {ZorbNet}, using {GlideGrad}.":  "ZorbNet proposed; GlideGrad",
		"We present {ZorbNet} [3].":                 "ZorbNet cites[3]",
		"We introduce {task:tide parsing}.":         "task:tide parsing",
		"{ZorbNet}: it is small.":                   "ZorbNet",
		"We " + filler(128) + " propose {ZorbNet}.": "ZorbNet proposed",
		"We " + filler(129) + " propose {ZorbNet}.": "ZorbNet",
	})
}

func TestATitleProposesTheNameBeforeItsColon(t *testing.T) {
	for marked, want := range map[string]string{
		"{ZorbNet}: Tides at Night":            "ZorbNet proposed",
		"{ZorbNet} : Tides with {GlideGrad}":   "ZorbNet proposed; GlideGrad",
		"{ZorbNet} for Tides":                  "ZorbNet",
		"Rethinking {ZorbNet}: Tides at Night": "ZorbNet",
		"{task:Tide Parsing}: A Survey":        "task:Tide Parsing",
	} {
		title, tagged := parseMarkup(marked)
		if got := describe(Lay(&doc.Document{Title: title.Text}, nil).Read(tagged)); got != want {
			t.Errorf("%s: got %s, want %s", marked, got, want)
		}
	}
}

func TestCompared(t *testing.T) {
	expect(t, marker.Experiment, map[string]string{
		"Compared with {ZorbNet} [3], it is small.":                  "ZorbNet cites[3] compared",
		"It outperforms {ZorbNet} on {dataset:Reef} in {metric:F1}.": "ZorbNet compared; dataset:Reef; metric:F1",
		"The proposed {ZorbNet} beats {GlideGrad}.":                  "ZorbNet proposed; GlideGrad compared",
		"The proposed {ZorbNet} [3] beats it.":                       "ZorbNet cites[3] compared",
		"It is quicker than {ZorbNet}. It uses {GlideGrad}.":         "ZorbNet compared; GlideGrad",
		"Thanks to {ZorbNet} it recovers.":                           "ZorbNet",
	})
	expect(t, marker.Methodology, map[string]string{"It outperforms {ZorbNet}.": "ZorbNet"})
}
