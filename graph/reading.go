package graph

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/neo"
)

// reading says what made a paper's facts. One file's content has one stored reading.
type reading struct {
	extractor, reader string
	digest            int64  // of the facts
	notAPaper         string // why the file is none, if it is none
}

// readings returns the stored readings, by their papers' hashes.
func (db *DB) readings(ctx context.Context) (map[string]reading, error) {
	type row struct {
		Hash, Extractor, Reader, NotAPaper string
		Digest                             int64
	}
	all := map[string]reading{}
	err := neo.Each(ctx, db.conn(), "facts/versions", nil, func(r row) {
		all[r.Hash] = reading{extractor: r.Extractor, reader: r.Reader, digest: r.Digest, notAPaper: r.NotAPaper}
	})
	return all, err
}

func readingOf(p *extract.Paper) reading {
	return reading{extractor: p.Extractor, reader: p.Reader, digest: digestOf(p), notAPaper: p.NotAPaper()}
}

// revision returns the number with which our extractors' names begin, or false for the name of another program.
func (r reading) revision() (int, bool) {
	number, _, _ := strings.Cut(r.extractor, "-")
	n, err := strconv.Atoi(number)
	return n, err == nil
}

// ownModel returns the id of the model, if that is one of the user's own.
func (r reading) ownModel() string {
	_, id, _ := strings.Cut(r.extractor, "-")
	if _, ours := r.revision(); !ours || model.IsBuiltin(id) {
		return ""
	}
	return id
}

// improves reports whether a paper's facts are to be stored. An older release's never replace a newer one's. Nor does a reading
// without GROBID, or without the user's model, replace one with it, unless the user takes that choice back; those are counted.
func (l *loader) improves(p source) bool {
	held, found := l.readings[p.hash]
	revision, ours := p.revision()
	heldRevision, _ := held.revision()
	bringsAnotherModel := p.brought && p.ownModel() != "" && p.ownModel() != held.ownModel()
	switch {
	case !found || !ours || bringsAnotherModel && revision >= heldRevision:
	case revision < heldRevision:
		return false
	case held.reader == extract.ByGrobid && p.reader != extract.ByGrobid && !l.WithoutGrobid:
		l.KeptGrobid++
		return false
	case held.ownModel() != "" && p.ownModel() == "" && !p.brought && !l.WithoutModel:
		l.KeptModel++
		return false
	}
	return p.digest != held.digest
}

// takenBack returns the hashes of the files that were read in a way that the user has now taken back.
func (l *loader) takenBack() map[string]bool {
	hashes := map[string]bool{}
	for _, s := range l.stored {
		for i, hash := range s.Hashes {
			held, isPDF := l.readings[hash], strings.EqualFold(filepath.Ext(s.name(i)), ".pdf")
			if l.WithoutGrobid && isPDF && held.reader == extract.ByGrobid || l.WithoutModel && held.ownModel() != "" {
				hashes[hash] = true
			}
		}
	}
	return hashes
}
