package conclude

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/history"
	"github.com/markergraph/markergraph/internal/neo"
)

// finish notes on the run what has changed since the last analysis, in the transaction that marks the graph as analysed.
func finish(ctx context.Context, db *neo.DB, ledger neo.Ledger) error {
	before, err := lastSnapshot(ctx, db)
	if err != nil {
		return err
	}
	now, err := takeSnapshot(ctx, db, ledger)
	if err != nil {
		return err
	}
	changes, err := changesOf(ctx, db, history.Compare(before, now))
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // it fails only for an unknown level
	if err := errors.Join(json.NewEncoder(w).Encode(now), w.Close()); err != nil {
		return err
	}
	return db.Commit(ctx, storeChanges(db, changes), ledger.Store(neo.Params{"stage": neo.Analysed, "snapshot": packed.Bytes()}))
}

func storeChanges(db *neo.DB, changes []history.Change) neo.Statement {
	texts := make([]string, len(changes))
	for i, c := range changes {
		data, _ := json.Marshal(c) // it has only texts and a number
		texts[i] = string(data)
	}
	return neo.Statement{Name: "history/put_changes", Params: neo.Params{"run": db.RunID(), "changes": texts}}
}

// lastSnapshot returns nil if there is none.
func lastSnapshot(ctx context.Context, db *neo.DB) (s *history.Snapshot, err error) {
	packed, err := neo.One[[]byte](ctx, db, "history/snapshot", nil)
	if err != nil || packed == nil {
		return nil, err
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = json.NewDecoder(r).Decode(&s)
	}
	return s, err
}

// tracedPart is what a snapshot has besides the leaders.
var tracedPart = neo.Derived[struct{}, history.Snapshot]{
	Name: "snapshot", Reads: []*neo.Layer{neo.Origins},
	Read: func(ctx context.Context, db *neo.DB, _ struct{}) (s history.Snapshot, err error) {
		if s.Papers, err = neo.All[history.Paper](ctx, db, "history/papers", nil); err != nil {
			return s, err
		}
		s.Markers, err = neo.All[history.Marker](ctx, db, "history/markers", nil)
		return s, err
	},
}

func takeSnapshot(ctx context.Context, db *neo.DB, ledger neo.Ledger) (s history.Snapshot, err error) {
	if s, err = tracedPart.Get(ctx, db, ledger, struct{}{}); err != nil {
		return s, err
	}
	s.Leaders, err = neo.All[history.Score](ctx, db, "history/leaders", nil)
	return s, err
}

func changesOf(ctx context.Context, db *neo.DB, c *history.Comparison) ([]history.Change, error) {
	type proposed struct {
		ID    string
		Names []string
	}
	ids, proposes, fresh, remaining := c.Fresh(), map[string][]string{}, neo.Params{}, map[string]bool{}
	if len(c.Before.Papers) > 0 { // or else there is no record to beat
		for _, id := range ids {
			fresh[id] = true
		}
	}
	boards, err := neo.All[history.Board](ctx, db, "history/boards", neo.Params{"fresh": fresh})
	err = errors.Join(err,
		neo.Each(ctx, db, "history/proposed", neo.Params{"ids": ids}, func(p proposed) { proposes[p.ID] = p.Names }),
		neo.Each(ctx, db, "history/remaining", neo.Params{"keys": c.Dropped()}, func(key string) { remaining[key] = true }))
	return slices.Concat(c.Papers(proposes), c.Records(boards), c.Markers(remaining)), err
}
