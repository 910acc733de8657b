package graph

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/works"
)

// addSupplements takes the resolved works, and gives the linker each paper that has a supplement anew, with the facts of both files.
func (r *Run) addSupplements(ctx context.Context, l linker, all []*works.Work) error {
	for _, w := range all {
		if w.Supplement == nil {
			continue
		}
		facts, err := r.facts(ctx, []string{w.Source.Header.Hash, w.Supplement.Hash})
		if err != nil {
			return err
		}
		l.addNames(w.Source, summarise(works.WithSupplement(facts[0], facts[1])))
	}
	return nil
}

// proseOfWorks returns the prose of some loaded works, in their order. A supplement's sentences follow its paper's.
func (db *DB) proseOfWorks(ctx context.Context, loaded []*works.Work) ([]prose, error) {
	var hashes, supplements []string
	for _, w := range loaded {
		if hashes = append(hashes, w.Source.Header.Hash); w.Supplement != nil {
			supplements = append(supplements, w.Supplement.Hash)
		}
	}
	texts, err := db.prose(ctx, slices.Concat(hashes, supplements))
	if err != nil {
		return nil, err
	}
	texts, more := texts[:len(loaded)], texts[len(loaded):]
	for i, w := range loaded {
		if w.Supplement != nil {
			texts[i].Sentences, more = slices.Concat(texts[i].Sentences, more[0].Sentences), more[1:]
		}
	}
	return texts, nil
}
