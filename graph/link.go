package graph

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/descent"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/neo"
)

// linkerRevision rises with every change to what the same facts yield, so that stored graphs are linked again.
const linkerRevision = 6

// linkingBatch is how many files' facts are fetched at a time. Two batches are in memory at once.
const linkingBatch = 100

// linker decides, over a whole corpus, which references are one work, which spellings are one marker, and what builds on what.
type linker struct {
	catalog   *works.Catalog
	collector *markers.Collector
	reader    *descent.Reader
}

// linked is the graph as it should be. Package edges makes each work's relationships from it, when they are written.
type linked struct {
	works   works.Result
	markers markers.Result
	descent []descent.Edge
}

// add takes one file's facts. Add files in the order of their hashes.
func (l linker) add(facts *extract.Paper) {
	file := l.catalog.Add(facts)
	file.Names = l.collector.Add(file, facts)
	l.reader.Add(file, facts)
}

func (l linker) link(rows []metadata.Row, corrections string) *linked {
	l.collector.Close()
	l.catalog.Merge(markers.PaperMerges(corrections))
	g := &linked{works: l.catalog.Resolve(rows)}
	g.markers = l.collector.Link(g.works.Works, corrections)
	var problems []string
	g.descent, problems = l.reader.Edges(g.works.Works, g.markers)
	g.markers.Problems = append(g.markers.Problems, problems...)
	return g
}

// problems says what is wrong with the user's corrections and metadata.
func (g *linked) problems() []string {
	problems := []string{}
	for _, problem := range slices.Concat(g.works.Problems, g.markers.Problems) {
		problems = append(problems, CorrectionsFile+" "+problem)
	}
	for _, row := range g.works.Unmatched {
		name := cmp.Or(append(row.Files, row.DOI, row.Title, row.ArXiv)...)
		problems = append(problems, fmt.Sprintf("%s: %.100q matches no paper, or several", row.Where, name))
	}
	return append(problems, g.works.Disagreements...)
}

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
	if err != nil || !s.Stale && s.Stage != neo.Linking && s.Linker == linkerRevision {
		return err
	}
	g, unused, err := r.linkFacts(ctx)
	if err != nil {
		return err
	}
	begun := neo.Params{"stage": neo.Linking, "stale": false, "linker": linkerRevision, "problems": g.problems()}
	if err := r.conn().Commit(ctx, neo.SetState(begun)); err != nil {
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

// linkFacts links all facts that an input holds and no removal bars. It also returns the hashes that no input holds.
func (r *Run) linkFacts(ctx context.Context) (g *linked, unused []string, err error) {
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
	step := r.step("Linking", len(files))
	defer step.End()
	l, err := r.gatherFacts(ctx, files, step.Add)
	if err != nil {
		return nil, nil, err
	}
	var rows []metadata.Row
	for _, f := range s.Metadata {
		rows = append(rows, f.Rows...)
	}
	done := make(chan *linked, 1) // an interrupted run does not wait for the linker
	go func() { done <- l.link(rows, s.Corrections) }()
	select {
	case g = <-done:
		return g, unused, nil
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
}

// gatherFacts gives a linker the stored facts of some files, whose names it takes by their hashes.
func (r *Run) gatherFacts(ctx context.Context, files map[string]string, added func(int)) (linker, error) {
	l := linker{catalog: works.NewCatalog(), collector: markers.NewCollector(), reader: descent.NewReader(descent.Builtin())}
	var adding sync.WaitGroup // one batch is added while the next is fetched
	for hashes := range slices.Chunk(slices.Sorted(maps.Keys(files)), linkingBatch) {
		papers, err := r.facts(ctx, hashes)
		adding.Wait()
		if err != nil {
			return linker{}, err
		}
		adding.Go(func() {
			for _, p := range papers {
				p.Rename(files[p.Hash])
				l.add(p)
			}
			added(len(papers))
		})
	}
	adding.Wait()
	return l, nil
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
