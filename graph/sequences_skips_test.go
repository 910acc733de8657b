package graph_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// This file holds the random sequences to the promise of stages: one that is skipped would have given the same result.

func (u *user) connect(lasting bool) {
	testdb.Empty(u.t)
	open := func(m *graph.Memory) *graph.DB {
		config := testdb.Config
		config.Memory = m
		db, err := graph.Open(u.t.Context(), config)
		check(u.t, err)
		u.t.Cleanup(func() { check(u.t, db.Close()) })
		return db
	}
	u.memory = &graph.Memory{Folder: filepath.Join(u.dir, "cache"), Lasting: lasting}
	u.db, u.forgetful = open(u.memory), open(&graph.Memory{})
}

// endProcess leaves a memory that is not lasting only its files.
func (u *user) endProcess() {
	if !u.memory.Lasting {
		u.memory.Save()
		u.memory.Forget()
	}
}

func (u *user) withoutMemory() *graph.DB {
	(*neo.DB)(u.forgetful).Memory().Forget()
	return u.forgetful
}

func stateOf(t *testing.T, db *graph.DB) neo.State {
	t.Helper()
	state, err := (*neo.DB)(db).State(t.Context())
	check(t, err)
	return state
}

// skipped reports whether a command has changed the state, and left a layer of linking, or of its analysis, as it was.
func skipped(before, after neo.State, analysed bool) bool {
	kept := func(l *neo.Layer) bool { return before.Ledger()[l.Name].Version == after.Ledger()[l.Name].Version }
	if before.Generation == after.Generation {
		return false
	}
	if onlyAnalysed := before.Stage == neo.Linked && analysed && kept(neo.Scores); onlyAnalysed {
		return kept(neo.Origins)
	}
	return kept(neo.Works)
}

// checkSkipped runs all stages, and then puts the ledger back, so that the sequence goes on as if it had not.
func (u *user) checkSkipped(analyse bool) {
	u.t.Helper()
	state, got := stateOf(u.t, u.db), testdb.Dump(u.t, u.db)
	u.runOn(u.withoutMemory(), analyse, func(r *graph.Run) error {
		if err := (*neo.DB)(r.DB).Commit(u.t.Context(), neo.Ledger{}.Store(neo.Params{"stale": true})); err != nil {
			return err
		}
		return r.Link(u.t.Context())
	})
	testdb.Same(u.t, "beside a run that skips no stage", got, testdb.Dump(u.t, u.db))
	if problems := stateOf(u.t, u.db).Problems; fmt.Sprint(problems) != fmt.Sprint(state.Problems) {
		u.t.Fatalf("the problems were %q, and are %q if no stage is skipped", state.Problems, problems)
	}
	check(u.t, u.db.Update(u.t.Context(), "test", func(r *graph.Run) error {
		return (*neo.DB)(r.DB).Commit(u.t.Context(), state.Ledger().Store(neo.Params{"stage": state.Stage}))
	}))
}

func (u *user) checkReport() {
	u.t.Helper()
	if !bytes.Equal(u.report(u.db), u.report(u.withoutMemory())) {
		u.t.Fatal("the report differs from one that is made without a memory")
	}
}

// report returns the saved report or, in a lasting process, the live page and all its parts.
func (u *user) report(db *graph.DB) []byte {
	u.t.Helper()
	u.reported = true
	defer u.endProcess()
	r, err := analysis.MakeReport(u.t.Context(), analysis.Questions{DB: db}, analysis.Reporting{Live: u.memory.Lasting})
	check(u.t, err)
	var all bytes.Buffer
	check(u.t, r.WritePage(&all))
	for _, kind := range []string{"papers-", "markers-"} {
		for n, found := 0, u.memory.Lasting; found; n++ {
			var text string
			text, found, err = r.Part(u.t.Context(), fmt.Sprint(kind, n), func(func(analysis.Questions) error) error { return nil })
			check(u.t, err)
			all.WriteString(text)
		}
	}
	return all.Bytes()
}
