package tei

import (
	"reflect"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func readBody(t *testing.T, body string) *doc.Document {
	t.Helper()
	d, err := Read([]byte("<TEI><text><body>" + body + "</body></text></TEI>"))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestProseThatStandsInACaptionTooIsCutFromIt(t *testing.T) {
	prose := strings.TrimSpace(strings.Repeat("We try Zorb on many pictures. ", 4))
	for caption, want := range map[string]string{
		"Some pictures. " + prose:                      "Some pictures.",
		"<p>Some pictures.</p><p>" + prose + "</p>":    "Some pictures.",
		prose + " Some pictures.":                      "Some pictures.",
		"Some pictures. We try Zorb on many pictures.": "Some pictures. We try Zorb on many pictures.",
	} {
		d := readBody(t, "<div><p>"+prose+"</p></div><figure><figDesc>"+caption+"</figDesc></figure>")
		if got := d.Figures[0].Caption.Text; got != want {
			t.Errorf("%q gives %q", caption, got)
		}
	}
}

func TestCoordinatesGivePages(t *testing.T) {
	d := readBody(t, `<div><head coords="2,9,9,50,9">Method</head>
		<p coords="2,9,700,150,9;3,9,9,50,9">aaaa bbbb cccc dddd.</p>
		<p coords="3,9,9,99,9"><s coords="3,9,700,99,9">One.</s><s coords="4,9,9,99,9">Two.</s></p><p>None.</p></div>
		<figure type="table" coords="5,9,9,99,99"><label>IV .</label><figDesc>Scores.</figDesc>
		<table><row><cell cols="2">Zorb</cell></row></table></figure>`)
	s, f := d.Sections[0], d.Figures[0]
	got := []int{
		s.Page, s.Paragraphs[0].PageAt(10), s.Paragraphs[0].PageAt(15), s.Paragraphs[1].PageAt(0), s.Paragraphs[1].PageAt(5),
		s.Paragraphs[2].PageAt(0), f.Page, f.Caption.PageAt(0), f.Rows[0][0].Columns,
	}
	if want := []int{2, 2, 3, 3, 4, 0, 5, 5, 2}; !reflect.DeepEqual(got, want) || f.Number != "IV" {
		t.Errorf("got %v and table %q, want %v", got, f.Number, want)
	}
}

func TestAFigureOfASectionThatIsNotKeptHasNone(t *testing.T) {
	d := readBody(t, `<div><p>Text.</p></div><div><p><ref type="figure" target="#f"/></p></div><figure xml:id="f"/>`)
	if got := d.Figures[0].Section; got != doc.None {
		t.Errorf("its section is %d", got)
	}
}
