package graph

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/segmentio/encoding/json"
	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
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

// sourcesAtOnce is how many papers' facts go into one transaction: a few megabytes, and little to lose in a crash.
const sourcesAtOnce = 50

// storeFacts returns the statement that stores rows of sourceRow and of stored.row.
func storeFacts(sources, inputs []neo.Params) neo.Statement {
	return neo.Statement{Name: "facts/store", Params: neo.Params{"sources": sources, "inputs": inputs}}
}

// digestOf stands for what a file says, whatever its name.
func digestOf(p *extract.Paper) int64 {
	nameless := *p
	nameless.Rename("")
	return digest(nameless)
}

func sourceRow(p *extract.Paper, sum int64) neo.Params {
	row := summaryRow(p, sum)
	row["extractor"], row["reader"], row["facts"] = p.Extractor, p.Reader, pack(p)
	row["arxivVersion"] = p.Header.ArXivVersion
	return row
}

// facts returns the stored facts for the hashes, in their order.
func (db *DB) facts(ctx context.Context, hashes []string) ([]*extract.Paper, error) {
	return unpacked(ctx, db, hashes, extract.ParsePaper)
}

// prose is the part of a paper's facts that linking does not hold in memory, and fetches again to write it.
type prose struct {
	Abstract  string   `json:"abstract"`
	Sentences []string `json:"sentences"`
}

const partOfFacts = json.DontCopyString | json.DontMatchCaseInsensitiveStructFields

// prose returns only that part of the facts, which is much quicker.
func (db *DB) prose(ctx context.Context, hashes []string) ([]prose, error) {
	return unpacked(ctx, db, hashes, func(data []byte) (p prose, err error) {
		if _, err = json.Parse(data, &p, partOfFacts); err == nil && p.Abstract == "" {
			p.Abstract, err = abstractSentences(data, p.Sentences)
		}
		return p, err
	})
}

// abstractSentences stands in for the abstract of older facts, which hold only those of its sentences that have a mention.
func abstractSentences(facts []byte, sentences []string) (string, error) {
	var p struct {
		Mentions []struct {
			Place    string `json:"place"`
			Sentence int    `json:"sentence"`
		} `json:"mentions"`
	}
	_, err := json.Parse(facts, &p, partOfFacts)
	var held []string
	for _, m := range p.Mentions {
		if m.Place == marker.InAbstract {
			held = append(held, sentences[m.Sentence])
		}
	}
	return strings.Join(slices.Compact(held), " "), err
}

func unpacked[T any](ctx context.Context, db *DB, hashes []string, parse func([]byte) (T, error)) ([]T, error) {
	sources, err := neo.All[[]byte](ctx, db.conn(), "facts/sources", neo.Params{"hashes": hashes})
	if err != nil {
		return nil, err
	}
	return unpackAll(hashes, sources, parse)
}

// unpackAll works on all processors.
func unpackAll[T any](hashes []string, sources [][]byte, parse func([]byte) (T, error)) ([]T, error) {
	papers := make([]T, len(hashes))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, packed := range sources {
		group.Go(func() error {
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
