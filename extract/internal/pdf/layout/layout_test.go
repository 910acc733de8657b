package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// draw sets text in a font whose letters are half an em wide.
func draw(text string, x, y float64, o Object) (glyphs []Glyph) {
	spaced := false
	for _, letter := range text {
		if letter != ' ' {
			glyphs = append(glyphs, Glyph{Letter: letter, X: x, Y: y, Right: x + o.Size/2, Object: &o, Spaced: spaced})
		}
		x, spaced = x+o.Size/2, letter == ' '
	}
	return glyphs
}

var roman = Object{Font: "Times", Size: 10}

func page(runs ...[]Glyph) Drawn {
	return Drawn{Width: 600, Height: 800, Glyphs: slices.Concat(runs...)}
}

func texts(lines []Line) (all []string) {
	for _, l := range lines {
		all = append(all, strings.NewReplacer(Raise, "^{", Level, "}", Gap, " | ").Replace(l.Text))
	}
	return all
}

func expectLines(t *testing.T, lines []Line, want ...string) {
	t.Helper()
	if got := texts(lines); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

// prose returns a line of text that differs from that of any other number.
func prose(n int) string {
	return fmt.Sprintf("words that fill the line %c%c of a page", 'a'+n/26, 'a'+n%26)
}

func TestGlyphsBecomeWords(t *testing.T) {
	small, large := Object{Font: "Times", Size: 7}, Object{Font: "Times", Size: 28}
	overhang := draw("of smoke", 100, 300, Object{Font: "Times-Italic", Size: 10})
	overhang[1].Right += 5
	ligature := draw("ff", 105, 300, roman)
	ligature[1].X, ligature[1].Right = ligature[0].X, ligature[0].Right
	for want, runs := range map[string][][]Glyph{
		"Net^{1,2} works":  {draw("Net", 100, 300, roman), draw("1,2", 115, 296, small), draw("works", 129, 300, roman)},
		"F1 score":         {draw("F", 100, 300, roman), draw("1", 105, 302, small), draw("score", 112, 300, roman)},
		"Net | 7.5":        {draw("Net", 100, 300, roman), draw("7.5", 127, 300, roman)},
		"Schön":            {draw("Sch¨", 100, 300, roman), draw("on", 115, 300, roman)},
		"Garçon":           {draw("Garcon", 100, 300, roman), draw("¸", 115, 300, roman)},
		"Martín":           {draw("Mart´", 100, 300, roman), draw("ın", 120, 300, roman)},
		"x ^ y":            {draw("x ^ y", 100, 300, roman)},
		"Efficient flow":   {draw("E\x1ecient \x0dow", 100, 300, roman)},
		"off":              {draw("o", 100, 300, roman), ligature},
		"of smoke":         {overhang},
		"Year":             {draw("Ye", 100, 300, roman), draw("Year", 100.3, 300, roman)},
		"all":              {draw("all", 100, 300, roman)},
		"THIS paper shows": {draw("T", 100, 312, large), draw("HIS paper shows", 115, 300, roman)},
	} {
		expectLines(t, Read([]Drawn{page(runs...)}, nil).Lines(), want)
	}
}

func TestStretchedSpacesAreNoGaps(t *testing.T) {
	for _, want := range []string{"Earlier models such as ZorbNet and", "ZorbNet | 71.2 | 70.1 | 69.3 | 55.0"} {
		var glyphs []Glyph
		x := 100.0
		for word := range strings.FieldsSeq(strings.ReplaceAll(want, "|", "")) {
			glyphs, x = append(glyphs, draw(word, x, 300, roman)...), x+5*float64(len(word))+11
		}
		expectLines(t, Read([]Drawn{page(glyphs)}, nil).Lines(), want)
	}
}

func TestUnnamedLigaturesAreToldByTheirWords(t *testing.T) {
	glyphs := draw("\u008ce \u0080rst \u0080eld. \u008cis \u0080sh \ue000 swims", 100, 300, roman)
	expectLines(t, Read([]Drawn{page(glyphs)}, nil).Lines(), "The first field. This fish swims")
}

func TestASecondTextLayerIsReadOnce(t *testing.T) {
	layer := slices.Concat(draw(prose(0), 100, 300, roman), draw(prose(1), 100, 312, roman))
	expectLines(t, Read([]Drawn{page(layer, layer)}, nil).Lines(), prose(0), prose(1))
}

func TestFontsByTheirNames(t *testing.T) {
	for name, want := range map[string]Style{
		"ABCDEF+NimbusRomNo9L-Medi": {Bold: true}, "NimbusRomNo9L-ReguItal": {Italic: true}, "CMBX12": {Bold: true}, "CMTI10": {Italic: true},
		"LinLibertineTB": {Bold: true}, "LinLibertineTI": {Italic: true}, "AdvOT123.B": {Bold: true}, "MinionPro-It": {Italic: true},
		"CMMI10": {Math: true}, "CMTT10": {Mono: true}, "Times-Roman": {}, "CMR10": {}, "LinLibertineT": {}, "ArialMT": {},
	} {
		got := (&styler{byFont: map[fontID]Style{}}).style(&Object{Font: name})
		if got.Font = ""; got != want {
			t.Errorf("%s is %+v, want %+v", name, got, want)
		}
	}
}

// paper draws pages of ten lines each, with more on every page, and returns the lines that should stay.
func paper(pages int, more func(page int) []Glyph) (drawn []Drawn, want []string) {
	for p := range pages {
		glyphs := more(p)
		for row := range 10 {
			glyphs, want = append(glyphs, draw(prose(len(want)), 100, float64(200+12*row), roman)...), append(want, prose(len(want)))
		}
		drawn = append(drawn, page(glyphs))
	}
	return drawn, want
}

func TestFurnitureGoes(t *testing.T) {
	numbers := func(x float64, step int) func(int) []Glyph {
		return func(p int) (glyphs []Glyph) {
			for row := range 10 {
				glyphs = append(glyphs, draw(fmt.Sprintf("%03d", step*(10*p+row)), x, float64(200+12*row), roman)...)
			}
			return glyphs
		}
	}
	for name, more := range map[string]func(int) []Glyph{
		"page numbers":            func(p int) []Glyph { return draw(fmt.Sprint(p+17), 300, 600, roman) },
		"running heads":           func(p int) []Glyph { return draw(fmt.Sprint("Invented Letters 3 (2020) ", p), 100, 50, roman) },
		"heads that alternate":    func(p int) []Glyph { return draw([]string{"Ada Phantom", "A short title"}[p%2], 100, 50, roman) },
		"line numbers left":       numbers(70, 1),
		"line numbers that touch": numbers(84, 1),
		"line numbers right":      numbers(400, 5),
		"a level watermark":       func(int) []Glyph { return draw("DRAFT", 120, 250, Object{Size: 90}) },
		"a pale watermark":        func(p int) []Glyph { return draw("COPY", 120, float64(250+40*p), Object{Size: 30, Pale: true}) },
		"a slanted watermark":     func(p int) []Glyph { return draw("PROOF", float64(40*p), 250, Object{Size: 30, Turn: Slanted}) },
		"a stamp up the side":     func(p int) []Glyph { return draw(prose(99+p), 300, 30, Object{Size: 12, Turn: Upward}) },
		"a stamp across a page":   func(int) []Glyph { return draw("For review only", 300, 400, roman) },
	} {
		t.Run(name, func(t *testing.T) {
			drawn, want := paper(4, more)
			expectLines(t, Read(drawn, nil).Lines(), want...)
		})
	}
}

func TestATablesLabelAtTheTopOfSeveralPagesStays(t *testing.T) {
	drawn, want := paper(7, func(p int) []Glyph {
		if p%2 == 0 {
			return draw(prose(200+p), 100, 80, roman)
		}
		return draw(fmt.Sprint("TABLE ", p), 100, 80, roman)
	})
	if got := texts(Read(drawn, nil).Lines()); len(got) != len(want)+7 {
		t.Errorf("got %q", got)
	}
}

func TestBareLabelsOfEntriesStay(t *testing.T) {
	drawn, _ := paper(1, func(int) (glyphs []Glyph) {
		for entry := range 4 {
			glyphs = append(glyphs, draw(fmt.Sprint(entry+1), 85, float64(212+24*entry), roman)...)
		}
		return glyphs
	})
	if got := texts(Read(drawn, nil).Lines()); len(got) != 14 {
		t.Errorf("got %q", got)
	}
}

func TestNumbersOfAListOrTableStay(t *testing.T) {
	drawn, want := paper(2, func(int) (glyphs []Glyph) {
		for row := range 6 {
			glyphs = append(glyphs, draw(fmt.Sprint(row+1), 100, float64(400+12*row), roman)...)
		}
		return glyphs
	})
	if got := texts(Read(drawn, nil).Lines()); len(got) != len(want)+12 {
		t.Errorf("got %q", got)
	}
}

func TestColumnsAreReadInOrderHoweverTheyAreDrawn(t *testing.T) {
	const rows = 12
	line := func(n int) []Glyph { return draw(prose(n), float64(60+250*(n/rows)), float64(200+12*(n%rows)), roman) }
	for name, next := range map[string]func(int) int{
		"in order":    func(i int) int { return i },
		"across":      func(i int) int { return i/2 + rows*(i%2) },
		"right first": func(i int) int { return (i + rows) % (2 * rows) },
	} {
		var glyphs []Glyph
		want := []string{"A title that is drawn last, and reaches over both columns"}
		for i := range 2 * rows {
			glyphs, want = append(glyphs, line(next(i))...), append(want, prose(i))
		}
		t.Run(name, func(t *testing.T) {
			expectLines(t, Read([]Drawn{page(glyphs, draw(want[0], 100, 150, roman))}, nil).Lines(), want...)
		})
	}
}

func TestOnlyAPlacedGraphicIsAFigure(t *testing.T) {
	for _, wrapped := range []int{0, 1} {
		own, inner := Object{Size: 10, Depth: wrapped}, Object{Size: 10, Depth: wrapped + 1}
		lines := Read([]Drawn{page(draw("label", 100, 200, inner), draw(prose(0), 100, 300, own))}, nil).Lines()
		if expectLines(t, lines, prose(0), "label"); lines[0].InFigure || !lines[1].InFigure {
			t.Errorf("in a page at depth %d: %+v", wrapped, lines)
		}
	}
}

func TestJoinKeepsOnlyTheHyphensOfCompounds(t *testing.T) {
	d := &Document{Compounds: map[string]bool{"self-attention": true}, Words: map[string]bool{}}
	for word := range strings.FieldsSeq("graph based frame work under stand understand resnet") {
		d.Words[word] = true
	}
	for broken, want := range map[string]string{
		"a de-\ntail": "a detail", "self-\nattention": "self-attention", "BERT-\nbased": "BERT-based", "non-\nGaussian": "non-Gaussian",
		"Res-\nNet": "ResNet", "CIFAR-\n10": "CIFAR-10", "this -\nthat": "this - that", "one\ntwo": "one two",
		"graph-\nbased": "graph-based", "frame-\nwork": "framework", "under-\nstand": "understand",
		"weakly-\nlabeled": "weakly-labeled", "poly-\nnomial": "polynomial", "Few-\nShot": "Few-Shot", "LEARN-\nING": "LEARNING",
		"RM-\nSProp": "RMSProp",
	} {
		first, second, _ := strings.Cut(broken, "\n")
		if got, starts := d.Join([]Line{{Text: first}, {Text: second}}); got != want || got[starts[1]:] != second {
			t.Errorf("%q gives %q, %v", broken, got, starts)
		}
	}
}

func TestUnturnedUndoesTurned(t *testing.T) {
	p, b := Page{Width: 600, Height: 800}, Box{Left: 10, Top: 20, Right: 30, Bottom: 70}
	for turn := Upright; turn <= Downward; turn++ {
		if got := p.Unturned(p.Turned(b, turn), turn); got != b {
			t.Errorf("turn %d gives %v", turn, got)
		}
	}
}

func TestAnyGlyphsGiveLinesWithWords(t *testing.T) {
	objects := []*Object{{Size: 10}, {Size: 0}, {Size: 40, Turn: Slanted}, {Size: 7, Font: "CMMI7", Depth: 1}, {Size: 10, Turn: Upward}}
	glyph := rapid.Custom(func(t *rapid.T) Glyph {
		x, y := float64(rapid.IntRange(0, 30).Draw(t, "x")), float64(rapid.IntRange(0, 30).Draw(t, "y"))
		letter := rapid.SampledFrom([]rune("aA1-¨\x0c\x01")).Draw(t, "letter")
		return Glyph{Letter: letter, X: x, Y: y, Right: x + 5, Object: rapid.SampledFrom(objects).Draw(t, "object")}
	})
	rapid.Check(t, func(t *rapid.T) {
		for _, l := range Read([]Drawn{page(rapid.SliceOf(glyph).Draw(t, "glyphs")), page()}, nil).Lines() {
			if len(l.Words) == 0 || l.Text == "" || strings.Count(l.Text, Raise) != strings.Count(l.Text, Level) {
				t.Fatalf("got %+v", l)
			}
		}
	})
}
