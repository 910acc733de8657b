package heading

import (
	"fmt"
	"slices"
	"testing"

	ft "github.com/markergraph/markergraph/extract/internal/pdf/flow/flowtest"
)

func TestOutlines(t *testing.T) {
	for _, c := range []struct {
		name      string
		paper     *ft.Paper
		annexPage int
		want      []string // level, number and words
	}{
		{
			name: "numbers, and a heading of two lines",
			paper: ft.New().Heading(ft.Large, "1 Introduction").Heading(ft.Large, "2 Plumes that are Seen", "from Above").
				Heading(ft.Bold, "2.1 Wind").Heading(ft.Plain, "2.1.1 Gusts").Heading(ft.Large, "Limitations"),
			want: []string{"1 1 Introduction", "1 2 Plumes that are Seen from Above", "2 2.1 Wind", "3 2.1.1 Gusts", "1  Limitations"},
		},
		{
			name: "Roman numerals, under which C is a letter",
			paper: ft.New().Heading(ft.Plain, "I. INTRODUCTION").Heading(ft.Plain, "II. PLUME MODEL").
				Heading(ft.Italic, "C. Wind").Heading(ft.Plain, "III. RESULTS"),
			want: []string{"1 I INTRODUCTION", "1 II PLUME MODEL", "2 C Wind", "1 III RESULTS"},
		},
		{
			name: "no numbers",
			paper: ft.New().Heading(ft.Large, "Results").Heading(ft.Bold, "Plumes bend").Heading(ft.Large, "A Model of Smoke").
				Heading(ft.Bold, "Wind").Heading(ft.Large, "Methods"),
			want: []string{"1  Results", "2  Plumes bend", "1  A Model of Smoke", "2  Wind", "1  Methods"},
		},
		{
			name: "a numbered list in bold",
			paper: ft.New().Heading(ft.Large, "1 Introduction").Heading(ft.Bold, "1. Speed").Heading(ft.Bold, "2. Size").
				Heading(ft.Bold, "3. Cost").Heading(ft.Bold, "4. Range").Heading(ft.Large, "2 Method"),
			want: []string{"1 1 Introduction", "1 2 Method"},
		},
		{
			name: "an appendix with lead-ins and a row",
			paper: ft.New().Heading(ft.Large, "1 Introduction").NewPage().Heading(ft.Large, "A Prompts").Heading(ft.Bold, "System prompt:").
				Skip(12).Row(ft.Large, 100, "Method", "Score").Heading(ft.Bold, "A.1 Wording").Heading(ft.Large, "Appendix B. Proofs"),
			annexPage: 2,
			want:      []string{"1 1 Introduction", "1 A Prompts", "2 A.1 Wording", "1 B Proofs"},
		},
		{
			name:  "chapters that cannot be told",
			paper: ft.New().Heading(ft.Bold, "Smoke").Heading(ft.Bold, "Mirrors"),
			want:  []string{"0  Smoke", "0  Mirrors"},
		},
	} {
		var got []string
		for _, h := range Find(c.paper.Flow(c.annexPage)) {
			got = append(got, fmt.Sprint(h.Level, " ", h.Number, " ", h.Words))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestCutNumber(t *testing.T) {
	for _, c := range []struct {
		text, words string
		want        number
	}{
		{text: "3 Method", words: "Method", want: number{text: "3", arabic: 3, depth: 1}},
		{text: "3.Method", words: "Method", want: number{text: "3", arabic: 3, depth: 1}},
		{text: "2.10. 3D Smoke", words: "3D Smoke", want: number{text: "2.10", arabic: 2, depth: 2}},
		{text: "4 | RESULTS", words: "RESULTS", want: number{text: "4", arabic: 4, depth: 1}},
		{text: "IV. DATA", words: "DATA", want: number{text: "IV", roman: 4, depth: 1}},
		{text: "I. DATA", words: "DATA", want: number{text: "I", roman: 1, letter: 9, depth: 1}},
		{text: "S2 Data", words: "Data", want: number{text: "S2", arabic: 2, depth: 1}},
		{text: "Appendix B: Proofs", words: "Proofs", want: number{text: "B", letter: 2, depth: 1, appendix: true}},
		{text: "APPENDIX A", words: "APPENDIX A", want: number{text: "A", letter: 1, depth: 1, appendix: true}},
		{text: "Appendix Tables", words: "Appendix Tables"},
		{text: "2019 in Review", words: "2019 in Review"},
	} {
		if got, words := cutNumber(c.text); got != c.want || words != c.words {
			t.Errorf("%q: got %+v and %q", c.text, got, words)
		}
	}
}
