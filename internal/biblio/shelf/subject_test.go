package shelf

import (
	"slices"
	"strings"
	"testing"
)

func TestAPaperThatFitsASubjectHasOneOfItsStems(t *testing.T) {
	const title, abstract = "Multi-Modal Analyses", "We study the policies of naïve GPT-4 agents."
	for words, fits := range map[string]bool{
		"multimodal": true, "analysis policy": true, `"analyses we"`: true, "zebra|naive gpt4": true, "polic*": true, "translation": false,
	} {
		s, _ := ParseSubject(words)
		found := slices.ContainsFunc(s.Stems(), func(stem string) bool { return strings.Contains(SearchText(title, abstract), stem) })
		if s.Fits(title+" "+abstract) != fits || found != fits {
			t.Errorf("%s: the stems %q are found: %v, want %v", words, s.Stems(), found, fits)
		}
		if !slices.Contains(s.Stems(), SearchText(title, "")) {
			t.Errorf("%s does not find a paper without an abstract", words)
		}
	}
}
