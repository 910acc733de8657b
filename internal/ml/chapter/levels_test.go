package chapter

import (
	"strings"
	"testing"
)

// In an outline, "/" ends a heading that has no text of its own, and ">" marks a subsection whose type shows it.
// The voter takes every paragraph for an experiment, so only the outline can keep a section in the methodology.
func TestSubsectionsWithoutNumbersFollowTheirParent(t *testing.T) {
	experiments := func([]string) Scores { return Scores{-9, -9, 0, -9} }
	for outline, want := range map[string]string{
		"INTRODUCTION|PROPOSED METHOD/|Two Stages|Training|EXPERIMENTS/|Sources|CONCLUSION":       "immmeec",
		"INTRODUCTION|METHOD|Two Stages|Training|EXPERIMENTS|Model|CONCLUSION":                    "immmeec",
		"Introduction|Method/|Two Stages|Training|Experiments|Sources|Conclusion":                 "immmeec",
		"Introduction|Method/|Two Stages|Experimental Setup/|Models|Sources|Conclusion":           "immeeec",
		"Introduction|Related Work/|Smoke|Our Approach|Results":                                   "iimme",
		"|Results/|Smoke is found|Discussion|Methods/|Flights|Training|Data availability":         "ieeemmmo",
		"Introduction|Results|>Model|Discussion|Materials and Methods|>Flights|>Training|Funding": "ieeemmmo",
	} {
		var sections []Section
		for heading := range strings.SplitSeq(outline, "|") {
			s := Section{Heading: strings.Trim(heading, "/>")}
			if strings.Contains(outline, ">") {
				s.Level = 1 + strings.Count(heading, ">")
			}
			if !strings.HasSuffix(heading, "/") && heading != "" {
				s.Paragraphs = []string{"Text."}
			}
			sections = append(sections, s)
		}
		if got := initials(Classify(sections, experiments)); got != want {
			t.Errorf("%s: got %s, want %s", outline, got, want)
		}
	}
}
