package references

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// set lays out a text of one column. A line that starts with a space is indented, "#" makes a heading, "^" a footnote,
// an empty line leaves a little room, and "~" starts a page.
func set(text string) (*layout.Document, []layout.Line) {
	var lines []layout.Line
	page, baseline := 1, 0.0
	for row := range strings.SplitSeq(strings.TrimPrefix(text, "\n"), "\n") {
		l := layout.Line{Text: strings.TrimLeft(row, " #^"), Style: layout.Style{Size: 10}, Box: layout.Box{Left: 50}}
		switch {
		case row == "":
			baseline += 6
			continue
		case row == "~":
			page, baseline = page+1, 0
			continue
		case row[0] == ' ':
			l.Left += 15
		case row[0] == '#':
			l.Bold, l.Size = true, 12
			baseline += 12
		case row[0] == '^':
			l.Text = layout.Raise + "1" + layout.Level + l.Text
			baseline += 10
		}
		baseline += 12
		l.Page, l.Baseline, l.Largest = page, baseline, l.Size
		l.Top, l.Bottom, l.Right = baseline-8, baseline+2, l.Left+5*float64(len(l.Text))
		lines = append(lines, l)
	}
	return &layout.Document{Body: layout.Style{Size: 10}}, lines
}

// outline gives the first word of each line of the main text, the titles, and the first words of the annex.
func outline(l List) string {
	var parts []string
	for _, line := range l.Before {
		parts = append(parts, firstWord(layout.Plain(line.Text)))
	}
	for _, r := range l.References {
		parts = append(parts, "<"+r.Title+">")
	}
	for _, line := range l.After {
		parts = append(parts, firstWord(layout.Plain(line.Text)))
	}
	return strings.Join(parts, " ")
}

var layouts = []struct{ name, text, want string }{
	{"hanging, before an appendix", `
Text.
#7. References
Jo Doe and Al Roe. Zorbs
 swim. In FISH, 2019.
Bo Poe. Blips dive, 2020.
#A Proofs
Jo Doe, Al Roe (2019) agree.`, "Text. <Zorbs swim> <Blips dive> A Jo"},
	{"flush, with room between", `
#R EFERENCES
Doe, J.; and Roe, A. 2019. Zorbs
swim. In FISH.

Poe, B. 2020. Blips dive. In
FISH.

Zorb Inc. 2021. Fins.`, "<Zorbs swim> <Blips dive> <Fins>"},
	{"flush, without room", `
#Bibliography
Doe, J., Roe, A. (2019). Zorbs
swim. Fish Letters 3, 1–9.
Poe, B. (2020). Blips dive.`, "<Zorbs swim> <Blips dive>"},
	{"first lines indented", `
#References
 Doe, J. (2019). Zorbs
swim. Fish Letters.
 Poe, B. (2020). Blips
dive.`, "<Zorbs swim> <Blips dive>"},
	{"a float and a footnote within an entry", `
#References
[1] J. Doe, “Zorbs swim,” in
 FISH, 2019.
[2] B. Poe, “Blips
^Note.
~
Table 3: Fins.

 dive,” in FISH, 2020.
[3] A. Roe, “Fins,” 2021.`, "Note. Table <Zorbs swim> <Blips dive> <Fins>"},
	{"a volume that looks like the next number", `
#References
1. Doe, J. Zorbs swim. Fish
 2. Oslo, N. (2019).
2. Poe, B. Blips dive (2020).`, "<Zorbs swim> <Blips dive>"},
	{"no heading", `
Text.

1. Doe, J. Zorbs swim. Fish 3, 1 (2019).
2. Poe, B. Blips dive. Fish 4, 1 (2020).
3. Roe, A. Fins grow. Fish 5, 1 (2021).`, "Text. <Zorbs swim> <Blips dive> <Fins grow>"},
	{"neither heading nor labels", "Text.\n~\n" + strings.Repeat("Doe, J. and Roe, A. (2019). Zorbs\n swim.\n", 5),
		"Text." + strings.Repeat(" <Zorbs swim>", 5)},
	{"numbered on after the methods", `
#References
1. Doe, J. Zorbs swim. Fish 3, 1 (2019).
#Methods
We swam.

2. Poe, B. Blips dive. Fish 4, 1 (2020).
#Acknowledgements`, "Methods We <Zorbs swim> <Blips dive> Acknowledgements"},
	{"biographies", `
#References
[1] J. Doe, “Zorbs swim,” in FISH, 2019.

Jo Doe received the Ph.D. degree in 2019.
She studies zorbs.
#Appendix`, "<Zorbs swim> Appendix"},
	{"a publisher's notice", `
#References
Doe, J. (2019). Zorbs swim. Fish
 Letters.
Copyright © 2020 Poe and Roe.`, "<Zorbs swim> Copyright"},
	{"a table's column", "References\nDoe et al. (2019)\nRoe et al. (2020)\nText.", "References Doe Roe Text."},
	{"numbered prose", "1. We swam in 2019.\n2. We dived in 2020.\n3. We rested in 2021.", "1. 2. 3."},
}

func TestLayouts(t *testing.T) {
	for _, c := range layouts {
		if got := outline(Read(set(c.text))); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestEachListServesItsOwnPart(t *testing.T) {
	list := Read(set(`
Zorb [1].
#References
[1] J. Doe, “Zorbs swim,” in FISH, 2019.
[2] B. Poe, “Blips dive,” in FISH, 2020.
#A Supplement
Fin [1] and Blip [2].
#Supplementary References
[1] A. Roe, “Fins grow,” in FISH, 2021.`))
	var got []int
	for _, l := range slices.Concat(list.Before, list.After) {
		for _, c := range list.Text([]layout.Line{l}).Cites {
			got = append(got, c.Reference)
		}
	}
	if want := []int{0, 2, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestADrawnDashRepeatsTheAuthors(t *testing.T) {
	pages, lines := set("#References\nDoe, J. (2019). Zorbs\n swim.\n(2020). Blips dive.\n, Fins grow, 2021.")
	lines[3].Left += 30
	lines[4].Left += 30
	list := Read(pages, lines)
	if got := outline(list); got != "<Zorbs swim> <Blips dive> <Fins grow>" {
		t.Fatalf("got %s", got)
	}
	if got := list.References[2].Authors; !slices.Equal(got, []string{"J. Doe"}) {
		t.Errorf("got %q", got)
	}
}

func TestLinesAreJoined(t *testing.T) {
	for lines, want := range map[string]string{
		"Jo-\nAnn swim-\nming, 1–\n9":                "Jo-Ann swimming, 1–9",
		"doi: 10.1234/fish-\nmain.\n12. URL":         "doi: 10.1234/fish-main.12. URL",
		"doi: 10.\n1234/ab\n12":                      "doi: 10.1234/ab12",
		"https://doi.\norg/10.1234/a.\nAccessed May": "https://doi.org/10.1234/a. Accessed May",
		"arXiv:2101.\n99999\n1(2)":                   "arXiv:2101.99999 1(2)",
		"https://example.org/\n2019. Zorbs":          "https://example.org/ 2019. Zorbs",
	} {
		if got := join(set(lines)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLabels(t *testing.T) {
	for line, want := range map[string]label{
		"[12]\tDoe":            {kind: bracketed, text: "12", number: 12, rest: "Doe"},
		"[DRP\x03+\x0417] Doe": {kind: keyed, text: "DRP+17", rest: "Doe"},
		"12.Doe":               {kind: dotted, text: "12", number: 12, rest: "Doe"},
		"(12) Doe":             {kind: dotted, text: "12", number: 12, rest: "Doe"},
		"\x0312\x04Doe":        {kind: bare, text: "12", number: 12, rest: "Doe"},
		"10.1234/zorb":         {rest: "10.1234/zorb"},
		"2019. Zorbs":          {rest: "2019. Zorbs"},
	} {
		if got := labelOf(line); got != want {
			t.Errorf("%q: got %+v", line, got)
		}
	}
}

func TestListHeadings(t *testing.T) {
	for text, want := range map[string]bool{
		"VII. REFERENCES": true, "References and Notes": true, "Literature Cited": true, "B Supplementary References": true,
		"references.": false, "Reference resolution": false, "Preferences": false, "User Preferences": false,
	} {
		if isListHeading(layout.Line{Text: text}) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestShuffledLinesAreNeverUsedTwice(t *testing.T) {
	var rows []string
	for _, c := range layouts {
		rows = append(rows, strings.Split(c.text, "\n")...)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var chosen []string
		for range 8 {
			at := random.IntN(len(rows) - 4)
			chosen = append(chosen, rows[at:at+1+random.IntN(4)]...)
		}
		pages, lines := set(strings.Join(chosen, "\n"))
		list := Read(pages, lines)
		list.Text(lines)
		if len(list.Before)+len(list.After)+len(list.References) > len(lines) {
			t.Fatalf("%q gives %s", chosen, outline(list))
		}
	}
}
