package graph

import (
	"context"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/neo"
)

// Holding is a paper that need not be downloaded, with all that identifies it.
type Holding struct {
	Title, DOI, ArXiv string
	Authors, Files    []string
	Version           int  // the newest that is loaded from arXiv; 0 if no file tells it
	Removed           bool `table:",optional"` // the user keeps it out
}

// Holdings returns the papers that the user has removed, and then the loaded ones. The graph may be unfinished.
func (db *DB) Holdings(ctx context.Context) (all []Holding, err error) {
	s, err := db.settings(ctx)
	if err != nil {
		return nil, err
	}
	for _, gone := range s.Removed {
		p := paperFiles{gone}.named()
		all = append(all, Holding{Title: p.Title, DOI: p.DOI, ArXiv: p.ArXiv, Files: p.Files, Removed: true})
	}
	err = neo.Each(ctx, db.conn(), "facts/holdings", nil, func(h Holding) {
		for _, file := range h.Files {
			h.Version = max(h.Version, ident.FromFile(file).Version)
		}
		all = append(all, h)
	})
	return all, err
}
