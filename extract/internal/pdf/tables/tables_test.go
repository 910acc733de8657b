package tables

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	ft "github.com/markergraph/markergraph/extract/internal/pdf/flow/flowtest"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// read returns the table of each line that begins with "Table", with bars between cells and slashes between rows.
// Each of several parts begins with its own caption in braces.
func read(p *ft.Paper) (tables []string) {
	f := p.Flow(0)
	var captions []layout.Box
	for _, l := range f.Lines {
		if strings.HasPrefix(l.Text, "Table") {
			l.Role, captions = flow.Caption, append(captions, l.Box)
		}
	}
	finder := NewFinder(f, f.Sheets[0], MeasureSpaces(f.Lines))
	regions := finder.Match(captions)
	rest := finder.Gather(captions, regions)
	for _, region := range append(regions, rest...) {
		var rows []string
		table := finder.Cut(region)
		for i, row := range table.Rows {
			if at := slices.IndexFunc(table.Parts, func(part Part) bool { return part.FirstRow == i }); at >= 0 {
				text, _ := p.Join(table.Parts[at].Caption)
				rows = append(rows, "{"+text+"}")
			}
			var cells []string
			for _, c := range row {
				text, _ := p.Join(c.Lines)
				cells = append(cells, layout.Plain(text))
			}
			rows = append(rows, strings.Join(cells, "|"))
		}
		tables = append(tables, strings.Join(rows, " / "))
	}
	return tables
}

func caption(p *ft.Paper) *ft.Paper { return p.Skip(6).Lines(ft.Plain, "Table 1: Scores.").Skip(6) }

func scores(p *ft.Paper, name string) *ft.Paper {
	return p.Rule(150).Row(ft.Plain, 100, "Model", "F1").Rule(150).Row(ft.Plain, 100, name, "1.5").Rule(150)
}

func TestCaptionsGetTheirTables(t *testing.T) {
	a, b := "Model|F1 / A|1.5", "Model|F1 / B|1.5"
	for _, c := range []struct {
		name  string
		paper *ft.Paper
		want  []string
	}{
		{name: "captions above", paper: scores(caption(scores(caption(ft.New()), "A")), "B").Skip(12).Paragraph(), want: []string{a, b}},
		{name: "captions below", paper: caption(scores(caption(scores(ft.New().Paragraph().Skip(12), "A")), "B")), want: []string{a, b}},
		{name: "side by side", paper: scores(caption(scores(caption(ft.New()), "A").At(220, 60)), "B"), want: []string{a, b}},
		{name: "a caption to the left", paper: scores(caption(ft.New()).At(150, 62), "A"), want: []string{a}},
		{name: "a picture of a table", paper: caption(ft.New()).Skip(100).Paragraph(), want: []string{""}},
		{name: "a heading after it", paper: scores(caption(ft.New()), "A").Skip(6).Heading(ft.Bold, "2 Method"), want: []string{a}},
		{
			name:  "prose before a rule of the same width",
			paper: scores(caption(ft.New()), "A").Lines(ft.Small, "A note.").Skip(12).Paragraph().Rule(150),
			want:  []string{a},
		},
		{
			name:  "no caption",
			paper: ft.New().Rule(150).Row(ft.Plain, 100, "Ant", "1").Row(ft.Plain, 100, "Bee", "2").Row(ft.Plain, 100, "Cat", "3").Rule(150),
			want:  []string{"Ant|1 / Bee|2 / Cat|3"},
		},
	} {
		if got := read(c.paper); !slices.Equal(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestCells(t *testing.T) {
	for _, c := range []struct {
		name string
		step float64
		rows [][]string
		want string
	}{
		{
			name: "spreads and citations", step: 80,
			rows: [][]string{{"Model", "F1"}, {"VGG [12]", "71.2 ± 0.3"}, {"Net [3]", "70.1 ± 0.2"}},
			want: "Model|F1 / VGG [12]|71.2 ± 0.3 / Net [3]|70.1 ± 0.2",
		},
		{
			name: "columns that a space parts", step: 23,
			rows: [][]string{{"Prec", "Rec.", "Acc."}, {"71.2", "70.1", "69.0"}, {"61.2", "60.1", "59.0"}},
			want: "Prec|Rec.|Acc. / 71.2|70.1|69.0 / 61.2|60.1|59.0",
		},
		{
			name: "a spanning header", step: 50,
			rows: [][]string{{"Net", "Smoke in spring"}, {"A", "1.5", "2.5"}, {"B", "3.5", "4.5"}},
			want: "Net|Smoke in spring / A|1.5|2.5 / B|3.5|4.5",
		},
		{
			name: "wrapped cells and a row of text", step: 80,
			rows: [][]string{{"Net", "Idea"}, {"Older work"}, {"A", "looks at each"}, {"", "plume twice"}, {"B", "1.5"}, {"", "(0.2)"}},
			want: "Net|Idea / Older work / A|looks at each plume twice / B|1.5 (0.2)",
		},
	} {
		p := caption(ft.New()).Rule(200)
		for _, row := range c.rows {
			p.Row(ft.Plain, c.step, row...)
		}
		if got := read(p.Rule(200)); got[0] != c.want {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got[0], c.want)
		}
	}
}

func TestTurnedHeadsJoinTheirRow(t *testing.T) {
	upward := ft.Plain
	upward.Turn = layout.Upward
	p := caption(ft.New()).Rule(150).Skip(14).Lines(ft.Plain, "Model").Rule(150).Row(ft.Plain, 100, "A", "1.5").Row(ft.Plain, 100, "B", "2.5")
	p.Rule(150).At(792-116, 148).Lines(upward, "smoke")
	if got, want := read(p), "Model|smoke / A|1.5 / B|2.5"; got[0] != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSlantedHeadsJoinTheirColumn(t *testing.T) {
	slanted := ft.Plain
	slanted.Turn, slanted.Angle = layout.Slanted, 45
	p := caption(ft.New()).Rule(150).Skip(14).Lines(ft.Plain, "Model").Rule(150).Row(ft.Plain, 100, "A", "1.5").Row(ft.Plain, 100, "B", "2.5")
	const x, y = 152, 116 // where the head begins on the page
	p.Rule(150).At((x-y)/math.Sqrt2, (x+y)/math.Sqrt2-p.Leading).Lines(slanted, "smoke")
	if got, want := read(p), "Model|smoke / A|1.5 / B|2.5"; got[0] != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyGridOfScoresIsReadWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		columns, step := 2+random.IntN(6), 23+40*random.Float64()
		p := caption(ft.New()).Rule(step * float64(columns))
		var want []string
		for range 2 + random.IntN(20) {
			var cells []string
			for range columns {
				cells = append(cells, fmt.Sprintf("%.1f", 10+80*random.Float64()))
			}
			p.Row(ft.Plain, step, cells...)
			want = append(want, strings.Join(cells, "|"))
		}
		if got := read(p.Rule(step * float64(columns))); !slices.Equal(got, []string{strings.Join(want, " / ")}) {
			t.Fatalf("at a step of %.0f: got %q, want %q", step, got, want)
		}
	}
}
