package conclude

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
	"github.com/markergraph/markergraph/internal/stage"
)

// step declares a stage of the analysis. Besides the layers that it names, it reads the works and the markers.
type step struct {
	writes  *neo.Layer
	reads   []*neo.Layer
	options Options // zero for a stage that needs none
	percent int     // its usual share of the time
}

// chain is one analysis.
type chain struct {
	db     *neo.DB
	ledger neo.Ledger
	step   *progress.Step
	corpus corpus // see readCorpus
}

func (c *chain) inputs(s step) stage.Digest {
	return stage.Of(c.ledger.Digest(s.reads...), s.options, revision)
}

func (c *chain) skips(s step) bool { return c.ledger.Follows(s.writes, c.inputs(s)) }

// Due reports whether the graph awaits an analysis, and whether that is going to trace origins, as it does after any change but one of
// scores. If the graph cannot be asked, the analysis itself will say so.
func Due(ctx context.Context, db *graph.DB) (due, retraces bool) {
	state, err := (*neo.DB)(db).State(ctx)
	if err != nil || state.Stage != neo.Linked {
		return false, false
	}
	return true, !(&chain{ledger: state.Ledger()}).skips(step{writes: neo.Origins})
}

// run does a stage's work, unless its layer follows from its inputs already.
func (c *chain) run(ctx context.Context, s step, work func(*analyser, context.Context) error) error {
	a := c.analyser(s)
	defer a.part.Set(1, 1)
	if c.skips(s) {
		return nil
	}
	c.ledger.Open(s.writes)
	if err := c.db.Commit(ctx, c.ledger.Store(nil)); err != nil {
		return err
	}
	if err := work(a, ctx); err != nil {
		return err
	}
	c.ledger.Close(s.writes, c.inputs(s)) // which is stored with the next change of the state
	return nil
}

// analyser is one stage at work. It has only what the stage has declared: its connection refuses a query that reads another layer.
type analyser struct {
	db      *neo.DB
	layer   *neo.Layer // that it writes
	part    *progress.Part
	corpus  *corpus      // see readCorpus
	origins stage.Digest // stands for that layer, from which the effective markers follow

	// prepare sets these.
	ids     []string // of the loaded papers
	methods []string // the keys of the effective methods that have an origin
	held    heldEdges

	markers, papers concludedNodes // their figures so far
}

func (c *chain) analyser(s step) *analyser {
	return &analyser{
		db: c.db.Reading(append([]*neo.Layer{s.writes}, s.reads...)...), layer: s.writes, part: c.step.Part(s.percent), corpus: &c.corpus,
		origins: c.ledger.Digest(neo.Origins), markers: concludedNodes{}, papers: concludedNodes{},
	}
}

// prepare reads what most stages after the origins need.
func (a *analyser) prepare(ctx context.Context) (err error) {
	if err := a.readCorpus(ctx); err != nil {
		return err
	}
	a.ids, a.methods = a.corpus.ids, a.corpus.tracedMethods()
	a.held, err = readHeldEdges(ctx, a.db, a.layer)
	return err
}

// storeFigures replaces this stage's figures on markers or papers. The layer of counts lists its own, and the rest are the clusters'.
func (a *analyser) storeFigures(ctx context.Context, figures concludedNodes, label nodeLabel) error {
	foreign := func(name string) bool { return slices.Contains(neo.Counts.Words, name) != (a.layer == neo.Counts) }
	for _, own := range figures {
		for name := range own {
			if foreign(name) {
				return fmt.Errorf("the layer %s does not have the figure %s", a.layer.Name, name)
			}
		}
	}
	held := concludedNodes{}
	if err := held.read(ctx, a.db, "conclusions/held_"+string(label), nil); err != nil {
		return err
	}
	for _, own := range held {
		maps.DeleteFunc(own, func(name string, _ any) bool { return foreign(name) })
	}
	return figures.replace(ctx, a.db, label, held)
}
