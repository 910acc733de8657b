package analysis

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/internal/neo"
)

// addPapers fills the list of papers.
func (r *reporter) addPapers(ctx context.Context) (err error) {
	r.page.Papers, err = neo.All[report.Paper](ctx, r.ask.db(), "report/papers", nil)
	return err
}
