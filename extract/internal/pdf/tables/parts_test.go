package tables

import (
	"slices"
	"testing"

	ft "github.com/markergraph/markergraph/extract/internal/pdf/flow/flowtest"
)

func TestTablesUnderOneCaption(t *testing.T) {
	line := func(p *ft.Paper, text string) *ft.Paper { return p.Lines(ft.Plain, text) }
	centred := func(p *ft.Paper, text string) *ft.Paper { return line(p.At(p.Left+65, p.Y), text).At(p.Left-65, p.Y) }
	a, b := "Model|F1 / A|1.5", "Model|F1 / B|1.5"
	for _, c := range []struct {
		name  string
		paper *ft.Paper
		want  string
	}{
		{
			name:  "one above the other, each under its own",
			paper: scores(line(scores(line(caption(ft.New()), "(a) Reef"), "A").Skip(6), "(b) Cove"), "B"),
			want:  "{(a) Reef} / " + a + " / {(b) Cove} / " + b,
		},
		{
			name:  "one above the other, each above its own",
			paper: line(scores(line(scores(caption(ft.New()), "A"), "(a) Reef").Skip(6), "B"), "(b) Cove"),
			want:  "{(a) Reef} / " + a + " / {(b) Cove} / " + b,
		},
		{
			name:  "names without a letter",
			paper: centred(scores(centred(scores(caption(ft.New()), "A"), "Reef").Skip(6), "B"), "Cove"),
			want:  "{Reef} / " + a + " / {Cove} / " + b,
		},
		{
			name:  "on either side of a short caption",
			paper: scores(scores(caption(ft.New().At(210, 60)).At(50, 84), "A").At(300, 84), "B"),
			want:  "{} / " + a + " / {} / " + b,
		},
		{
			name: "letters that head groups of rows",
			paper: line(line(caption(ft.New()).Rule(150).Row(ft.Plain, 100, "Model", "F1").Rule(150), "(a) Small").
				Row(ft.Plain, 100, "A", "1.5").Rule(150), "(b) Large").Row(ft.Plain, 100, "B", "1.5").Rule(150),
			want: "Model|F1 / (a) Small / A|1.5 / (b) Large / B|1.5",
		},
	} {
		if got := read(c.paper); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestTwoTablesBetweenTwoCaptions(t *testing.T) {
	got := read(caption(scores(scores(caption(ft.New()), "A").Skip(6), "B")))
	if want := []string{"Model|F1 / A|1.5", "Model|F1 / B|1.5"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTightHeadsAboveTheFirstRule(t *testing.T) {
	p := ft.New().Row(ft.Plain, 23, "Prec", "Rec.").Rule(50).Row(ft.Plain, 23, "71.2", "70.1").Row(ft.Plain, 23, "61.2", "60.1")
	if got, want := read(caption(p)), "Prec|Rec. / 71.2|70.1 / 61.2|60.1"; got[0] != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
