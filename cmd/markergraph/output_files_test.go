package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

const oldFacts = "../../testdata/format2/facts.jsonl"

func contentOf(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	check(t, err)
	return string(data)
}

func TestCiteWritesAFileOfUTF8(t *testing.T) {
	args, file := []string{"cite", "ResNet", "--atlas-only", "--atlas", ""}, filepath.Join(t.TempDir(), "refs.bib")
	want := expect(t, 0, "Deep Residual", args...)
	if out := expect(t, 0, "", append(args, "-o", file)...); out != "" || contentOf(t, file) != want {
		t.Errorf("stdout has %q, and the file %q", out, contentOf(t, file))
	}
}

func TestTheAtlasAnswersWhileTheGraphIsUnfinished(t *testing.T) {
	testdb.Empty(t)
	testdb.Write(t, "CREATE (:Markergraph {id: 1, schema: 1, stage: 'linking'})")
	expect(t, 0, "Deep Residual.*The atlas answers alone.*unfinished", "cite", "ResNet", "--atlas", "")
	expect(t, 1, "unfinished", "cite", "--papers", "--atlas", "")
}

func TestAFailedExportLeavesNothing(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "", "build", oldFacts)
	dir := t.TempDir()
	check(t, os.Mkdir(filepath.Join(dir, "uses.csv"), 0o755)) // in the way of the third table
	code, _, messages := call(t.Context(), "", "export", "-o", dir)
	if left, _ := os.ReadDir(dir); code != 1 || len(left) != 1 || strings.Contains(messages, "papers.csv") {
		t.Errorf("exit %d, with %v left:\n%s", code, left, messages)
	}
}
