package graph

import (
	"context"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/neo"
)

// reading says what made a paper's facts. One file's content has one stored reading.
type reading struct{ extractor, reader string }

// readings returns the stored readings, by their papers' hashes.
func (db *DB) readings(ctx context.Context) (map[string]reading, error) {
	all := map[string]reading{}
	err := neo.Each(ctx, db.conn(), "facts/versions", nil, func(row struct{ Hash, Extractor, Reader string }) {
		all[row.Hash] = reading{extractor: row.Extractor, reader: row.Reader}
	})
	return all, err
}

func readingOf(p *extract.Paper) reading { return reading{extractor: p.Extractor, reader: p.Reader} }

// revision returns the number with which our extractors' names begin, or false for the name of another program.
func (r reading) revision() (int, bool) {
	number, _, _ := strings.Cut(r.extractor, "-")
	n, err := strconv.Atoi(number)
	return n, err == nil
}

// replaces reports whether a new reading takes the place of a stored one. Another model's does, since the
// user has chosen it. An older release's does not, nor does the built-in reader's where GROBID has read the PDF.
func (r reading) replaces(held reading) bool {
	revision, ours := r.revision()
	heldRevision, _ := held.revision()
	switch {
	case !ours:
		return true // its name does not tell whether it has changed
	case r.extractor == held.extractor:
		return r.reader == extract.ByGrobid && held.reader != extract.ByGrobid
	}
	return revision >= heldRevision
}

// improves reports whether a paper's facts are to be stored.
func (l *loader) improves(p source) bool {
	held, found := l.readings[p.hash]
	return !found || p.replaces(held)
}
