package graph

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/markergraph/markergraph/internal/neo"
)

// Stage is how far the graph follows from the stored facts.
type Stage string

// The stages at which a graph can be asked, in order.
const (
	Linked   Stage = neo.Linked
	Traced   Stage = neo.Traced // it has its origins, ranks and rates, but perhaps no clusters, roadmaps and influence yet
	Analysed Stage = neo.Analysed
)

// stageOrder has all stages that a graph goes through.
var stageOrder = []string{neo.Linking, neo.Linked, neo.Analysing, neo.Traced, neo.Analysed}

// layersAt has the layers that questions may read at each stage, besides the works and the markers.
var layersAt = map[Stage][]*neo.Layer{
	Linked: {neo.Scores}, Traced: {neo.Scores, neo.Origins, neo.Ranks, neo.Counts}, Analysed: neo.AllLayers,
}

var (
	errUnfinished = errors.New("the graph is unfinished: a run is at work, or was interrupted. Wait for it, or run `markergraph build` again")
	errUnanalysed = errors.New("the papers that were loaded last are not analysed yet: run `markergraph analyze`")
	errOvertaken  = errors.New("a run changed the graph while the question was being answered; ask again when it has finished")
)

// Ask runs a question on a graph that has reached a stage. An empty graph may be asked anything.
//
// While another run only reads files, the graph is still the last whole one, and answers. Once that run writes, Ask waits for it
// to reach the stage. If it begins to write during the question, the question is run again.
func (db *DB) Ask(ctx context.Context, needs Stage, question func() error) error {
	for told, writing := false, true; ; {
		err := db.AskNow(ctx, needs, question)
		db.keepFindings(err)
		if !errors.Is(err, errUnfinished) && !errors.Is(err, errUnanalysed) && !errors.Is(err, errOvertaken) {
			return err
		}
		if !writing && !errors.Is(err, errOvertaken) {
			return err
		}
		if writing = db.conn().AwaitWriter(ctx); writing && !told {
			db.conn().Log().Printf("Waiting for the run that is writing the graph...")
			told = true
		}
	}
}

// keepFindings saves what a question had to work out since the cache lacked it, as it does after an upgrade.
// A question makes no workspace for that.
func (db *DB) keepFindings(outcome error) {
	m := db.conn().Memory()
	if errors.Is(outcome, errOvertaken) {
		m.Forget()
	} else if _, err := os.Stat(filepath.Dir(m.Folder)); outcome == nil && err == nil && !m.Lasting {
		m.Save()
	}
}

// AskNow is like Ask, but fails where that would wait.
func (db *DB) AskNow(ctx context.Context, needs Stage, question func() error) error {
	before, err := db.conn().State(ctx)
	if err == nil {
		err = db.checkStage(ctx, before, needs)
	}
	if err != nil {
		return err
	}
	err = question()
	after, unknown := db.conn().State(ctx)
	rewritten := before.Ledger().Digest(layersAt[needs]...) != after.Ledger().Digest(layersAt[needs]...)
	if unknown == nil && (rewritten || after.Stage != before.Stage && !reached(after, needs)) {
		return errOvertaken
	}
	return err
}

func reached(s neo.State, stage Stage) bool {
	return slices.Index(stageOrder, s.Stage) >= slices.Index(stageOrder, string(stage))
}

func (db *DB) checkStage(ctx context.Context, s neo.State, needs Stage) error {
	switch {
	case s.Stage == "" && !s.Stale:
		return nil
	case s.Stage == neo.Linked && !s.Stale && needs != Linked:
		return errUnanalysed
	case !reached(s, needs):
		return errUnfinished
	case !s.Stale:
		return nil
	}
	writer, err := db.Writer(ctx) // without one, facts are stored that no run is going to link
	if err == nil && writer == "" {
		return errUnfinished
	}
	return err
}

// Query runs any read-only Cypher. Nodes and relationships come back as their properties.
func (db *DB) Query(ctx context.Context, query string) (*Table, error) {
	t, _, err := db.QueryFirst(ctx, query, 0)
	return t, err
}

// QueryFirst is Query for the first rows only, and reports whether there are more. The rest are not read. A limit of 0 reads all.
func (db *DB) QueryFirst(ctx context.Context, query string, limit int) (t *Table, more bool, err error) {
	return db.conn().Query(ctx, query, limit)
}
