package flow_test

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow/flowtest"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

func TestRunningText(t *testing.T) {
	p := flowtest.New().Paragraph().Lines(flowtest.Plain, "A label")
	p.Row(flowtest.Plain, 130, "the name of a method", "and the name of its data")
	var got []bool
	for _, l := range p.Flow(0).Lines {
		got = append(got, l.Running)
	}
	if want := []bool{true, true, true, false, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDoubleSpacingIsMeasured(t *testing.T) {
	p := flowtest.New()
	p.Leading = 24
	f := p.Paragraph().Flow(0)
	if f.Leading != 2.4 || !f.Follows(f.Lines[0], f.Lines[1]) || f.Follows(f.Lines[0], f.Lines[2]) {
		t.Errorf("a leading of %v does not join the lines one by one", f.Leading)
	}
}

func TestAPageHiddenInAFigureIsLeftOut(t *testing.T) {
	hidden := flowtest.Plain
	hidden.InFigure = true
	p := flowtest.New().Paragraph().Lines(hidden, slices.Repeat([]string{flowtest.Full}, 5)...)
	if f := p.Flow(0); len(f.Lines) != 3 || len(f.Sheets[0].Lines) != 3 {
		t.Errorf("%d lines stay, and %d on the sheet; want 3", len(f.Lines), len(f.Sheets[0].Lines))
	}
}

func TestStrokesAreJoinedAndHeadRulesDropped(t *testing.T) {
	p := flowtest.New()
	for range 3 {
		p.NewPage().Rule(500).Paragraph()
	}
	p.At(50, 300).Rule(100).At(150, 300).Rule(100)
	sheets := p.Flow(0).Sheets
	if got, want := sheets[2].Across, []layout.Box{{Left: 50, Top: 304, Right: 250, Bottom: 305}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEndsSentence(t *testing.T) {
	for text, want := range map[string]bool{
		"it ends.": true, "does it?”": true, "as follows:": true, "a note." + layout.Raise + "2" + layout.Level: true,
		"by Phantom et al.": false, "it goes on,": false, "in (b)": false,
	} {
		if got := flowtest.New().Lines(flowtest.Plain, text).Flow(0).Lines[0].EndsSentence(); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
