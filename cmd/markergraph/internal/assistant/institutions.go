package assistant

import (
	"context"
	"fmt"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/internal/output/table"
)

type institutionsArguments struct {
	limited
	By   string `json:"by,omitempty" jsonschema:"institution (the default) or sector"`
	From int    `json:"from,omitempty" jsonschema:"the first year"`
	To   int    `json:"to,omitempty" jsonschema:"the last year"`
}

func institutions(ctx context.Context, q analysis.Questions, in institutionsArguments) (answer, error) {
	q.From, q.To = in.From, in.To
	rates := q.Institutions
	switch in.By {
	case "", "institution":
	case "sector":
		rates = q.Sectors
	default:
		return answer{}, fmt.Errorf("by is institution or sector, not %q", in.By)
	}
	t, err := table.Of(rates(ctx, analysis.Counting{}))
	return brief(t, err, in.rows(usualRows), "method_rate dataset_rate method_low method_high dataset_low dataset_high")
}
