package roadmap

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func cell(label, key, table, dataset, printed string) Score {
	return Score{
		Method: label, MethodKey: key, Own: key == "", Table: table, Page: 7, Benchmark: dataset,
		Dataset: dataset, Metric: "F1", Printed: printed,
	}
}

func TestEvidence(t *testing.T) {
	old, newer := method("a", 2015), method("b", 2016)
	old.Name, newer.Name = "OldNet", "NewNet"
	origin, third := &Paper{ID: newer.Origin}, &Paper{ID: "survey"}
	sentences := []Sentence{{Key: "a", Text: "We beat OldNet.", Page: 5}, {Key: "b", Text: "We propose NewNet.", Page: 1}}
	for why, c := range map[string]struct {
		edge   Edge
		scores []Score
		want   Evidence
	}{
		"both rows, under the heads that they share": {
			Edge{Paper: third, Inferred: true},
			[]Score{
				cell("OldNet", "a", "2", "Reef", "70"), cell("OldNet", "a", "2", "Dune", "60"), cell("OldNet", "a", "2", "Moor", "50"),
				cell("Ours", "", "2", "Dune", "99"), cell("NewNet-L", "b", "2", "Reef", "71"), cell("NewNet-L", "b", "2", "Moor", "52"),
			},
			Evidence{Text: "Table 2 | Reef F1 | Moor F1 / OldNet | 70 | 50 / NewNet-L | 71 | 52", Page: 7, Datasets: []string{"Moor", "Reef"}},
		},
		"the origin's own row": {
			Edge{Paper: origin},
			[]Score{cell("OldNet", "a", "2", "Reef", "70"), cell("Ours", "", "2", "Reef", "75")},
			Evidence{Text: "Table 2 | Reef F1 / OldNet | 70 / Ours [NewNet] | 75", Page: 7, Datasets: []string{"Reef"}},
		},
		"a row with its name, before an own row without": {
			Edge{Paper: origin},
			[]Score{
				cell("OldNet", "a", "2", "Reef", "70"), cell("OldNet + gate", "", "2", "Reef", "71"),
				cell("OldNet", "a", "3", "Reef", "70"), cell("NewNet", "b", "3", "Reef", "75"),
			},
			Evidence{Text: "Table 3 | Reef F1 / OldNet | 70 / NewNet | 75", Page: 7, Datasets: []string{"Reef"}},
		},
		"two tables are no comparison": {
			Edge{Paper: origin},
			[]Score{cell("OldNet", "a", "2", "Reef", "70"), cell("Ours", "", "3", "Reef", "75")},
			Evidence{Text: "We beat OldNet.", Page: 5},
		},
		"a sentence on each": {Edge{Paper: origin, Inferred: true}, nil, Evidence{Text: "We propose NewNet. […] We beat OldNet.", Page: 5}},
	} {
		c.edge.Old, c.edge.New = old, newer
		if diff := cmp.Diff(c.want, c.edge.Evidence(Record{Scores: c.scores, Sentences: sentences})); diff != "" {
			t.Errorf("%s: %s", why, diff)
		}
	}
}
