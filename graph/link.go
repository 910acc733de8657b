package graph

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/descent"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// linkerRevision rises with every change to what the same facts yield, and to a summary's fields, so that stored graphs are linked again.
// It also rises with a change to cypher/analyse/origins, which sees only the markers that linking has written anew.
const linkerRevision = 16

// linkingBatch is how many files' summaries are fetched at a time. Three batches are in memory at once.
const linkingBatch = 100

// The usual shares of linking's time. The rest goes into the markers.
const (
	gatheringPercent = 25
	resolvingPercent = 10
)

// linker decides, over a whole corpus, which references are one work, which spellings are one marker,
// which scores are one contest, and what builds on what.
type linker struct {
	catalog   *works.Catalog
	collector *markers.Collector
	scores    *scores.Collector
	reader    *descent.Reader
}

// linked is the graph as it should be. Package edges makes each work's relationships from it, when they are written.
type linked struct {
	works   works.Result
	markers markers.Result
	scores  scores.Result
	reader  *descent.Reader

	nameFixes, scoreFixes corrections.File    // with their problems
	unsettled             *scores.Collector   // the scores as they were read; only if the graph is to be held
	heldPapers            map[string]heldNode // as they were before the works were written
}

// addNames takes the rest of the summary of a file that the catalog has.
func (l linker) addNames(file *works.File, s summary) {
	file.Names = l.collector.Add(file, s.Markers)
	l.scores.Add(file, s.Scores)
	l.reader.Add(file, s.Descent)
}

// problems says what is wrong with the user's corrections and metadata.
func (g *linked) problems(ofDescent []string) []string {
	problems := []string{}
	for _, problem := range slices.Concat(g.works.Problems, corrections.Joined(g.nameFixes, g.scoreFixes).Problems(), ofDescent) {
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
	if err := r.renewSummaries(ctx); err != nil {
		return err
	}
	in, unused, err := r.linkInputs(ctx)
	if err != nil {
		return err
	}
	ledger := s.Ledger()
	if s.Linker != linkerRevision { // another release has written the graph, and may know no ledger
		clear(ledger)
	}
	g, err := r.relinkScores(ctx, in, ledger)
	if err == nil && g == nil {
		g, err = r.linkAll(ctx, in, ledger)
	}
	if err != nil {
		return err
	}
	if err := neo.WriteRows(ctx, r.conn(), "facts/drop_sources", unused); err != nil {
		return err
	}
	r.hold(*g, in, ledger)
	return r.conn().Commit(ctx, ledger.Store(neo.Params{
		"stage": neo.Linked, "stale": false, "problems": g.problems(ledger[neo.Markers.Name].Problems), "formats": formatsOf(g.works.Works),
	}))
}

// linkAll runs every stage of linking, and writes the layers that do not follow from their inputs.
func (r *Run) linkAll(ctx context.Context, in linkInputs, ledger neo.Ledger) (*linked, error) {
	g, err := r.link(ctx, in, func(g *linked) error { return r.upsertWorks(ctx, g, in, ledger) })
	if err != nil {
		return nil, err
	}
	if g.unsettled == nil {
		return g, r.upsert(ctx, g, in, ledger)
	}
	whole := *g // writing lets go of each part as soon as it can
	return &whole, r.upsert(ctx, g, in, ledger)
}

// link finds the works, and passes them on while it finds the markers and the scores.
func (r *Run) link(ctx context.Context, in linkInputs, meanwhile func(*linked) error) (g *linked, err error) {
	step := r.conn().Log().StartInParts("Linking")
	defer step.End()
	l, resolved, err := r.resolve(ctx, in.works, step)
	if err != nil {
		return nil, err
	}
	g = &linked{works: resolved, reader: l.reader, nameFixes: corrections.Parse(in.markers), scoreFixes: corrections.Parse(in.scores)}
	if r.holds(in) {
		g.unsettled = l.scores.Copy()
	}
	l.collector.Progress = step.Part(100 - gatheringPercent - resolvingPercent).Set
	named := compute(func() (n linked) {
		n.markers = l.collector.Link(resolved.Works, g.nameFixes)
		n.scores = l.scores.Link(resolved.Works, &n.markers, g.scoreFixes)
		return n
	})
	if err := meanwhile(g); err != nil {
		return nil, err
	}
	n, err := named(ctx)
	g.markers, g.scores = n.markers, n.scores
	return g, err
}

// resolve reads the summaries, and finds the works.
func (r *Run) resolve(ctx context.Context, in worksInput, step *progress.Step) (l linker, resolved works.Result, err error) {
	if l, err = r.gather(ctx, in.files, step.Part(gatheringPercent)); err != nil {
		return l, resolved, err
	}
	if !l.catalog.HasSupplements() { // those are added once the works are known
		l.collector.Close()
	}
	l.catalog.Correct(in.corrections)
	if resolved, err = compute(func() works.Result { return l.catalog.Resolve(in.metadata) })(ctx); err != nil {
		return l, resolved, err
	}
	defer step.Part(resolvingPercent).Set(1, 1)
	return l, resolved, r.addSupplements(ctx, l, resolved.Works)
}

// gather gives a linker the summaries of some files, whose names it takes by their hashes.
func (r *Run) gather(ctx context.Context, files map[string]string, part *progress.Part) (linker, error) {
	l := linker{
		catalog: works.NewCatalog(), collector: markers.NewCollector(), scores: scores.NewCollector(),
		reader: descent.NewReader(descent.Builtin()),
	}
	var cataloguing, naming sync.WaitGroup // while one batch is fetched, the one before gets its works, and the one before that its names
	defer naming.Wait()
	defer cataloguing.Wait()
	added := 0
	for hashes := range slices.Chunk(slices.Sorted(maps.Keys(files)), linkingBatch) {
		summaries, err := r.summaries(ctx, hashes)
		if err != nil {
			return linker{}, err
		}
		cataloguing.Wait()
		cataloguing.Go(func() {
			catalogued := make([]*works.File, len(summaries))
			for i, s := range summaries {
				s.Works.Header.Rename(files[hashes[i]])
				catalogued[i] = l.catalog.Add(s.Works)
			}
			naming.Wait()
			naming.Go(func() {
				for i, s := range summaries {
					l.addNames(catalogued[i], s)
				}
				added += len(summaries)
				part.Set(added, len(files))
			})
		})
	}
	return l, nil
}
