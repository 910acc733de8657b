package mention

import (
	"reflect"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
)

func TestEachMentionKnowsWhereItStands(t *testing.T) {
	cited, _ := parseMarkup("It is small. Zorb [3] is used.")
	d := &doc.Document{
		Title:    "Zorb at Sea",
		Abstract: []doc.Text{{Text: "Zorb swims."}},
		Sections: []doc.Section{{Heading: "Zorb Gates", Paragraphs: []doc.Text{cited}}},
		Figures: []doc.Figure{
			{Caption: doc.Text{Text: "Zorb drawn."}, Section: 0},
			{Caption: doc.Text{Text: "Zorb alone."}, Section: doc.None},
			{Caption: doc.Text{Text: "Zorb scored."}, Section: 0, Table: true, Rows: [][]doc.Cell{
				{{Content: doc.Text{Text: "Zorb"}}, {}, {Content: doc.Text{Text: "7.5"}}},
			}},
		},
	}
	page := Lay(d, []marker.Chapter{marker.Methodology})
	var tagged []marker.Mention
	for at := range len(page.Text) {
		if strings.HasPrefix(page.Text[at:], "Zorb") {
			tagged = append(tagged, marker.Mention{Start: at, End: at + len("Zorb")})
		}
	}
	want := []Mention{
		{Text: "Zorb", Sentence: "Zorb at Sea", Place: marker.InTitle},
		{Text: "Zorb", Sentence: "Zorb swims.", Place: marker.InAbstract},
		{Text: "Zorb", Sentence: "Zorb Gates", Place: marker.InHeading, Chapter: marker.Methodology},
		{Text: "Zorb", Sentence: "Zorb [3] is used.", Chapter: marker.Methodology, Cites: []int{3}},
		{Text: "Zorb", Sentence: "Zorb drawn.", Place: marker.InCaption, Chapter: marker.Methodology},
		{Text: "Zorb", Sentence: "Zorb alone.", Place: marker.InCaption, Chapter: marker.Other},
		{Text: "Zorb", Sentence: "Zorb scored.", Place: marker.InCaption, Chapter: marker.Experiment, Table: 3},
		{Text: "Zorb", Sentence: "Zorb : 7.5", Place: marker.InTable, Chapter: marker.Experiment, Table: 3, Role: marker.Compared},
	}
	if got := page.Read(tagged); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestANameAcrossTwoSentencesIsDropped(t *testing.T) {
	expect(t, marker.Methodology, map[string]string{"It uses {Zorb. Net} and {GlideGrad}.": "GlideGrad"})
}

func TestALongSentenceIsCutAroundItsName(t *testing.T) {
	for _, c := range []struct{ marked, want string }{
		{marked: filler(395) + " {Zorb}", want: filler(395) + " Zorb"},
		{marked: filler(396) + " {Zorb}", want: "…" + filler(296) + " Zorb"},
		{marked: "{Zorb} " + filler(396), want: "Zorb " + filler(395) + "…"},
		{marked: filler(449) + " {Zorb} " + filler(500), want: "…" + filler(149) + " Zorb " + filler(245) + "…"},
		{marked: "{Zorb} " + filler(394) + "é" + filler(9), want: "Zorb " + filler(394) + "é…"},
		{marked: filler(99) + "é" + filler(296) + " {Zorb}", want: "…é" + filler(296) + " Zorb"},
	} {
		if got := readParagraph(c.marked, marker.Methodology)[0].Sentence; got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestDefinitionsComeOnce(t *testing.T) {
	d := &doc.Document{Title: "Zorb Network (ZN)", Abstract: []doc.Text{{Text: "A Zorb Network (ZN) has a tide gate (TG)."}}}
	want := []Definition{{Short: "ZN", Long: "Zorb Network"}, {Short: "TG", Long: "tide gate"}}
	if got := Lay(d, nil).Definitions(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}
