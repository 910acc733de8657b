package main

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

var updateGolden = flag.Bool("update", false, "write the golden files anew; read their diff before you commit it")

const golden = "../../testdata/golden"

// expectGolden holds an output to its golden file, in which paths start at the repository's root.
func expectGolden(t *testing.T, name, got string) {
	t.Helper()
	root, err := filepath.Abs("../..")
	check(t, err)
	got = strings.ReplaceAll(got, root+string(filepath.Separator), "")
	file := filepath.Join(golden, name)
	if *updateGolden {
		check(t, os.MkdirAll(filepath.Dir(file), 0o755))
		check(t, os.WriteFile(file, []byte(got), 0o644))
	}
	want, err := os.ReadFile(file)
	check(t, err)
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("%s differs (- golden, + got); if that is meant, pass -update:\n%s", name, diff)
	}
}

func TestGoldenFacts(t *testing.T) {
	expectGolden(t, "facts.jsonl", expect(t, 0, "", "extract", sample))
}

func TestGoldenTables(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "15 read", "build", sample)
	exported := tables(t)
	for name, got := range exported {
		expectGolden(t, filepath.Join("tables", name), got)
	}
	if kept, _ := os.ReadDir(filepath.Join(golden, "tables")); len(kept) != len(exported) {
		t.Errorf("export wrote %d tables, want %d", len(exported), len(kept))
	}
}
