package graph

import (
	"context"
	"slices"

	"github.com/segmentio/encoding/json"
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
