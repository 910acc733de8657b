package mention

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
)

// All sentences in these tests are invented. They are written in a markup:
//
//	{ZorbNet}          a method that the tagger found
//	{dataset:Reef}     a name of another kind
//	[3]                a citation of reference 3; [?] leads nowhere
//	<3|Doe, 2019>      a citation of reference 3 that is printed otherwise; it may hold a name
var markup = regexp.MustCompile(`\{(?:(\w+):)?([^}]*)\}|\[(\d+|\?)\]|<(\d+|\?)\|([^>]*)>|.`)

func parseMarkup(marked string) (text doc.Text, tagged []marker.Mention) {
	for _, m := range markup.FindAllStringSubmatch(marked, -1) {
		whole, kindName, name, target, printed := m[0], m[1], m[2], m[3]+m[4], m[5]
		start := len(text.Text)
		switch {
		case name != "":
			kind, _ := marker.ParseKind(cmp.Or(kindName, "method"))
			text.Text += name
			tagged = append(tagged, marker.Mention{Start: start, End: len(text.Text), Kind: kind})
		case printed != "":
			inner, inside := parseMarkup(printed)
			text.Text += inner.Text
			for _, name := range inside {
				tagged = append(tagged, shift(name, start))
			}
		default:
			text.Text += whole
		}
		if target != "" {
			reference, err := strconv.Atoi(target)
			if err != nil {
				reference = doc.None
			}
			text.Cites = append(text.Cites, doc.Cite{Start: start, End: len(text.Text), Reference: reference})
		}
	}
	return text, tagged
}

// readParagraph reads a paper that is one paragraph.
func readParagraph(marked string, chapter marker.Chapter) []Mention {
	text, tagged := parseMarkup(marked)
	d := &doc.Document{Sections: []doc.Section{{Paragraphs: []doc.Text{text}}}}
	return Lay(d, []marker.Chapter{chapter}).Read(tagged)
}

// describe gives each mention's text, and whatever it has of a kind other than method, votes, credits and a role.
func describe(mentions []Mention) string {
	var all []string
	for _, m := range mentions {
		s := m.Text
		if m.Kind != marker.Method {
			s = m.Kind.String() + ":" + s
		}
		if len(m.Cites) > 0 {
			s += fmt.Sprint(" cites", m.Cites)
		}
		if len(m.Credits) > 0 {
			s += fmt.Sprint(" credits", m.Credits)
		}
		all = append(all, strings.TrimSpace(s+" "+m.Role))
	}
	return strings.Join(all, "; ")
}

// expect checks the description of each paragraph's mentions.
func expect(t *testing.T, chapter marker.Chapter, cases map[string]string) {
	t.Helper()
	for marked, want := range cases {
		if got := describe(readParagraph(marked, chapter)); got != want {
			t.Errorf("%s\n got %s\nwant %s", marked, got, want)
		}
	}
}

// filler is one word of n bytes.
func filler(n int) string { return strings.Repeat("x", n) }
