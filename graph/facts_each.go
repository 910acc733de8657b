package graph

import (
	"context"
	"slices"

	"github.com/segmentio/encoding/json"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// factsAtOnce is how many files' facts are fetched at a time: a few megabytes.
const factsAtOnce = 200

// EachFacts passes on a part of the stored facts of some files, in the order of their hashes as given.
// Part is a struct with those JSON fields of extract.Paper that are wanted, which is much quicker to decode than the whole.
func EachFacts[Part any](ctx context.Context, db *DB, hashes []string, use func(hash string, facts Part)) error {
	for batch := range slices.Chunk(hashes, factsAtOnce) {
		parts, err := unpacked(ctx, db, batch, func(data []byte) (part Part, err error) {
			_, err = json.Parse(data, &part, json.DontMatchCaseInsensitiveStructFields)
			return part, err
		})
		if err != nil {
			return err
		}
		for i, part := range parts {
			use(batch[i], part)
		}
	}
	return nil
}

// FactsDigests returns what stands for the stored facts of some files, by their hashes.
func FactsDigests(ctx context.Context, db *DB, hashes []string) (map[string]stage.Digest, error) {
	type row struct {
		Hash   string
		Digest int64
	}
	all := make(map[string]stage.Digest, len(hashes))
	return all, neo.Each(ctx, db.conn(), "facts/digests", neo.Params{"hashes": hashes}, func(r row) { all[r.Hash] = stage.Of(r) })
}
