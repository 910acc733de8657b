package chapter

import (
	"fmt"
	"testing"
)

func TestHeadingsAndOrder(t *testing.T) {
	var sections []Section
	for _, heading := range []string{"1 Introduction", "2 Related Work", "3 ZorbNet", "3.1 Gates", "4 Experiments", "4.1 Our Model", "5 Conclusion", "Acknowledgments"} {
		sections = append(sections, Section{Heading: heading, Paragraphs: []string{"Text."}})
	}
	if got := fmt.Sprintf("%v", Classify(sections, nil)); got != "[introduction introduction methodology methodology experiment experiment conclusion other]" {
		t.Error(got)
	}
	sure := func([]string) Scores { return Scores{-20, -20, 0, -20} }
	if got := fmt.Sprintf("%v", Classify(sections, sure)[1:3]); got != "[introduction experiment]" {
		t.Errorf("the model should decide only what the rules leave open: %s", got)
	}
}
