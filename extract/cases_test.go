package extract_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

// origins gives the beginning of the title that the invented paper in testdata/cases cites for each name.
var origins = map[string]string{
	"ResNet": "Deep Residual", "DenseNet": "Densely Connected", "EfficientNet": "EfficientNet", "ShuffleNet": "ShuffleNet",
	"Transformer": "Attention Is All", "Adam": "Adam", "SimCLR": "A Simple Framework", "MoCo": "Momentum Contrast",
	"ImageNet": "ImageNet", "COCO": "Microsoft COCO", "Cityscapes": "The Cityscapes", "VGG": "Very Deep",
}

// Each file sets the paper with a trait that readers get wrong, and must read like clean.pdf.
var cases = []struct {
	file       string
	references int
	more       func(*testing.T, *extract.Paper)
}{
	{file: "clean.pdf", references: 12, more: tableOn(2)},
	{file: "line-numbers.pdf", references: 12},
	{file: "line-numbers-author-year.pdf", references: 12},
	{file: "cover-page.pdf", references: 12, more: func(t *testing.T, p *extract.Paper) {
		if p.Year != 0 || p.Mentions[0].Page != 2 {
			t.Errorf("the year is %d, and the title is on page %d", p.Year, p.Mentions[0].Page)
		}
	}},
	{file: "watermark-level.pdf", references: 12},
	{file: "watermark-slanted.pdf", references: 12},
	{file: "second-reference-list.pdf", references: 14, more: func(t *testing.T, p *extract.Paper) {
		if got := cited(p, "MNIST"); len(got) != 1 || got[0] < 12 {
			t.Errorf("MNIST cites the references %v, and not one of the second list", got)
		}
	}},
	{file: "range-across-brackets.pdf", references: 12, more: func(t *testing.T, p *extract.Paper) {
		if got := cited(p, "CNN"); !slices.Equal(got, []int{0, 1, 2, 3}) {
			t.Errorf("CNN cites the references %v", got)
		}
	}},
	{file: "letter-keys.pdf", references: 12, more: func(t *testing.T, p *extract.Paper) {
		for _, m := range p.Mentions {
			if strings.Contains(p.Sentences[m.Sentence], "["+m.Text) {
				t.Errorf("the key %s is taken for a name", m.Text)
			}
		}
	}},
	{file: "repeated-author-dash.pdf", references: 12},
	{file: "accents.pdf", references: 12, more: func(t *testing.T, p *extract.Paper) {
		if got := p.References[cited(p, "ResNet")[0]].Authors[0]; got != "Kit Schönfake" {
			t.Errorf("the first author is %q", got)
		}
	}},
	{file: "bitmap-ligatures.pdf", references: 12},
	{file: "rotated-table.pdf", references: 12, more: tableOn(3)},
	{file: "no-target.tei.xml", references: 12},
	{file: "flat-sections.tei.xml", references: 12},
	{file: "prose-in-caption.tei.xml", references: 12},
}

func TestEveryCaseReadsLikeTheCleanFile(t *testing.T) {
	extractor, err := extract.New(extract.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer extractor.Close()
	for _, c := range cases {
		t.Run(c.file, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join("../testdata/cases", c.file))
			if err != nil {
				t.Fatal(err)
			}
			p, err := extractor.Read(t.Context(), c.file, data)
			if err != nil {
				t.Fatal(err)
			}
			expectHeader(t, p)
			expectReferences(t, p, c.references)
			expectMentions(t, p)
			if c.more != nil && !t.Failed() {
				c.more(t, p)
			}
		})
	}
}

func expectHeader(t *testing.T, p *extract.Paper) {
	t.Helper()
	if p.Title != "PlumeNet: Efficient Classification of Smoke in Aerial Images" || p.FirstCountry != "CA" ||
		!slices.Equal(p.Authors, []string{"Ada Phantom", "Ben Notreal"}) || !slices.Equal(p.Countries, []string{"CA"}) {
		t.Errorf("the header is %q by %q from %q of %q", p.Title, p.Authors, p.FirstCountry, p.Countries)
	}
	var chapters []string
	for _, s := range p.Sections {
		chapters = append(chapters, s.Chapter)
	}
	want := []string{"introduction", "methodology", "experiment", "conclusion"}
	if chapters = slices.Compact(chapters); !slices.Equal(chapters[:min(len(want), len(chapters))], want) || !warnsOnlyOfItsTable(p) {
		t.Errorf("the sections are %v, with the warnings %q", p.Sections, p.Warnings)
	}
}

func expectReferences(t *testing.T, p *extract.Paper, count int) {
	t.Helper()
	if len(p.References) != count {
		t.Errorf("%d references, want %d", len(p.References), count)
	}
	for _, r := range p.References {
		if r.Title == "" || r.Year == 0 || len(r.Authors) == 0 || strings.ContainsAny(r.Authors[0], "—–_") {
			t.Errorf("a reference is %+v", r)
		}
	}
	for name, title := range origins {
		got := cited(p, name)
		if len(got) != 1 || !strings.HasPrefix(strings.ToLower(p.References[got[0]].Title), strings.ToLower(title)) {
			t.Errorf("%s cites the references %v, and not %q", name, got, title)
		}
	}
}

func expectMentions(t *testing.T, p *extract.Paper) {
	t.Helper()
	chapters := map[string][]string{}
	for _, m := range p.Mentions {
		chapters[m.Text] = append(chapters[m.Text], m.Chapter)
		if fromPDF := p.Reader == extract.ByPDF; fromPDF != (m.Page > 0) {
			t.Errorf("%s is on page %d", m.Text, m.Page)
		}
	}
	for name, want := range map[string]string{"Adam": "methodology", "COCO": "experiment", "DenseNet": "introduction"} {
		if !slices.Equal(chapters[name], []string{want}) {
			t.Errorf("%s stands in %q, and not once in the %s", name, chapters[name], want)
		}
	}
}

// cited returns the references that a paper cites for a name, in order.
func cited(p *extract.Paper, name string) (references []int) {
	for _, m := range p.Mentions {
		if m.Text == name {
			references = append(references, m.Cites...)
		}
	}
	slices.Sort(references)
	return slices.Compact(references)
}

func tableOn(page extract.Page) func(*testing.T, *extract.Paper) {
	return func(t *testing.T, p *extract.Paper) {
		if len(p.Tables) != 1 || p.Tables[0].Page != page || p.Tables[0].Number != "1" {
			t.Fatalf("the tables are %+v", p.Tables)
		}
		const top = 1 // in a box
		var got []string
		rows := p.Tables[0].Rows
		for _, row := range rows {
			for _, cell := range row {
				got = append(got, cell.Text)
			}
		}
		want := "Method|Accuracy|F1|VGG [12]|71.2|70.1|MobileNet|72.0|71.3|AlexNet|57.1|55.9|PlumeNet|79.9|78.4"
		if strings.Join(got, "|") != want || rows[1][0].Box[top] != rows[1][2].Box[top] || rows[1][0].Box[top] <= rows[0][0].Box[top] {
			t.Errorf("the rows are %+v", rows)
		}
	}
}

// The cases' one table names no dataset, so its scores may be doubtful.
func warnsOnlyOfItsTable(p *extract.Paper) bool {
	return len(p.Warnings) == 0 || len(p.Warnings) == 1 && strings.Contains(p.Warnings[0], "its main table")
}
