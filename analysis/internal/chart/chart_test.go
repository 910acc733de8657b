package chart

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/beevik/etree"
	"gonum.org/v1/plot"
	"pgregory.net/rapid"
)

// texts returns what a figure says, and fails unless it is well-formed XML.
func texts(t rapid.TB, f Figure) (all []string) {
	t.Helper()
	svg, err := f.SVG()
	parsed := etree.NewDocument()
	if err == nil {
		err = parsed.ReadFromString(svg)
	}
	if err != nil || strings.Contains(svg, `"NaN`) || len(parsed.FindElements("//script")) > 0 {
		t.Fatalf("got %v:\n%s", err, svg)
	}
	for _, e := range parsed.FindElements("//text") {
		all = append(all, e.Text())
	}
	return all
}

// everywhere puts a name in each place that takes a text from a paper, and says how many those are.
func everywhere(name string, value float64) (f Figure, places int) {
	return Figure{Title: name, Subtitle: name, Notes: []string{name}, Panels: []Panel{
		Bars{Heading: name, Rows: []Bar{{Label: name, Text: name, Value: value, High: value}}},
		Lines{Series: []Series{{Label: name, Points: []Point{{Year: 2020, Value: value}}}}},
		HeatMap{Columns: []Column{{Label: "2020"}}, Rows: []Row{{Label: name, Cells: []Cell{{Value: value + 1, Text: "1"}}}}},
		Rings{Centre: name, Groups: []string{name}, Rings: []Ring{{Dots: []Dot{{Label: name, Size: 1}}}}},
		Table{Heads: []Head{{Label: name}}, Rows: [][]string{{name}}},
	}}, 13
}

func TestNamesStayText(t *testing.T) {
	const name = `<script>&"`
	f, places := everywhere(name, 1)
	if got := slices.DeleteFunc(texts(t, f), func(s string) bool { return s != name }); len(got) != places {
		t.Errorf("the name stands in %d places, want %d", len(got), places)
	}
}

func TestAnyNameAndValueGiveAWellFormedPicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")) + rapid.String().Draw(t, "name") + "\uffff"
		f, _ := everywhere(name, float64(rapid.IntRange(0, 1e8).Draw(t, "thousandths"))/1000)
		texts(t, f)
	})
}

func TestALongNoteIsBrokenAndKeptWhole(t *testing.T) {
	note := strings.TrimSpace(strings.Repeat("Left out: some papers. ", 30))
	got := texts(t, Figure{Notes: []string{note}})
	if strings.Join(got, " ") != note || slices.ContainsFunc(got, func(line string) bool { return noteStyle.Width(line) > inner }) {
		t.Errorf("got the lines %q", got)
	}
}

func TestAnAxisEndsOnARoundNumber(t *testing.T) {
	for _, c := range []struct {
		highest float64
		whole   bool
		want    string
	}{
		{highest: 0.27, want: "0.00 0.05 0.10 0.15 0.20 0.25 0.30"},
		{highest: 2, whole: true, want: "0 1 2"},
		{highest: 100, want: "0 20 40 60 80 100"},
		{highest: 1337, whole: true, want: "0 500 1000 1500"},
		{highest: 0, whole: true, want: "0 1"},
	} {
		var axis plot.Axis
		var labels []string
		fromZero(&axis, c.highest, c.whole)
		for _, tick := range axis.Tick.Marker.Ticks(axis.Min, axis.Max) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("up to %v: got %s, want %s", c.highest, got, c.want)
		}
	}
}

func TestAPictureNeedsNoFont(t *testing.T) {
	svg, err := Figure{Title: "Kite", Notes: []string{"图"}}.SVG()
	parsed := etree.NewDocument()
	if err = cmp.Or(err, parsed.ReadFromString(svg)); err != nil {
		t.Fatal(err)
	}
	letters := parsed.FindElements("//use")
	for _, letter := range letters {
		id := strings.TrimPrefix(letter.SelectAttrValue("xlink:href", ""), "#")
		if outline := parsed.FindElement("//defs/path[@id='" + id + "']"); outline == nil || outline.SelectAttrValue("d", "") == "" {
			t.Errorf("%s has no outline", id)
		}
	}
	unseen := parsed.FindElements("//text[@fill-opacity='0']")
	if len(letters) != len("Kite") || len(unseen) != 1 || unseen[0].Text() != "Kite" {
		t.Errorf("want outlines for the title alone, since the font lacks the note's letter:\n%s", svg)
	}
}

func TestALongNameOnARingStaysWhole(t *testing.T) {
	const name = "Berkeley Segmentation Dataset and Benchmark"
	got := texts(t, Figure{Panels: []Panel{Rings{Rings: []Ring{{Dots: []Dot{{Label: name, Size: 1}}}}}}})
	if joined := strings.TrimSpace(strings.Join(got, " ")); joined != name {
		t.Errorf("got %q", got)
	}
}
