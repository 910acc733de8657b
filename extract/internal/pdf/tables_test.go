package pdf

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
)

const tableCases = "../../../testdata/cases/tables"

// labelled is a number with the label of its row, its lowest head, and the words of its upper heads and its caption.
type labelled struct {
	row, head string
	above     []string
	number    float64
}

func labelledIn(d *doc.Document) (all []labelled) {
	for _, f := range d.Figures {
		for _, g := range grid.Read(f) {
			for _, r := range g.Rows {
				for c, cell := range r.Cells {
					if heads := g.Columns[c].Heads; len(cell.Values) == 1 {
						above := strings.FieldsFunc(g.Columns[c].Head()+" "+g.Caption, func(r rune) bool { return r == ' ' || r == '.' })
						all = append(all, labelled{row: r.Cells[0].Text, head: heads[len(heads)-1].Text, above: above, number: cell.Values[0].Number})
					}
				}
			}
		}
	}
	return all
}

// Each score of the cases must stand in a grid beside its method and under its metric, and with its dataset and no other.
func TestCasesGiveTheirGrids(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(tableCases, "expected.csv"))
	check(t, err)
	expected, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	check(t, err)
	cache, _ := os.UserCacheDir()
	reader, read := oneWorker(t, filepath.Join(cache, "markergraph", "pdfium")), map[string][]labelled{}
	for _, e := range expected[1:] {
		file, method, dataset, metric := e[0], e[1], e[2], e[3]
		value, err := strconv.ParseFloat(e[4], 64)
		check(t, err)
		if read[file] == nil {
			data, err := os.ReadFile(filepath.Join(tableCases, file))
			check(t, err)
			d, err := reader.Read(t.Context(), data)
			check(t, err)
			read[file] = labelledIn(d)
		}
		if !slices.ContainsFunc(read[file], func(l labelled) bool {
			hasOther := slices.ContainsFunc(l.above, func(w string) bool { return w != dataset && (w == "ImageNet" || w == "CIFAR-100") })
			return math.Abs(l.number-value) < 1e-9 && strings.TrimSuffix(l.row, " (ours)") == method && strings.HasPrefix(l.head, metric) &&
				slices.Contains(l.above, dataset) && !hasOther
		}) {
			t.Errorf("no grid has %q", e)
		}
	}
}
