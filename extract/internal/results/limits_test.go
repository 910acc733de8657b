package results

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

// large returns a table of five columns as each of the readers delivers it.
func large(rows int) map[string]doc.Figure {
	lines := [][]string{{"", "Reef", "", "Lagoon", ""}, {"Method", "EM", "F1", "EM", "F1"}}
	for i := range rows {
		lines = append(lines, []string{fmt.Sprintf("Net-%d [1]", i), "11.1", "12.2", "13.3", "14.4"})
	}
	return both("Main results.", lines)
}

func both(caption string, lines [][]string) map[string]doc.Figure {
	var text strings.Builder
	var flowed []string
	for _, cells := range lines {
		for _, c := range cells {
			fmt.Fprintf(&text, "%-16s  ", c)
		}
		text.WriteString("\n")
		flowed = append(flowed, strings.Join(cells, "|"))
	}
	return map[string]doc.Figure{"pdf": tabletest.Placed(caption, text.String()), "tei": tabletest.Flowed(caption, flowed...)}
}

func TestTableAboveTheLimitIsRefused(t *testing.T) {
	for reader, table := range large(maxTableCells / 5) {
		r := read(table)
		scores, warnings := r.Scores, r.Warnings
		if len(scores) > 0 || len(warnings) != 1 || !strings.HasPrefix(warnings[0], "The scores of table 1 were not read: it has 200") {
			t.Errorf("%s: got %d scores and the warnings %q", reader, len(scores), warnings)
		}
	}
	const rows = maxTableCells/5 - 2
	for reader, table := range large(rows) {
		tables, warnings := Tables(&doc.Document{Figures: []doc.Figure{table}})
		if len(tables) != 1 || len(tables[0].Rows) != rows || len(warnings) > 0 {
			t.Errorf("%s, within the limit: got %d tables and the warnings %q, want one of %d rows", reader, len(tables), warnings, rows)
		}
	}
}

// Whatever a table holds, reading it ends, and each score is printed in it.
func TestRandomTablesInventNoNumber(t *testing.T) {
	texts := strings.Split("||-|Method|Reef|Lagoon → Reef|F1|EM F1|N@10|@5|Ours|(ours)|w/o|+|Alpha [1]|[2]|Avg.|7B|✓|?|%|↓|(|)|/|#|Table 2|"+
		"PSNR/SSIM|11.1|12.2|13.3|14.4 15.5|16.6/17.7|18.8 ± 0.1|3|100|é|Beta 19.9|in the table of a", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		lines := make([][]string, 1+random.IntN(7))
		for i := range lines {
			for range 1 + random.IntN(6) {
				lines[i] = append(lines[i], texts[random.IntN(len(texts))])
			}
		}
		for reader, table := range both("Results on Reef "+texts[random.IntN(len(texts))], lines) {
			for _, s := range read(table).Scores {
				if math.IsNaN(s.Probability) || s.Probability < 0 || s.Probability > 1.0001 {
					t.Fatalf("%s: %q has the probability %v in %q", reader, s.Printed, s.Probability, lines)
				}
				if !strings.Contains(strings.Join(slices.Concat(lines...), " "), strings.TrimPrefix(s.Printed, "-")) {
					t.Fatalf("%s: %q is not in %q", reader, s.Printed, lines)
				}
			}
		}
	}
}

// BenchmarkRead shows that the cost of a cell does not grow with its table.
func BenchmarkRead(b *testing.B) {
	for _, reader := range []string{"pdf", "tei"} {
		for _, rows := range []int{20, 200, 2000} {
			b.Run(fmt.Sprintf("%s/%d", reader, rows), func(b *testing.B) {
				table := large(rows)[reader]
				for b.Loop() {
					read(table)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*rows), "ns/row")
			})
		}
	}
}
