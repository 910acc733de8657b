package pdf

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

func TestASecondPaperBeginsWithAnAbstractAfterTheReferences(t *testing.T) {
	const paper = "A Title; Abstract; 1 Introduction | References | "
	for outline, want := range map[string]int{
		paper + "Another; Abstract; 1 Introduction":                   3,
		paper + "Another; Abstract—We do it | I. INTRODUCTION":        3,
		paper + "Supplementary Material; Abstract; A. Introduction":   0,
		paper + "A Prompt; Abstract: {text}":                          0,
		paper + "1 Introduction":                                      0,
		"References; A Title; Abstract | Abstract; 1 Introduction":    0,
		"A Cover; Abstract | A Title; Abstract; 1 Introduction | End": 0,
	} {
		var pages []layout.Page
		for i, lines := range strings.Split(outline, " | ") {
			pages = append(pages, layout.Page{Number: i + 1})
			for text := range strings.SplitSeq(lines, "; ") {
				pages[i].Lines = append(pages[i].Lines, layout.Line{Text: text})
			}
		}
		if got := secondPaper(pages); got != want {
			t.Errorf("%s: page %d, want %d", outline, got, want)
		}
	}
}
