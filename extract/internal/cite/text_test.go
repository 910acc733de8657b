package cite

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// line sets words. A "|" glues two together, and a word that starts with "$", "^" or "_" is in a math font, raised or lowered.
func line(text string, page int) layout.Line {
	var words []layout.Word
	for spaced := range strings.FieldsSeq(text) {
		for i, piece := range strings.Split(spaced, "|") {
			w := layout.Word{Text: strings.TrimLeft(piece, "$^_"), Glued: i > 0, Baseline: 100, Style: layout.Style{Size: 10}}
			switch piece[0] {
			case '$':
				w.Math = true
			case '^':
				w.Size, w.Baseline = 7, 96
			case '_':
				w.Size, w.Baseline = 7, 102
			}
			words = append(words, w)
		}
	}
	return layout.NewLine(words, page)
}

func textOf(x *Index, lines ...layout.Line) doc.Text { return x.Text(&layout.Document{}, lines) }

func TestSuperscripts(t *testing.T) {
	raised := numbered(1, 5)
	raised.LearnStyle([]layout.Line{line("Zorbs|^1,2 swim|^4", 1)})
	bracketed := numbered(1, 5)
	bracketed.LearnStyle([]layout.Line{line("Zorbs [1, 2] swim|^1 [3]", 1)})
	round := numbered(1, 5)
	round.LearnStyle([]layout.Line{line("Zorbs (1, 2) swim (3)", 1)})
	for _, c := range []struct {
		index    *Index
		in, want string
	}{
		{raised, "Zorb|^1,2 and Blip.|^3 Then", "Zorb {[1,2]→1}{→2} and Blip {[3]→3}. Then"},
		{raised, "Doe et al.|^4 swam", "Doe et al. {[4]→4} swam"},
		{raised, "R|^2 of 10|^3 mm|^2 in U|^2|-Net", "R2 of 10^3 mm2 in U2-Net"},
		{bracketed, "Zorb|^2|, and Blip|^† swim", "Zorb, and Blip swim"},
		{bracketed, "Zorb|^[2] came 1|^st", "Zorb {[2]→2} came 1st"},
		{round, "Zorb (2) in Eq. (3)", "Zorb {[2]→2} in Eq. (3)"},
		{bracketed, "within [1|$, 2]", "within [1, 2]"},
		{NewIndex([]Entry{{Label: "DRP+17"}}), "Zorb [DRP|^+|17]", "Zorb {[DRP+17]→0}"},
	} {
		if got := textOf(c.index, line(c.in, 1)); show(got.Text, got.Cites) != c.want {
			t.Errorf("%s: got %s, want %s", c.in, show(got.Text, got.Cites), c.want)
		}
	}
}

func TestFormulas(t *testing.T) {
	for in, want := range map[string][]string{
		"where $x|_i = 2 $y holds for W|_k":            {"xi = 2 y", "Wk"},
		"a $β|-VAE and the loss $L|_MSE":               {"β", "LMSE"},
		"$F|_1 and $R|^2 and pass@|$k and $AUC rose":   nil,
		"$• Zorb|_base swims|^2":                       nil,
		"both $x [3] $y and the ﬁnal $z":               {"x", "y", "z"},
		"with $α = 2, $F|_1 = 3 and $mAP|_50 is lower": {"α"},
	} {
		text := textOf(NewIndex(nil), line(in, 1))
		var got []string
		for _, f := range text.Formulas {
			got = append(got, text.Text[f.Start:f.End])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", in, got, want)
		}
	}
}

func TestPagesStartWhereTheirFirstLineDoes(t *testing.T) {
	got := textOf(NewIndex(nil), line("The ﬁsh", 3), line("swim", 3), line("un-", 4), line("der water", 5))
	want := []doc.PageStart{{Offset: 0, Page: 3}, {Offset: 14, Page: 4}, {Offset: 16, Page: 5}}
	if got.Text != "The fish swim under water" || !slices.Equal(got.Pages, want) {
		t.Errorf("got %q on %v, want %v", got.Text, got.Pages, want)
	}
}
