package graph_test

import (
	"path/filepath"
	"testing"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestDescentFollowsThePapersAndTheCorrections(t *testing.T) {
	const edges = `MATCH (a)-[e:BUILDS_ON]->(b) OPTIONAL MATCH (p:Paper {id: e.paper})
		RETURN a.name + ' > ' + b.name + coalesce(': ' + p.title + ', ' + toString(e.page) + ': ' + e.evidence, '') AS edge ORDER BY edge`
	const found = "Blip > Zorb: Blip: folding faster, 2: In this paper we propose Blip, which extends Zorb [1] with a gate."
	old := invent.New("Zorb: folding at scale", "One", 2018, "", "").Mention("method", "Zorb", "methodology", "proposed")
	db, backup := testdb.Empty(t), filepath.Join(t.TempDir(), "backup")
	load(t, db, invent.Write(t, old, invent.Successor("Blip: folding faster", "Blip", 2020, "Zorb", old).Uses("method", "Quux")))
	expectColumn(t, db, edges, found)
	check(t, db.Update(t.Context(), "test", func(r *graph.Run) error {
		_, err := r.Backup(t.Context(), backup)
		return err
	}))

	write(t, filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), []byte("noparent Blip => Zorb\nparent Zorb => Quux"))
	check(t, update(t, db, func(r *graph.Run) error { return r.Link(t.Context()) }))
	expectColumn(t, db, edges, "Zorb > Quux")

	db = testdb.Empty(t)
	check(t, update(t, db, func(r *graph.Run) error {
		_, err := r.Restore(t.Context(), backup)
		return err
	}))
	expectColumn(t, db, edges, found)

	check(t, update(t, db, func(r *graph.Run) error {
		_, err := r.Remove(t.Context(), []string{"Blip: folding faster"})
		return err
	}))
	expectColumn(t, db, edges)
}
