package graph

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/markergraph/markergraph/graph/internal/link"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/neo"
)

// Link takes up the workspace's corrections, and makes the graph follow from them and from the stored facts.
// Load, Remove and the like end with it. It does nothing if nothing has changed.
func (r *Run) Link(ctx context.Context) error {
	if err := r.readCorrections(ctx); err != nil {
		return err
	}
	return r.linkStored(ctx)
}

// linkStored makes the graph follow from what is stored, if anything has changed since it last did.
func (r *Run) linkStored(ctx context.Context) error {
	s, err := r.conn().State(ctx)
	if err != nil || !s.Stale && s.Stage != neo.Linking && s.Linker == link.Revision {
		return err
	}
	g, unused, err := r.linked(ctx)
	if err != nil {
		return err
	}
	problems := []string{}
	for _, problem := range g.Problems {
		problems = append(problems, CorrectionsFile+" "+problem)
	}
	for _, row := range g.Unmatched {
		problems = append(problems, fmt.Sprintf("%s: %.100q matches no paper, or several", row.Where, cmp.Or(append(row.Files, row.DOI, row.Title, row.ArXiv)...)))
	}
	problems = append(problems, g.Disagreements...)
	if err := r.conn().Commit(ctx, neo.SetState(neo.Params{"stage": neo.Linking, "stale": false, "linker": link.Revision, "problems": problems})); err != nil {
		return err
	}
	if err := r.upsert(ctx, g); err != nil {
		return err
	}
	if err := neo.WriteRows(ctx, r.conn(), "facts/drop_sources", unused); err != nil {
		return err
	}
	return r.conn().Commit(ctx, neo.SetState(neo.Params{"stage": neo.Linked}))
}

// linked reads all facts that an input holds and no removal bars. It also returns the hashes that no input holds.
func (r *Run) linked(ctx context.Context) (g *link.Graph, unused []string, err error) {
	inputs, err := r.inputs(ctx)
	if err != nil {
		return nil, nil, err
	}
	files := fileNames(inputs, nil)
	readings, err := r.readings(ctx)
	if err != nil {
		return nil, nil, err
	}
	for hash := range readings {
		if files[hash] == "" {
			unused = append(unused, hash)
		}
	}
	s, err := r.settings(ctx)
	if err != nil {
		return nil, nil, err
	}
	files = fileNames(inputs, s.Removed)
	linker, step := link.New(), r.step("Linking", len(files))
	defer step.End()
	var adding sync.WaitGroup // one batch is added while the next is fetched
	for hashes := range slices.Chunk(slices.Sorted(maps.Keys(files)), 100) {
		papers, err := r.facts(ctx, hashes)
		if adding.Wait(); err != nil {
			return nil, nil, err
		}
		adding.Go(func() {
			for _, p := range papers {
				p.Rename(files[p.Hash])
				linker.Add(p)
			}
			step.Add(len(papers))
		})
	}
	adding.Wait()
	var rows []metadata.Row
	for _, f := range s.Metadata {
		rows = append(rows, f.Rows...)
	}
	done := make(chan *link.Graph, 1)
	go func() { done <- linker.Link(rows, s.Corrections) }()
	select {
	case g = <-done:
		return g, unused, nil
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
}

// fileNames gives each hash that is not removed one name. Of copies, the first in the alphabet counts.
func fileNames(inputs []*stored, removed []removal) map[string]string {
	barred := map[string]bool{}
	for _, gone := range removed {
		barred[gone.Hash], barred[gone.File] = true, true
	}
	files := map[string]string{}
	for _, s := range inputs {
		for i, hash := range s.Hashes {
			old, name := files[hash], s.name(i)
			earlier := cmp.Or(cmp.Compare(filepath.Base(name), filepath.Base(old)), cmp.Compare(name, old)) < 0
			if !barred[hash] && !barred[name] && (old == "" || earlier) {
				files[hash] = name
			}
		}
	}
	return files
}
