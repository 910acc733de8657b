package graph

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Provenance says what the graph was made from.
type Provenance struct {
	Inputs     string   // a SHA-256 over the papers' hashes, the metadata, the corrections and the removals
	Extractors []string // the code and the models that read the papers
	Skipped    []Skip   // the files that could not be read, and then those that are no papers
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
	p.Inputs = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, digest(s), slices.Sorted(maps.Keys(fileNames(inputs))))))
	for _, in := range inputs {
		for i, file := range in.Skipped {
			p.Skipped = append(p.Skipped, Skip{File: file, Reason: in.Reasons[i]})
		}
	}
	readings, err := db.readings(ctx)
	if err != nil {
		return p, err
	}
	extractors := map[string]bool{}
	for _, r := range readings {
		extractors[r.extractor] = true
	}
	p.Extractors = slices.Sorted(maps.Keys(extractors))
	a, err := db.admit(ctx, s)
	for _, file := range a.notPapers {
		p.Skipped = append(p.Skipped, file.Skip)
	}
	return p, err
}

// Outdated returns a sentence on the papers whose facts come from an older release, or "" if there are none.
func (db *DB) Outdated(ctx context.Context) (string, error) {
	state, err := db.conn().State(ctx)
	which := "all papers"
	if old := sumOf(state.Formats[:min(len(state.Formats), extract.Format-1)]); old > 0 {
		which = fmt.Sprintf("%d of %s", old, table.Count(sumOf(state.Formats), "paper"))
	} else if state.Formats != nil || state.Stage == "" {
		return "", err
	}
	return "An older release read " + which + ", so scores and other facts may be missing. " +
		"Run `markergraph build` on the PDF or TEI files to read them again, with the --grobid or --model that read them.", err
}

func sumOf(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

// formatsOf counts the loaded papers by the format of their facts, from 1.
func formatsOf(all []*works.Work) []int {
	papers := make([]int, extract.Format)
	for _, w := range all {
		if w.Source != nil {
			papers[w.Source.Header.Format-1]++
		}
	}
	return papers
}
