package graph

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	"github.com/klauspost/compress/zstd"
	"github.com/segmentio/encoding/json"
	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

// Facts and settings are stored as JSON, compressed with Zstandard.
var (
	packer, _   = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest))
	unpacker, _ = zstd.NewReader(nil, zstd.WithDecoderMaxMemory(1<<30))
)

func pack(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // our own types always encode
	}
	return packer.EncodeAll(data, nil)
}

func sourceRow(p *extract.Paper) any {
	return store.Params{"hash": p.Hash, "extractor": p.Extractor, "reader": p.Reader, "facts": pack(p)}
}

// facts returns the stored facts for the hashes, in their order.
func (db *DB) facts(ctx context.Context, hashes []string) ([]*extract.Paper, error) {
	return unpacked(ctx, db, hashes, extract.ParsePaper)
}

// sentences returns only that part of the facts, which is much quicker.
func (db *DB) sentences(ctx context.Context, hashes []string) ([][]string, error) {
	return unpacked(ctx, db, hashes, func(data []byte) ([]string, error) {
		var p struct {
			Sentences []string `json:"sentences"`
		}
		_, err := json.Parse(data, &p, json.DontCopyString|json.DontMatchCaseInsensitiveStructFields)
		return p.Sentences, err
	})
}

func unpacked[T any](ctx context.Context, db *DB, hashes []string, parse func([]byte) (T, error)) ([]T, error) {
	t, err := db.read(ctx, "facts/sources", store.Params{"hashes": hashes})
	if err != nil {
		return nil, err
	}
	papers := make([]T, len(hashes))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, row := range t.Rows {
		group.Go(func() error {
			packed, _ := row[0].([]byte)
			data, err := unpacker.DecodeAll(packed, nil)
			if err == nil {
				papers[i], err = parse(data)
			}
			if err != nil {
				return fmt.Errorf("the stored facts of %s are missing or damaged; load its file again, or restore a backup: %w", hashes[i], err)
			}
			return nil
		})
	}
	return papers, group.Wait()
}

// stored is an (:Input): a file on disk as it was last read, and the papers in it.
type stored struct {
	input.File
	Hash      string   `json:"hash"`
	Extractor string   `json:"extractor"`
	Names     []string `json:"names"`
	Hashes    []string `json:"hashes"`
	Skipped   []string `json:"skipped"`
	Reasons   []string `json:"reasons"`
}

func (s *stored) add(name, hash string) {
	s.Names, s.Hashes = append(s.Names, name), append(s.Hashes, hash)
}

// name returns the name of the file's i-th paper. A line of facts may lack one.
func (s *stored) name(i int) string { return cmp.Or(s.Names[i], s.Path) }

func (s *stored) row() any {
	list := func(values []string) []string { return append([]string{}, values...) }
	return store.Params{
		"path": s.Path, "size": s.Size, "modified": s.Modified, "hash": s.Hash, "extractor": s.Extractor,
		"names": list(s.Names), "hashes": list(s.Hashes), "skipped": list(s.Skipped), "reasons": list(s.Reasons),
	}
}

// inputs returns all stored inputs, by path.
func (db *DB) inputs(ctx context.Context) (all []*stored, err error) {
	err = db.each(ctx, "facts/inputs", nil, func(r []any) {
		all = append(all, &stored{
			input.File{Path: r[0].(string), Size: r[1].(int64), Modified: r[2].(int64)}, r[3].(string), r[4].(string),
			table.Strings(r[5]), table.Strings(r[6]), table.Strings(r[7]), table.Strings(r[8]),
		})
	})
	return all, err
}
