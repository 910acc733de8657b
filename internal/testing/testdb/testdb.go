// Package testdb gives a package's tests a real Neo4j: the managed server, in a temporary workspace.
package testdb

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"github.com/markergraph/markergraph/graph"
)

// Config names the workspace.
var Config graph.Config

// LongRun gives tests the server that benchmarks get. Set it before Main.
var LongRun bool

// keepVariable names a workspace whose server stays up, which saves its start while you work on a test.
// The tests empty its database, so run one package at a time.
const keepVariable = "MARKERGRAPH_TEST_KEEP"

// Tests empty and fill the graph all the time. By default, Neo4j would plan every query anew each time, which takes most of a test.
const settings = "dbms.cypher.min_replan_interval=24h\n"

// Main runs the tests, and then stops the server and deletes the workspace. The first test that needs the server starts it.
func Main(m *testing.M) {
	dir, kept := os.LookupEnv(keepVariable)
	if !kept {
		var err error
		if dir, err = os.MkdirTemp("", "markergraph-test"); err != nil {
			log.Fatal(err)
		}
	}
	Config.Dir = dir
	if err := compileQuickly(); err != nil {
		log.Fatal(err)
	}
	conf := filepath.Join(dir, "neo4j", "conf")
	if err := errors.Join(os.MkdirAll(conf, 0o700), os.WriteFile(filepath.Join(conf, "extra.conf"), []byte(settings), 0o600)); err != nil {
		log.Fatal(err)
	}
	m.Run()
	if kept {
		return
	}
	if _, err := Config.Stop(context.Background()); err != nil {
		log.Fatal(err)
	}
	if err := os.RemoveAll(dir); err != nil {
		log.Fatal(err)
	}
}

// compileQuickly turns off Java's optimising compiler, whose work a server that lives for minutes never earns back.
// Benchmarks get the server that users get.
func compileQuickly() error {
	flag.Parse()
	if LongRun || flag.Lookup("test.bench").Value.String() != "" {
		return nil
	}
	const variable = "JAVA_TOOL_OPTIONS"
	return os.Setenv(variable, "-XX:TieredStopAtLevel=1 "+os.Getenv(variable))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Open returns a connection, which lasts as long as the test.
func Open(t testing.TB) *graph.DB {
	t.Helper()
	db, err := graph.Open(t.Context(), Config)
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	return db
}

// Empty returns a connection to a database with no nodes.
func Empty(t testing.TB) *graph.DB {
	t.Helper()
	db := Open(t)
	Write(t, "MATCH (n) DETACH DELETE n")
	check(t, os.RemoveAll(filepath.Join(Config.Dir, graph.CorrectionsFile)))
	check(t, os.RemoveAll(filepath.Join(Config.Dir, "readers.json")))
	return db
}

// Password returns the server's password.
func Password(t testing.TB) string {
	password, err := os.ReadFile(Config.Status().PasswordFile)
	check(t, err)
	return strings.TrimSpace(string(password))
}

// Write runs Cypher as another program would.
func Write(t testing.TB, query string) {
	t.Helper()
	driver, err := neo4j.NewDriverWithContext(Config.Status().URI, neo4j.BasicAuth("neo4j", Password(t), ""))
	check(t, err)
	defer driver.Close(context.Background())
	_, err = neo4j.ExecuteQuery(context.Background(), driver, query, nil, neo4j.EagerResultTransformer)
	check(t, err)
}

// Rows runs a query, and returns its rows.
func Rows(t testing.TB, db *graph.DB, query string) [][]any {
	t.Helper()
	rows, err := db.Query(t.Context(), query)
	check(t, err)
	return rows.Rows
}

// Dump returns the graph and its conclusions as sorted lines, without facts, bookkeeping and history.
func Dump(t testing.TB, db *graph.DB) []string {
	t.Helper()
	var lines []string
	for _, row := range Rows(t, db, `
		MATCH (n) WHERE NOT n:Run|Source|Input|Markergraph|MarkergraphLock
		OPTIONAL MATCH (n)-[r]->(to)
		RETURN n {.*, added: null}, type(r), r, coalesce(to.id, to.key, to.code, to.name)`) {
		lines = append(lines, fmt.Sprint(row...))
	}
	slices.Sort(lines)
	return lines
}

// Same fails the test unless two dumps are equal, and not empty.
func Same(t testing.TB, what string, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%s: the graphs differ:\n got %s\nwant %s", what, got[i], want[i])
		}
	}
	if len(got) != len(want) || len(got) == 0 {
		t.Fatalf("%s: %d lines, want %d", what, len(got), len(want))
	}
}
