package evidence

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
)

// numbersIn returns the first number of each cell that has one.
func numbersIn(cells []grid.Cell) (numbers []float64) {
	for _, c := range cells {
		if len(c.Values) > 0 {
			numbers = append(numbers, c.Values[0].Number)
		}
	}
	return numbers
}

func median(numbers []float64) float64 {
	if len(numbers) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(numbers))[len(numbers)/2]
}

// tiny is less than any printed number but 0.
const tiny = 1e-9

// magnitudes are the bounds between sizes of number. They are close where shares and percentages end.
var magnitudes = []float64{-tiny, tiny, 0.01, 0.1, 0.3, 0.6, 1.0001, 3, 10, 30, 60, 100.01, 300, 1900, 2030, 1e5}

func magnitudeOf(number float64) string {
	at, _ := slices.BinarySearch(magnitudes, number)
	return strconv.Itoa(at)
}

// numbers describes the cells of a line, of a label or of a table.
func (f *features) numbers(cells []grid.Cell) {
	numbers := numbersIn(cells)
	if len(numbers) == 0 {
		f.when(true, "no numbers")
		return
	}
	f.is("median", magnitudeOf(median(numbers)))
	f.is("least", magnitudeOf(slices.Min(numbers)))
	f.is("greatest", magnitudeOf(slices.Max(numbers)))
	f.share("cells with numbers", len(numbers), len(cells))
	f.share("distinct numbers", len(slices.Compact(slices.Sorted(slices.Values(numbers)))), len(numbers))
	if len(numbers) > 2 {
		f.when(slices.IsSorted(numbers), "numbers rise")
		f.count("spread", int(math.Min(64, 8*(slices.Max(numbers)-slices.Min(numbers))/(math.Abs(median(numbers))+tiny))))
	}
	f.printing(cells)
}

// printing describes how numbers are set.
func (f *features) printing(cells []grid.Cell) {
	traits := []struct {
		name string
		has  func(grid.Cell) bool
	}{
		{"bold", func(c grid.Cell) bool { return c.Bold && c.Kind == grid.Number }},
		{"whole numbers", func(c grid.Cell) bool { return c.Kind == grid.Number && !strings.Contains(c.Text, ".") }},
		{"amounts", func(c grid.Cell) bool { return c.Kind == grid.Amount }},
		{"several values", func(c grid.Cell) bool { return len(c.Values) > 1 }},
		{"spreads", func(c grid.Cell) bool { return strings.Contains(c.Text, "±") }},
		{"percent signs", func(c grid.Cell) bool { return strings.Contains(c.Text, "%") }},
		{"brackets", func(c grid.Cell) bool { return strings.Contains(c.Text, "(") }},
		{"signs", func(c grid.Cell) bool { return strings.IndexAny(c.Text, "+-−↑↓") == 0 && c.Kind != grid.Blank }},
		{"arrows", func(c grid.Cell) bool { return strings.ContainsAny(c.Text, "↑↓") }},
		{"texts among numbers", func(c grid.Cell) bool { return c.Kind == grid.Text }},
	}
	for _, trait := range traits {
		n := 0
		for _, c := range cells {
			if trait.has(c) {
				n++
			}
		}
		f.share(trait.name, n, len(cells))
	}
	if first := slices.IndexFunc(cells, func(c grid.Cell) bool { return len(c.Values) > 0 }); first >= 0 {
		_, fraction, _ := strings.Cut(cells[first].Values[0].Printed, ".")
		f.count("decimals", len(fraction))
	}
}

// standing is how a line's numbers compare with the others across it.
type standing struct{ numbers, highest, lowest int }

// extremes are the least and the greatest of some numbers. They are NaN, and so equal to nothing, if there is no second number.
type extremes struct{ least, greatest float64 }

func extremesOf(numbers []float64) extremes {
	if len(numbers) < 2 {
		return extremes{math.NaN(), math.NaN()}
	}
	return extremes{slices.Min(numbers), slices.Max(numbers)}
}

func (s *standing) add(number float64, across extremes) {
	if s.numbers++; number == across.greatest {
		s.highest++
	}
	if number == across.least {
		s.lowest++
	}
}

// echoes describes where else the paper prints the numbers of a line.
func (f *features) echoes(p *Paper, table int, cells []grid.Cell) {
	twins, ours, quoted, inAbstract := 0, 0, 0, 0
	var words []string
	for _, c := range cells {
		if others := p.twinsOf(table, c); len(others) > 0 {
			twins++
			if slices.ContainsFunc(others, p.isOurs) {
				ours++
			}
		}
		if len(c.Values) == 0 || len(p.quoted[c.Values[0].Printed]) == 0 {
			continue
		}
		s := p.sentences[p.quoted[c.Values[0].Printed][0]]
		if quoted++; s.section < 0 {
			inAbstract++
		}
		if quoted == 1 {
			words = contentWords(s.text, maxSentenceWords)
		}
	}
	f.share("printed in another table", twins, len(cells))
	f.share("printed elsewhere as ours", ours, len(cells))
	f.share("quoted", 2*quoted, len(cells))
	f.when(inAbstract > 0, "quoted in abstract")
	f.bag("quotation", words)
}

// isOurs reports whether a cell's labels claim it, or name what the paper proposes.
func (p *Paper) isOurs(at cell) bool {
	t := p.Tables[at.table]
	hits := slices.Concat(p.namesIn(t.Rows[at.row]), p.findOnce(t.Columns[at.column].Head()))
	return slices.ContainsFunc(hits, func(h hit) bool { return h.besidesOurs > 0 || h.proposed > 0 })
}
