package network

import (
	"github.com/markergraph/markergraph/internal/output/table"
)

// Edge leads from an older method to a newer one, which builds on it in a lineage, and is compared with it in a roadmap.
type Edge struct {
	From, To             string
	Paper, Evidence      string // the title of the paper that shows it, and the sentence
	Page                 int    `table:",null"`
	FromYear, ToYear     int    `table:",null"`
	FromPapers, ToPapers int
	FromOrigin, ToOrigin string `table:"-"`
	Inferred             bool   // no sentence of a lineage says so, or the newer method's own paper does not show a roadmap's comparison
	PaperID              string

	// Only in a lineage.
	Basis string `table:",optional"` // what an inferred edge rests on

	// Only in a roadmap.
	Datasets []string `table:",null,optional"` // on which both have scores
	Cluster  string   `table:",optional"`
	Descends bool     `table:"-,optional"` // the newer method also builds on the older

	// Only in the lineages of a whole collection.
	FromKey, ToKey string `table:"-,optional"`
}

// Edges is a lineage or a roadmap.
type Edges = table.Answer[Edge]
