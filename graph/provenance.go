package graph

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
)

// Provenance says what the graph was made from.
type Provenance struct {
	Inputs     string   // a SHA-256 over the papers' hashes, the metadata, the corrections and the removals
	Extractors []string // the code and the models that read the papers
	Skipped    []Skip
}

// Provenance reads it from the stored facts.
func (db *DB) Provenance(ctx context.Context) (p Provenance, err error) {
	inputs, err := db.inputs(ctx)
	if err != nil {
		return p, err
	}
	s, err := db.settings(ctx)
	if err != nil {
		return p, err
	}
	p.Inputs = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, digest(s), slices.Sorted(maps.Keys(fileNames(inputs, nil))))))
	for _, in := range inputs {
		for i, file := range in.Skipped {
			p.Skipped = append(p.Skipped, Skip{File: file, Reason: in.Reasons[i]})
		}
	}
	readings, err := db.readings(ctx)
	extractors := map[string]bool{}
	for _, r := range readings {
		extractors[r.extractor] = true
	}
	p.Extractors = slices.Sorted(maps.Keys(extractors))
	return p, err
}
