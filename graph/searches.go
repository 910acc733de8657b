package graph

import (
	"context"
	"encoding/json"
	"time"

	"github.com/markergraph/markergraph/internal/neo"
)

// Search is a search on arXiv that the user follows, and how far it has got.
type Search struct {
	Query   string               `json:"query"`
	Folder  string               `json:"folder,omitempty"` // takes its PDFs, as disk.Name spells it; empty for the workspace's own
	Checked time.Time            `json:"checked"`          // when arXiv last answered it
	Newest  time.Time            `json:"newest"`           // when the latest version that it has listed was submitted
	Seen    map[string]time.Time `json:"seen"`             // the recent ids that it has listed, and when each was last revised
	Waiting map[string]int       `json:"waiting"`          // the ids whose download has failed, and in how many runs arXiv refused it
}

// Searches returns the followed searches, the oldest first.
func (db *DB) Searches(ctx context.Context) (all []Search, err error) {
	stored, err := neo.One[string](ctx, db.conn(), "facts/searches", nil)
	if err != nil || stored == "" {
		return nil, err
	}
	err = json.Unmarshal([]byte(stored), &all)
	return all, err
}

// SetSearches replaces the followed searches.
func (r *Run) SetSearches(ctx context.Context, all []Search) error {
	return r.conn().Commit(ctx, storeSearches(all))
}

func storeSearches(all []Search) neo.Statement {
	data, err := json.Marshal(all)
	if err != nil {
		panic(err) // our own types always encode
	}
	return neo.Statement{Name: "facts/put_searches", Params: neo.Params{"searches": string(data)}}
}
