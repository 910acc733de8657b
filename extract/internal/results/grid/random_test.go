package grid

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

// typesetter lays out a table as TeX does: each column is as wide as its widest cell.
type typesetter struct {
	doc.Figure
	columns []extent
	padding float64
}

const letter, pitch = 5.0, 12.0 // points

func newTypesetter(widths []int, padding float64) *typesetter {
	s, x := &typesetter{padding: padding}, 0.0
	for _, letters := range widths {
		s.columns = append(s.columns, extent{x, x + letter*float64(letters)})
		x += letter*float64(letters) + 2*padding
	}
	return s
}

// set puts a text over some columns of a row, at a height in rows. It is centred, unless in the first column.
func (s *typesetter) set(row int, y float64, columns reach, text string) {
	place, width := s.columns[columns.from].union(s.columns[columns.to-1]), letter*float64(len(text))
	if columns.from > 0 {
		place.left = place.centre() - width/2
	}
	for len(s.Rows) <= row {
		s.Rows = append(s.Rows, nil)
	}
	box := doc.Box{Left: place.left, Right: place.left + width, Top: y * pitch, Bottom: y*pitch + 9}
	s.Rows[row] = append(s.Rows[row], doc.Cell{Content: doc.Text{Text: text}, Box: box})
}

func (s *typesetter) ruleAbove(row int, columns reach) {
	place, y := s.columns[columns.from].union(s.columns[columns.to-1]), float64(row)*pitch-1
	s.Rules = append(s.Rules, doc.Box{Left: place.left - s.padding/2, Right: place.right + s.padding/2, Top: y, Bottom: y})
}

// randomTable has datasets over metrics, and methods in runs that each have a backbone. It also returns its numbers.
func randomTable(random *rand.Rand) (doc.Figure, []string) {
	datasets := []string{"Reef", "Lagoon", "Cove-100", "Bank"}[:1+random.IntN(4)]
	metrics := []string{"EM", "Accuracy", "F1", "NDCG@10"}[:2+random.IntN(3)]
	widths := []int{len("Backbone"), len("Method-10")}
	for range datasets {
		for _, m := range metrics {
			widths = append(widths, max(len(m), len("11.1")))
		}
	}
	s, ruled := newTypesetter(widths, 3+6*random.Float64()), random.IntN(2) == 0
	s.set(1, 1, reach{0, 1}, "Backbone")
	s.set(1, 1, reach{1, 2}, "Method")
	var heads []string
	for i, d := range datasets {
		under := reach{2 + i*len(metrics), 2 + (i+1)*len(metrics)}
		if s.set(0, 0, under, d); ruled {
			s.ruleAbove(1, under)
		}
		for j, m := range metrics {
			s.set(1, 1, reach{under.from + j, under.from + j + 1}, m)
			heads = append(heads, d+" "+m)
		}
	}
	return s.withRandomRows(random, heads)
}

func (s *typesetter) withRandomRows(random *rand.Rand, heads []string) (_ doc.Figure, want []string) {
	ruled, centred, decimals := random.IntN(2) == 0, random.IntN(2) == 0, random.IntN(3)
	for run := range 1 + random.IntN(4) {
		first, rows, backbone := len(s.Rows), 2+random.IntN(4), fmt.Sprintf("Net-%c", 'A'+run)
		if run == 0 || ruled {
			s.ruleAbove(first, reach{0, len(s.columns)})
		}
		middle := float64(count(centred)*(rows-1)) / 2
		s.set(first+int(middle), float64(first)+middle, reach{0, 1}, backbone)
		for i := range rows {
			method := fmt.Sprintf("Method-%d", i)
			s.set(first+i, float64(first+i), reach{1, 2}, method)
			for c, head := range heads {
				if number := fmt.Sprintf("%.*f", decimals, 10+80*random.Float64()); i == 0 || c == 0 || random.IntN(8) > 0 {
					s.set(first+i, float64(first+i), reach{2 + c, 3 + c}, number)
					want = append(want, backbone+" "+method+" | "+head+" | "+number)
				}
			}
		}
	}
	return s.Figure, want
}

func TestRandomTablesAreReadBack(t *testing.T) {
	for seed := range uint64(500) {
		f, want := randomTable(rand.New(rand.NewPCG(seed, 1)))
		if got := numbersOf(f); !slices.Equal(got, want) {
			t.Fatalf("seed %d: got the heads %q and the labels %q, want\n%s", seed, headsIn(f), labelsIn(f), strings.Join(want, "\n"))
		}
	}
}

func TestAnyCellsGiveWellFormedGrids(t *testing.T) {
	texts := strings.Split("|||-|Method|Reef|F1|(ours)|with|+|Alpha [1]|[2]|7B|✓|"+
		"± 0.1|11.1|12.2|1,482|16.6/17.7|3|100|é|=========|a long label", "|")
	captions := strings.Split("Reef|(left)|Right:|and|on|(a)|(b)|.|the top table|on the left,|;", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		var table, caption strings.Builder
		for range 1 + random.IntN(9) {
			for range 1 + random.IntN(6) {
				fmt.Fprintf(&table, "%-*s  ", 4+random.IntN(4), texts[random.IntN(len(texts))])
			}
			table.WriteString("\n")
			caption.WriteString(captions[random.IntN(len(captions))] + " ")
		}
		for _, g := range Read(tabletest.Placed(caption.String(), table.String())) {
			if slices.ContainsFunc(g.Rows, func(r Row) bool { return len(r.Cells) != len(g.Columns) }) ||
				slices.ContainsFunc(g.Columns, func(c Column) bool { return len(c.Heads) != len(g.Columns[0].Heads) }) {
				t.Fatalf("a grid of this table is not rectangular:\n%s", table.String())
			}
		}
	}
}
