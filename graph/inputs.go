package graph

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/neo"
)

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

func (s *stored) row() neo.Params {
	list := func(values []string) []string { return append([]string{}, values...) }
	return neo.Params{
		"path": s.Path, "size": s.Size, "modified": s.Modified, "hash": s.Hash, "extractor": s.Extractor,
		"names": list(s.Names), "hashes": list(s.Hashes), "skipped": list(s.Skipped), "reasons": list(s.Reasons),
	}
}

// inputs returns all stored inputs, by path.
func (db *DB) inputs(ctx context.Context) (all []*stored, err error) {
	err = neo.Each(ctx, db.conn(), "facts/inputs", nil, func(s stored) { all = append(all, &s) })
	return all, err
}

func (s stored) movedTo(f input.File) *stored {
	s.Names = slices.Clone(s.Names)
	for i, name := range s.Names {
		if rest, inside := strings.CutPrefix(name, s.Path); inside {
			s.Names[i] = f.Path + rest
		}
	}
	s.File = f
	return &s
}
