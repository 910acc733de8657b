package body

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	ft "github.com/markergraph/markergraph/extract/internal/pdf/flow/flowtest"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

func read(p *ft.Paper) *doc.Document {
	d := &doc.Document{}
	text := func(lines []layout.Line) doc.Text {
		joined, _ := p.Join(lines)
		return doc.OnPage(doc.Clean(joined), lines[0].Page)
	}
	Read(&p.Document, Parts{Main: p.Document.Lines(), Text: text}, d)
	return d
}

// paragraphs returns a paper's paragraphs, with ~ for each full line.
func paragraphs(d *doc.Document) (all []string) {
	short := strings.NewReplacer(ft.Full, "~", "Here "+ft.Full[len("Here "):], "Here~")
	for _, s := range d.Sections {
		for _, p := range s.Paragraphs {
			all = append(all, short.Replace(p.Text))
		}
	}
	return all
}

const whole = "Here~ ~ and it ends."

func begun() *ft.Paper { return ft.New().Lines(ft.Plain, ft.Full, ft.Full) }

func TestParagraphs(t *testing.T) {
	doubleSpaced := ft.New()
	doubleSpaced.Leading = 24
	for _, c := range []struct {
		name  string
		paper *ft.Paper
		want  []string
	}{
		{name: "two", paper: ft.New().Paragraph().Paragraph(), want: []string{whole, whole}},
		{name: "double-spaced", paper: doubleSpaced.Paragraph().Paragraph(), want: []string{whole, whole}},
		{name: "over a column", paper: begun().At(320, 60).Lines(ft.Plain, "and ends."), want: []string{"~ ~ and ends."}},
		{
			name:  "over a page and a figure",
			paper: begun().NewPage().Skip(200).Lines(ft.Plain, "Figure 1: Smoke.").Skip(20).Lines(ft.Plain, ft.Full),
			want:  []string{"~ ~ ~"},
		},
		{
			name:  "over a formula",
			paper: begun().At(120, 100).Row(ft.Math, 150, "y = Sd", "(1)").At(50, 125).Lines(ft.Plain, "where y is it."),
			want:  []string{"~ ~ where y is it."},
		},
		{name: "a sentence that ends in a label", paper: begun().Lines(ft.Plain, "Table 2. It ends."), want: []string{"~ ~ Table 2. It ends."}},
		{name: "items", paper: begun().Lines(ft.Plain, "• smoke", "• fog"), want: []string{"~ ~", "• smoke", "• fog"}},
		{name: "small print", paper: ft.New().Lines(ft.Small, ft.Full, ft.Full), want: []string{"~ ~"}},
		{
			name:  "a takeaway",
			paper: ft.New().Framed(ft.Italic, "Takeaway: prompts matter", "to plumes."),
			want:  []string{"Takeaway: prompts matter to plumes."},
		},
	} {
		if got := paragraphs(read(c.paper)); !slices.Equal(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestAsides(t *testing.T) {
	placed := ft.Small
	placed.InFigure = true
	after := func() *ft.Paper { return ft.New().Paragraph().Skip(20) }
	for _, c := range []struct {
		paper *ft.Paper
		kind  doc.AsideKind
		want  string
	}{
		{paper: after().At(120, 110).Lines(ft.Math, "y = Sd"), kind: doc.Formula, want: "y = Sd"},
		{
			paper: after().Rule(240).Lines(ft.Bold, "Algorithm 1 Drift").Rule(240).Lines(ft.Plain, ft.Full, "stop").Rule(240),
			kind:  doc.Algorithm, want: "Algorithm 1 Drift " + ft.Full + " stop",
		},
		{paper: after().Lines(ft.Mono, "x = plume()", "return x"), kind: doc.Algorithm, want: "x = plume() return x"},
		{paper: after().Lines(ft.Mono, "Name the smoke.", "Be brief."), kind: doc.Example, want: "Name the smoke. Be brief."},
		{paper: after().Framed(ft.Plain, "User: name it", ft.Full), kind: doc.Example, want: "User: name it " + ft.Full},
		{
			paper: after().Lines(ft.Plain, "Table 1: Our wording.").Rule(250).Lines(ft.Plain, ft.Full, ft.Full).Rule(250),
			kind:  doc.Example, want: ft.Full + " " + ft.Full,
		},
		{
			paper: after().Rule(250).Lines(ft.Plain, ft.Full, ft.Full).Rule(250).Skip(6).Lines(ft.Plain, "Figure 1: An answer."),
			kind:  doc.Example, want: ft.Full + " " + ft.Full,
		},
		{paper: after().Lines(placed, "Encoder"), kind: doc.FigureText, want: "Encoder"},
		{paper: after().NewPage().At(50, 700).Rule(60).Lines(ft.Small, "Fog is no smoke."), kind: doc.Footnote, want: "Fog is no smoke."},
	} {
		d := read(c.paper.At(320, 60).Paragraph())
		if len(d.Asides) != 1 || d.Asides[0].Kind != c.kind || d.Asides[0].Content.Text != c.want {
			t.Errorf("got %+v, want %q of kind %d", d.Asides, c.want, c.kind)
		}
		if got := paragraphs(d); !slices.Equal(got, []string{whole, whole}) {
			t.Errorf("beside %q the prose is %q", c.want, got)
		}
	}
}

func TestATableKeepsItsPlaceAndType(t *testing.T) {
	for _, turn := range []layout.Turn{layout.Upright, layout.Upward} {
		plain, bold := ft.Plain, ft.Bold
		plain.Turn, bold.Turn = turn, turn
		p := ft.New().Heading(ft.Large, "1 Introduction").Heading(ft.Large, "2 Results").Lines(ft.Plain, "See Table IV for more.")
		p.Heading(ft.Large, "3 Conclusion").NewPage().Lines(plain, "TABLE IV", "Scores on smoke").Rule(150)
		p.Row(plain, 100, "Model", "F1").Row(bold, 100, "Ours", "9.5").Rule(150)
		for i, rule := range p.Last().Rules {
			p.Last().Rules[i] = p.Last().Unturned(rule, turn)
		}
		d := read(p)
		if len(d.Figures) != 1 || len(d.Figures[0].Rows) != 2 {
			t.Fatalf("turn %d: got %+v", turn, d.Figures)
		}
		f := d.Figures[0]
		got := fmt.Sprintln(f.Number, f.Caption.Text, f.Page, f.Section, len(f.Rules), f.Rows[0][1].Bold, f.Rows[1][1].Bold, f.Rows[1][1].Box)
		if want := "IV TABLE IV Scores on smoke 2 1 2 false true {150 104.5 165 114.5}\n"; got != want {
			t.Errorf("turn %d: got %q, want %q", turn, got, want)
		}
	}
}

func TestCutLabel(t *testing.T) {
	for text, want := range map[string]string{
		"Table 3: Scores": "table 3", "TABLE IV": "table IV", "Tab. A.2. Scores": "table A.2", "T A B L E 1 Scores": "table 1",
		"Fig. 2 | Smoke": "figure 2", "FIGURE S1. Smoke": "figure S1", "Extended Data Fig. 3 Smoke": "figure 3",
		"Table 2 (Seen plumes) Scores": "table 2", "Table 2 (continued)": "table 2",
		"Table 3 shows": "", "Figure 2(b) has": "", "Table 1, which": "", "Tables are": "", "Table Lookup": "", "": "",
	} {
		got := ""
		if l, is := cutLabel(text); is && l.table {
			got = "table " + l.number
		} else if is {
			got = "figure " + l.number
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWhatABoxSaysOfItself(t *testing.T) {
	for text, want := range map[string][2]bool{ // a statement, an example
		"Key Finding 2": {true, false}, "Theorem 1.": {true, false}, "Answer to RQ1:": {true, true},
		"Prompt for grading": {false, true}, "You are a pilot.": {false, true}, "Q: why?": {false, true}, "Read {the text}": {false, true},
		"Smoke rises.": {false, false}, "A plume is seen from afar: so": {false, false},
	} {
		if got := [2]bool{statementTitle.MatchString(text), exampleCue.MatchString(text)}; got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

// Whatever the lines and rules, each word stands once in what is read.
func TestNoWordIsLostOrRepeated(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	styles := []layout.Style{ft.Plain, ft.Plain, ft.Small, ft.Bold, ft.Large, ft.Mono, ft.Math}
	starts := []string{"Table 1:", "Figure 2.", "Algorithm 1", "1", "2.1", "•", "User:", "0.5", "", ft.Full}
	const lines = 40
	for range 300 {
		p := ft.New()
		for range lines {
			p.At(50+100*float64(random.IntN(2)), p.Y+float64(random.IntN(20)-8))
			cells := []string{starts[random.IntN(len(starts))] + " Token", "1.5", "2.5"}
			if p.Row(styles[random.IntN(len(styles))], 300, cells[:1+random.IntN(len(cells))]...); random.IntN(4) == 0 {
				p.Rule(240)
			}
		}
		if got := strings.Count(fmt.Sprint(read(p)), "Token"); got != lines {
			t.Fatalf("%d of %d lines were read", got, lines)
		}
	}
}

func TestATurnedTableUnderAnUprightCaption(t *testing.T) {
	upward := ft.Plain
	upward.Turn = layout.Upward
	p := ft.New().Lines(ft.Plain, "Table 1: Scores.").At(400, 100).Rule(150).Row(upward, 100, "Ant", "1.5").Row(upward, 100, "Bee", "2.5")
	for i, rule := range p.Rule(150).Last().Rules {
		p.Last().Rules[i] = p.Last().Unturned(rule, layout.Upward)
	}
	if d := read(p); len(d.Figures) != 1 || d.Figures[0].Number != "1" || len(d.Figures[0].Rows) != 2 {
		t.Errorf("got %+v", d.Figures)
	}
}
