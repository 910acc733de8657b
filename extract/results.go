package extract

import (
	"cmp"

	"github.com/markergraph/markergraph/extract/internal/results"
)

// Result is one score in a table, with what it means. What the paper never says is empty, and null in JSON.
type Result struct {
	Table   Optional `json:"table"` // the table's printed number
	Page    Page     `json:"page"`
	Method  Optional `json:"method"` // for "Ours", the paper's name for it
	Dataset Optional `json:"dataset"`
	Metric  Optional `json:"metric"`  // with its variant, such as "Hits@10"
	Setting Optional `json:"setting"` // what else the table says of the score, such as "dev, 5-shot"
	Value   float64  `json:"value"`
	Printed string   `json:"printed"`         // the value's digits, so that 91.20 keeps its zero
	Own     bool     `json:"own"`             // the method is the paper's own
	Lower   *bool    `json:"lower"`           // whether lower is better; nil unless an arrow or the caption says
	Cites   []int    `json:"cites,omitempty"` // the references cited in the method's cell

	// The fields below came with format 3.
	Task       Optional `json:"task"`
	Split      Optional `json:"split"`
	Conditions []string `json:"conditions"`      // what else makes it another contest, such as "horizon 96" or "5-shot"
	TableKind  string   `json:"table_kind"`      // Comparison, Ablation or Breakdown
	Headline   bool     `json:"headline"`        // the paper's own full method, in a comparison
	Doubtful   bool     `json:"doubtful"`        // its method, dataset or metric is unknown or not sure
	Scale      float64  `json:"scale,omitempty"` // what Value must be multiplied by, if the table says: 0.001 under "MSE (×10⁻³)"
	Box        []int    `json:"box"`             // the cell's place on the page, as a Cell has it; nil in TEI
}

// The values of Result.TableKind.
const (
	Comparison = "comparison"
	Ablation   = "ablation"
	Breakdown  = "breakdown" // by class, subject or hyperparameter
)

// addReading keeps the scores that were read in the paper's tables, and what the paper is about.
func (p *Paper) addReading(r results.Reading) {
	p.Tasks = append([]string{}, r.Tasks...)
	for _, s := range r.Scores {
		p.Results = append(p.Results, Result{
			Table:      Optional(s.Table),
			Page:       Page(s.Page),
			Method:     Optional(s.Method),
			Dataset:    Optional(s.Dataset),
			Metric:     Optional(s.Metric),
			Setting:    Optional(s.Setting),
			Value:      s.Number,
			Printed:    s.Printed,
			Own:        s.Own,
			Lower:      s.Lower,
			Cites:      s.Cites,
			Task:       Optional(s.Task),
			Split:      Optional(s.Split),
			Conditions: append([]string{}, s.Conditions...),
			TableKind:  s.Kind,
			Headline:   s.Headline,
			Doubtful:   s.Doubtful(),
			Scale:      s.Scale,
			Box:        inPoints(s.Box),
		})
	}
	p.settleProposals(cmp.Or(r.Proposes...))
}
