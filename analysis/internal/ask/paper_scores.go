package ask

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/board"
)

// MainScore is a paper's own best score by one dataset and metric, beside the best other method of that table.
type MainScore struct {
	Dataset, Metric, Method           string
	Value                             float64
	Setting, Table                    string
	Page                              int `table:",null"`
	Rival                             string
	RivalValue                        *float64
	Printed, RivalPrinted, DatasetKey string
	Address                           string `table:"-"` // by which a correction names it
	Checked                           bool   `table:"-"`

	result int // its place among the paper's results
}

func mainScore(m board.Main, datasetKey string) MainScore {
	s := MainScore{
		Dataset: m.Own.Dataset, Metric: m.Own.Metric, Method: m.Own.Method, Value: m.Own.Value, Setting: m.Own.Setting, Table: m.Own.Table,
		Page: m.Own.Page, Rival: m.Rival.Method, Printed: m.Own.Printed, RivalPrinted: m.Rival.Printed,
		DatasetKey: datasetKey, Address: m.Own.Address, Checked: m.Own.Checked, result: m.Own.Result,
	}
	if s.Rival != "" {
		s.RivalValue = &m.Rival.Value
	}
	return s
}

// ScoredDataset is a row of ask/paper_scores: one paper's scores on one dataset.
type ScoredDataset struct {
	PaperID, Name, Key string
	Scores             []board.Score
	Benchmarks         []board.Contest
}

// Borrowed returns the keys of a paper's baselines whose origin is another paper. They are not its own, though a table may set them
// among those.
func Borrowed(uses ...Use) (keys []string) {
	for _, u := range uses {
		if u.Role == baselineRole && u.OriginID != "" && u.OriginID != u.PaperID {
			keys = append(keys, u.Key)
		}
	}
	return keys
}

// MainScoresOf returns a score for each dataset and metric by which one paper scores a method of its own.
// Those that it compares with other methods come first, and then they are in printed order.
func MainScoresOf(scored []ScoredDataset, borrowed []string) (all []MainScore) {
	for _, d := range scored {
		scores := slices.DeleteFunc(slices.Clone(d.Scores), func(s board.Score) bool { return s.Method == "" })
		for i, s := range scores {
			scores[i].Own = s.Own && !slices.Contains(borrowed, s.MethodKey)
		}
		if !slices.ContainsFunc(scores, func(s board.Score) bool { return s.Own }) {
			continue
		}
		for _, main := range board.MainScores(scores, d.Benchmarks) {
			all = append(all, mainScore(main, d.Key))
		}
	}
	compared := func(s MainScore) int { return min(1, len(s.Rival)) }
	slices.SortFunc(all, func(a, b MainScore) int { return cmp.Or(compared(b)-compared(a), a.result-b.result) })
	return all
}
