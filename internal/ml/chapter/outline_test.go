package chapter

import (
	"strings"
	"testing"
)

// paper makes a section of each heading in a list that "|" parts. A "+" before a heading puts it in the annex.
// Each section's one paragraph is its heading.
func paper(headings string) []Section {
	var sections []Section
	for marked := range strings.SplitSeq(headings, "|") {
		heading, annex := strings.CutPrefix(marked, "+")
		sections = append(sections, Section{Heading: heading, Annex: annex, Paragraphs: []string{heading}})
	}
	return sections
}

func TestParse(t *testing.T) {
	for marked, want := range map[string]heading{
		"3 Gates":     {top: "3", level: 1, words: "Gates"},
		"12.1. Gates": {top: "12", level: 2, words: "Gates"},
		"VIII. GATES": {top: "VIII", level: 1, words: "GATES"},
		"B. Gates":    {level: 2, words: "Gates"},
		"H) Gates":    {level: 2, words: "Gates"},
		"+A Gates":    {top: "A", level: 1, words: "Gates"},
		"+B.2 Gates":  {top: "B", level: 2, words: "Gates"},
		"A Gate":      {words: "A Gate"},
		"I Gate":      {words: "I Gate"},
		"100 Gates":   {words: "100 Gates"},
		"3D Gates":    {words: "3D Gates"},
		"3 4.5":       {words: "3 4.5"},
	} {
		if got := parse(paper(marked)[0]); got != want {
			t.Errorf("%q: got %+v, want %+v", marked, got, want)
		}
	}
	if got := parse(Section{Number: "4.1", Heading: "2 Gates"}); got != (heading{top: "4", level: 2, words: "2 Gates"}) {
		t.Errorf("the reader's number should count: got %+v", got)
	}
}

func TestOutline(t *testing.T) {
	// Each part is shown as its title and a dot for each subsection.
	for headings, want := range map[string]string{
		"1 Ebb|2 Flow|2.1 Gate|Loose|3.1 Orphan":      "Ebb|Flow..|",
		"1 Ebb|2 Flow|3 Rest|Loose":                   "Ebb|Flow|Rest.",
		"1 Ebb|2 Flow|Loose|+A Proof":                 "Ebb|Flow|Loose|+Proof",
		"I. EBB|B. Gate|II. FLOW":                     "EBB.|FLOW",
		"1 Ebb|2 Flow|3 Rest|Results|Conclusion":      "Ebb|Flow|Rest.|Conclusion",
		"1 Ebb|2 Flow|3 Rest|Funding|Loose":           "Ebb|Flow|Rest|Funding|+Loose",
		"1 Ebb|2 Flow|Funding|Loose|3 Rest":           "Ebb|Flow|Funding.|Rest",
		"1 Ebb|2 Flow|3 Rest|+One|+Two|+B Proof|+End": "Ebb|Flow|Rest|+One|+Two|+Proof.",
	} {
		var parts []string
		for _, p := range outline(paper(headings)) {
			shown := p.title + strings.Repeat(".", len(p.sections)-1)
			if p.annex {
				shown = "+" + shown
			}
			parts = append(parts, shown)
		}
		if got := strings.Join(parts, "|"); got != want {
			t.Errorf("%s: got %s, want %s", headings, got, want)
		}
	}
}
