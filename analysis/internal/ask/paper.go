package ask

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Card is what the graph knows of one paper.
type Card struct {
	Header  *graph.Table // one row, with the paper's warnings
	Markers *graph.Table // what it proposes, compares with and uses, in that order, each with its page, sentence and origin
	Scores  *graph.Table // its own best score for each dataset and metric, beside the best other method of that table
	Similar *graph.Table // the papers that use most nearly the same names
}

// The roles of a use.
const (
	proposedRole = "proposed"
	baselineRole = "baseline"
	usedRole     = "used"
)

const (
	SimilarPapers     = 5
	SimilarCandidates = 50 // long papers have much in common with any other, so the most similar are sought among this many
	LeastInCommon     = 2  // one name in common may be chance
)

// Paper returns the card of a loaded paper, which is named by its file, title or a part of it, DOI, arXiv id or id.
func (q Questions) Paper(ctx context.Context, name string) (*Card, error) {
	header, err := q.read(ctx, "ask/paper", neo.Params{"ids": []string{name}}) // an id needs no search
	if err != nil {
		return nil, err
	}
	id := name
	if len(header.Rows) == 0 {
		ids, err := q.findPapers(ctx, name)
		if err != nil {
			return nil, err
		}
		id = ids[0]
		if header, err = q.read(ctx, "ask/paper", neo.Params{"ids": ids[:1]}); err != nil {
			return nil, err
		}
	}
	card := &Card{Header: header}
	if card.Markers, err = q.paperMarkers(ctx, id); err != nil {
		return nil, err
	}
	if card.Scores, err = q.mainScores(ctx, id); err != nil {
		return nil, err
	}
	params := neo.Params{"id": id, "limit": SimilarPapers, "candidates": SimilarCandidates, "least": LeastInCommon}
	card.Similar, err = q.read(ctx, "ask/paper_similar", params)
	ifEmpty(card.Similar, "no other paper uses two of its names")
	return card, err
}

func (q Questions) paperMarkers(ctx context.Context, id string) (*graph.Table, error) {
	t, err := q.read(ctx, "ask/paper_markers", neo.Params{"ids": []string{id}, "kinds": q.kinds(marker.KindNames()...), "whole": true})
	if err != nil {
		return nil, err
	}
	byColumn := func(column string, order []string, a, b []any) int {
		return slices.Index(order, table.String(t.Cell(a, column))) - slices.Index(order, table.String(t.Cell(b, column)))
	}
	roles, kinds := []string{proposedRole, baselineRole, usedRole}, marker.KindNames()
	slices.SortStableFunc(t.Rows, func(a, b []any) int { return cmp.Or(byColumn("role", roles, a, b), byColumn("kind", kinds, a, b)) })
	ifEmpty(t, "no name was found in its methodology or experiment chapter")
	err = q.addAtlasOrigins(ctx, t)
	return without(t, "paper_id"), err
}
