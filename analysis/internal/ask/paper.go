package ask

import (
	"cmp"
	"context"
	"slices"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Card is what the graph knows of one paper.
type Card struct {
	Header  *table.Answer[Header]    // one row
	Markers *table.Answer[Use]       // what it proposes, compares with and uses, in that order
	Scores  *table.Answer[MainScore] // for each dataset and metric
	Similar *table.Answer[SimilarPaper]
}

// Header is a loaded paper's own data.
type Header struct {
	Title               string
	Authors             []string `table:",null"`
	Year                int      `table:",null"`
	Venue, DOI, Arxiv   string
	Countries           []string
	References, CitedBy int
	Warnings            []string
	Abstract, File, ID  string
	Code                []string // the addresses of its own code or project page
	Institutions        []string // the first author's first
}

// Use is a marker as one paper uses it.
type Use struct {
	Kind, Name, Role      string
	Page                  int `table:",null"`
	Evidence, OriginTitle string
	OriginYear            int    `table:",null"`
	OriginStatus          string // FromAtlas if the origin is the atlas's
	OriginID              string
	Mentions, Papers      int
	General               bool
	Key                   string
	PaperID               string `table:"-"`
	Main                  bool   `table:"-"` // it is the name that the paper is about
}

// SimilarPaper is a paper that uses much the same names as another.
type SimilarPaper struct {
	Title      string
	Year       int `table:",null"`
	Similarity float64
	Shared     []string
	File, ID   string
}

// The roles of a use.
const (
	proposedRole = "proposed"
	baselineRole = "baseline"
	usedRole     = "used"
)

const (
	similarPapers     = 5
	similarCandidates = 50 // long papers have much in common with any other, so the most similar are sought among this many
	leastInCommon     = 2  // one name in common may be chance
)

// Paper returns the card of a loaded paper, which is named by its file, title or a part of it, DOI, arXiv id or id.
func (q Questions) Paper(ctx context.Context, name string) (*Card, error) {
	records, err := q.Records(ctx, []string{name}) // an id needs no search
	if err == nil && len(records) == 0 {
		var ids []string
		if ids, err = q.findPapers(ctx, name); err == nil {
			records, err = q.Records(ctx, ids)
		}
	}
	if err != nil {
		return nil, err
	}
	r := records[0]
	card := &Card{
		Header: &table.Answer[Header]{Rows: []Header{r.Header}}, Markers: &table.Answer[Use]{Rows: r.Uses},
		Scores: &table.Answer[MainScore]{Rows: MainScoresOf(r.Scored, r.borrowed)},
	}
	roles, kinds := []string{proposedRole, baselineRole, usedRole}, marker.KindNames()
	slices.SortStableFunc(r.Uses, func(a, b Use) int {
		if a.Role == proposedRole && b.Role == proposedRole { // the main name stays first, whatever its kind
			return 0
		}
		return cmp.Or(slices.Index(roles, a.Role)-slices.Index(roles, b.Role), slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind))
	})
	if err := q.addAtlasOrigins(ctx, r.Uses); err != nil {
		return nil, err
	}
	params := neo.Params{"id": r.ID, "limit": similarPapers, "candidates": similarCandidates, "least": leastInCommon}
	card.Similar, err = read[SimilarPaper](ctx, q, "ask/paper_similar", params)
	ifEmpty(card.Markers, "no name was found in its methodology or experiment chapter")
	ifEmpty(card.Scores, "none of its tables was read to give a score of its own method on a dataset")
	ifEmpty(card.Similar, "no other paper uses two of its names")
	return card, err
}

// Record is what the graph holds of a loaded paper.
type Record struct {
	Header
	Uses   []Use // the most mentioned first
	Scored []ScoredDataset

	borrowed []string
}

// Records returns those of the papers that have some ids, in that order.
func (q Questions) Records(ctx context.Context, ids []string) (all []Record, err error) {
	places := map[string]int{}
	params := neo.Params{"ids": ids, "kinds": marker.KindNames(), "general": true, "whole": true}
	err = neo.Each(ctx, q.db(), "ask/paper", params, func(h Header) { places[h.ID], all = len(all), append(all, Record{Header: h}) })
	if err != nil || len(all) == 0 {
		return nil, err
	}
	err = neo.Each(ctx, q.db(), "ask/paper_markers", params, func(u Use) {
		r := &all[places[u.PaperID]]
		if r.borrowed = append(r.borrowed, Borrowed(u)...); (q.Kind == "" || u.Kind == q.Kind) && (q.General || !u.General) {
			r.Uses = append(r.Uses, u)
		}
	})
	if err != nil {
		return nil, err
	}
	return all, neo.Each(ctx, q.db(), "ask/paper_scores", params, func(s ScoredDataset) {
		r := &all[places[s.PaperID]]
		r.Scored = append(r.Scored, s)
	})
}

// addAtlasOrigins puts in the atlas's origins where they count.
func (q Questions) addAtlasOrigins(ctx context.Context, uses []Use) error {
	var keys []string
	for _, u := range uses {
		keys = append(keys, u.Key)
	}
	origins, err := q.Origins(ctx, keys)
	for i, o := range origins {
		if work, u := o.AtlasWork(), &uses[i]; work != nil {
			u.OriginTitle, u.OriginYear, u.OriginStatus, u.OriginID = work.Title, work.Year, FromAtlas, ""
		}
	}
	return err
}
