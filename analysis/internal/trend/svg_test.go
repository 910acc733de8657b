package trend

import (
	"slices"
	"strings"
	"testing"

	"github.com/beevik/etree"
)

// textsOf returns a function that gives the texts of a chart that begin with a prefix, in the order in which they are drawn.
func textsOf(t *testing.T, prefix string) func(string, error) []string {
	return func(svg string, err error) (texts []string) {
		t.Helper()
		parsed := etree.NewDocument()
		if err == nil {
			err = parsed.ReadFromString(svg)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range parsed.FindElements("//text") {
			if text := strings.TrimSpace(e.Text()); strings.HasPrefix(text, prefix) {
				texts = append(texts, text)
			}
		}
		return texts
	}
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLabelsStayText(t *testing.T) {
	series := Series{Label: "</text><script>\x1b", Points: []Point{{Year: 2020, Of: 1}}}
	expect(t, textsOf(t, "<")(SVG([]Series{series})), "</text><script>\ufffd")
}

func TestAnIncompleteYearIsMarked(t *testing.T) {
	series := Series{Label: "Kite", Points: []Point{{Year: 2020, Of: 90}, {Year: 2021, Of: 20, Incomplete: true}}}
	expect(t, textsOf(t, "A hollow")(SVG([]Series{series})), "A hollow dot is a share of an incomplete year.")
}
