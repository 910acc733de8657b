package extract

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func soundReading() (*doc.Document, *Paper) {
	text := doc.Text{Text: strings.Repeat("We try the model on a set of pictures, and it is good. ", 40)}
	d := &doc.Document{Abstract: []doc.Text{{Text: "An abstract."}}}
	for i := range 10 {
		d.References, text.Cites = append(d.References, doc.Reference{Title: "A title"}), append(text.Cites, doc.Cite{Reference: i})
	}
	d.Sections = []doc.Section{{Heading: "Experiments", Paragraphs: []doc.Text{text}}}
	return d, &Paper{Title: "An invented paper", Sections: []Section{{Heading: "Experiments", Chapter: "experiment"}}}
}

func TestEachOddReadingGetsOneWarning(t *testing.T) {
	say := func(sentence string) func(*doc.Document, *Paper) {
		return func(d *doc.Document, _ *Paper) { d.Sections[0].Paragraphs[0].Text = strings.Repeat(sentence, 40) }
	}
	for _, c := range []struct {
		want  string
		spoil func(*doc.Document, *Paper)
	}{
		{"", func(*doc.Document, *Paper) {}},
		{"", func(d *doc.Document, _ *Paper) { clear(d.References[:3]) }},
		{"4 of its 10 references have no title", func(d *doc.Document, _ *Paper) { clear(d.References[:4]) }},
		{"No title", func(_ *doc.Document, p *Paper) { p.Title = "" }},
		{"No reference list", func(d *doc.Document, _ *Paper) { d.References = nil }},
		{"cite only 1 of its 10", func(d *doc.Document, _ *Paper) { clear(d.Sections[0].Paragraphs[0].Cites) }},
		{"No chapters", func(_ *doc.Document, p *Paper) { p.Sections[0].Heading = "" }},
		{"No methodology or experiment", func(_ *doc.Document, p *Paper) { p.Sections[0].Chapter = "introduction" }},
		{"not look like a paper", func(d *doc.Document, _ *Paper) { d.Landscape, d.Pages = true, 20 }},
		{"not look like a paper", func(d *doc.Document, _ *Paper) { d.Landscape, d.Poster = true, true }},
		{"", func(d *doc.Document, _ *Paper) { d.Landscape, d.Pages = true, 1 }},
		{"No reference list", func(d *doc.Document, p *Paper) {
			d.Abstract, d.References, p.Header.Supplement = nil, nil, true
			say("More of it ")(d, p)
		}},
		{"not in English", say("Wir prüfen das Modell an einer Menge von Bildern, und es ist gut. ")},
		{"not in English", say("我们在一组图片上测试了该模型，效果很好。")},
		{"not look like a paper", func(d *doc.Document, p *Paper) { *d, p.Sections = doc.Document{}, nil }},
		{"not look like a paper", func(d *doc.Document, p *Paper) { // slides, with a slide of results and one of sources
			d.Abstract, d.References = nil, d.References[:2]
			say("Good results ")(d, p)
		}},
	} {
		d, p := soundReading()
		c.spoil(d, p)
		got := warnings(d, p, nil)
		if c.want == "" && len(got) != 0 || c.want != "" && (len(got) != 1 || !strings.Contains(got[0], c.want)) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
