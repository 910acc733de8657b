package heading

import (
	"strings"
	"unicode"
)

// The names that papers of any field give their chapters, and the parts after them. Spaces are left out, since some styles space letters.
var (
	chapterNames = nameSet(`introduction, background, related work, related works, literature review, preliminaries, method, methods,
		methodology, materials and methods, material and methods, methods and materials, proposed method, approach, experiment, experiments,
		experimental results, experiments and results, evaluation, results, results and discussion, discussion, conclusion, conclusions,
		discussion and conclusion, discussion and conclusions, conclusion and future work, conclusions and future work, concluding remarks`)
	closingNames = nameSet(`acknowledgment, acknowledgments, acknowledgement, acknowledgements, appendix, appendices,
		supplementary material, supplementary materials, supplemental material, supplementary information, references`)
)

func nameSet(list string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.SplitSeq(list, ",") {
		set[fold(name)] = true
	}
	return set
}

func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
