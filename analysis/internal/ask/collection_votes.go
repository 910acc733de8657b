package ask

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
)

// Vote is a sentence that cites a marker's origin for it.
type Vote struct {
	Paper    int
	Sentence string
	Page     int
}

// Votes returns for each marker of a collection the first so many votes for its origin, in the order of Trace.
func (q Questions) Votes(ctx context.Context, c *Collection, limit int) ([][]Vote, error) {
	type row struct{ Key, Paper, Sentence string }
	all, keys := make([][]Vote, len(c.Markers)), slices.Sorted(maps.Keys(c.markerPlaces))
	err := neo.Each(ctx, q.db(), "ask/all_votes", neo.Params{"keys": keys, "limit": limit}, func(r row) {
		own := &all[c.markerPlaces[r.Key]]
		*own = append(*own, Vote{Paper: c.paperPlaces[r.Paper], Sentence: r.Sentence})
	})
	if err != nil {
		return nil, err
	}
	inPDFs := map[string][]*Vote{} // by file
	for _, own := range all {
		for i, v := range own {
			if p := c.Papers[v.Paper]; p.IsPDF() {
				inPDFs[p.Hash] = append(inPDFs[p.Hash], &own[i])
			}
		}
	}
	return all, q.addPages(ctx, inPDFs)
}

// addPages takes the pages of votes from the stored facts, since the graph does not keep them.
func (q Questions) addPages(ctx context.Context, byFile map[string][]*Vote) error {
	type facts struct {
		Sentences []string `json:"sentences"`
		Mentions  []struct {
			Sentence int `json:"sentence"`
			Page     int `json:"page"`
		} `json:"mentions"`
	}
	return graph.EachFacts(ctx, q.DB, slices.Sorted(maps.Keys(byFile)), func(file string, p facts) {
		pages := map[string]int{}
		for _, m := range slices.Backward(p.Mentions) { // a sentence that runs over two pages is found on the first
			pages[p.Sentences[m.Sentence]] = m.Page
		}
		for _, v := range byFile[file] {
			v.Page = pages[v.Sentence]
		}
	})
}
