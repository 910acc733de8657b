package analysis

import (
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestMain(m *testing.M) { testdb.Main(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// built analyses a new graph of some papers.
func built(t *testing.T, o Options, papers ...*invent.Paper) Questions {
	t.Helper()
	return builtIn(t, testdb.Empty(t), o, papers...)
}

func builtIn(t *testing.T, db *graph.DB, o Options, papers ...*invent.Paper) Questions {
	t.Helper()
	extractor, err := extract.New(extract.Options{})
	check(t, err)
	check(t, db.Update(t.Context(), "test", func(r *graph.Run) error {
		_, err := r.Load(t.Context(), graph.LoadOptions{Paths: []string{invent.Write(t, papers...)}, Extractor: extractor})
		if err == nil {
			_, err = Analyse(t.Context(), r, o)
		}
		return err
	}))
	return Questions{DB: db}
}

func queried[T any](t *testing.T, q Questions, query string) []T {
	t.Helper()
	answer, err := q.DB.Query(t.Context(), query)
	check(t, err)
	return rowsOf[T](t, answer)
}

func rowsOf[T any](t *testing.T, answer any) []T {
	t.Helper()
	rows, err := table.Decode[T](printed(answer))
	check(t, err)
	return rows
}

// printed takes a table, or an answer with typed rows.
func printed(answer any) *graph.Table {
	if typed, is := answer.(interface{ Table() *graph.Table }); is {
		return typed.Table()
	}
	return answer.(*graph.Table)
}
