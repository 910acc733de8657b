package extract

import (
	"bytes"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

// inkIn returns the share of a picture's pixels in a rectangle that are dark.
func inkIn(t *testing.T, p *Picture, r Rect) float64 {
	t.Helper()
	drawn, err := png.Decode(bytes.NewReader(p.PNG))
	if err != nil {
		t.Fatal(err)
	}
	scale, dark, all := float64(drawn.Bounds().Dx())/p.Width, 0.0, 0.0
	for y := int(scale * r.Y); y < int(scale*(r.Y+r.Height)); y++ {
		for x := int(scale * r.X); x < int(scale*(r.X+r.Width)); x++ {
			if red, _, _, _ := drawn.At(x, y).RGBA(); red < 0x8000 {
				dark++
			}
			all++
		}
	}
	return dark / all
}

func expectInk(t *testing.T, file string, picture *Picture) {
	const leastInk = 0.05
	for _, mark := range slices.Concat(picture.Marks, picture.Heads) {
		if ink := inkIn(t, picture, mark); ink < leastInk {
			t.Errorf("%s: the mark %v holds %.3f of ink", file, mark, ink)
		}
	}
}

func TestMarksLieOnPrint(t *testing.T) {
	e, err := New(Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	r := NewRenderer("")
	defer r.Close()
	for _, file := range []string{"tables/control.pdf", "rotated-table.pdf"} {
		data, _ := os.ReadFile("../testdata/cases/" + file)
		p, err := e.Read(t.Context(), file, data)
		if err != nil || len(p.Results) == 0 {
			t.Fatalf("%s gives no scores: %v", file, err)
		}
		score, mention := p.Results[len(p.Results)-1], p.Mentions[0]
		table, err := r.Score(t.Context(), data, score, p.Tables)
		if err != nil || len(table.Marks) != 1 || len(table.Heads) < 2 {
			t.Fatalf("%s: no cell with its heads: %v", file, err)
		}
		sentence, err := r.Sentence(t.Context(), data, int(mention.Page), p.Sentences[mention.Sentence])
		if err != nil || len(sentence.Marks) == 0 {
			t.Fatalf("%s: the sentence is not found: %v", file, err)
		}
		expectInk(t, file, table)
		expectInk(t, file, sentence)
		score.Printed = "123456"
		if other, err := r.Score(t.Context(), data, score, p.Tables); err != nil || len(other.Marks)+len(other.Heads) > 0 {
			t.Errorf("%s: a cell that prints another number is marked: %v", file, err)
		}
		if _, err := r.Sentence(t.Context(), data, 99, "anything"); err == nil {
			t.Errorf("%s: a page beyond the last is drawn", file)
		}
	}
}

func TestHeadsAreThoseOfTheCell(t *testing.T) {
	cell := func(text string, left, top int) Cell {
		return Cell{Text: text, Box: []int{left, top, left + 30, top + 10}}
	}
	rows := [][]Cell{
		{cell("Reef", 130, 0), cell("Lagoon", 250, 0)},
		{cell("EM", 100, 12), cell("F1", 160, 12), cell("EM", 220, 12), cell("F1", 280, 12)},
		{cell("Alpha [1]", 0, 24), cell("96", 50, 24), cell("61.0", 100, 24), cell("70.2", 160, 24), cell("55.1", 220, 24)},
		{cell("Ours", 0, 36), cell("96", 50, 36), cell("64.3", 100, 36), cell("72.5", 160, 36), cell("57.9", 220, 36)},
	}
	score := Result{Method: "ZorbNet", Dataset: "Lagoon", Metric: "EM", Conditions: []string{"horizon 96"}, Box: rows[3][4].Box}
	want := []layout.Box{boxOf(rows[3][0].Box), boxOf(rows[1][2].Box), boxOf(rows[0][1].Box), boxOf(rows[3][1].Box)}
	if got := findCell(score, []Table{{Rows: rows}}).heads(score); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
