package main

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

const (
	sample    = "../../testdata/papers"
	asProgram = "MARKERGRAPH_TEST_AS_PROGRAM"
)

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	for _, variable := range []string{"NEO4J_URI", "GROBID_URL", "MARKERGRAPH_MODEL"} {
		_ = os.Unsetenv(variable)
	}
	for _, variable := range []string{"MARKERGRAPH_ARXIV_URL", "MARKERGRAPH_DOI_URL"} {
		_ = os.Setenv(variable, "http://127.0.0.1:0") // no port, so that a test without a stand-in reaches nothing
	}
	_ = os.Setenv("MARKERGRAPH_ATLAS", "none") // so that a new built-in atlas changes no golden output
	testdb.Main(m)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func call(ctx context.Context, stdin string, args ...string) (code int, out, messages string) {
	var stdout, stderr bytes.Buffer
	code = run(ctx, append([]string{"markergraph", "--data", testdb.Config.Dir}, args...), strings.NewReader(stdin), &stdout, &stderr)
	return code, stdout.String(), stderr.String()
}

// expect runs a command, and checks its exit code and that its output, stdout first, matches a pattern.
func expect(t testing.TB, code int, pattern string, args ...string) string {
	t.Helper()
	got, out, messages := call(t.Context(), "", args...)
	if got != code || !regexp.MustCompile("(?s)"+pattern).MatchString(out+messages) {
		t.Fatalf("%q: exit %d, want %d and %q:\n%s%s", args, got, code, pattern, out, messages)
	}
	return out
}

func tables(t *testing.T) map[string]string {
	dir, all := t.TempDir(), map[string]string{}
	expect(t, 0, "uses.csv", "export", "-o", dir)
	names, _ := fs.Glob(os.DirFS(dir), "*.csv")
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(dir, name))
		check(t, err)
		all[name] = string(data)
	}
	return all
}

func TestRestoreOverARoutingURIGivesTheSameTables(t *testing.T) {
	testdb.Empty(t)
	backup := filepath.Join(t.TempDir(), "backup")
	expect(t, 0, "15 read", "build", sample, "--seed", "5")
	want := tables(t)
	expect(t, 0, "Wrote", "db", "backup", backup)
	testdb.Empty(t)
	t.Setenv("NEO4J_URI", strings.Replace(testdb.Config.Status().URI, "bolt", "neo4j", 1))
	t.Setenv("NEO4J_PASSWORD", testdb.Password(t))
	expect(t, 0, "Restored", "db", "restore", backup)
	for name, got := range tables(t) {
		if got != want[name] {
			t.Errorf("%s differs", name)
		}
	}
}

// The files in testdata/format1 were written by the first release. Never make them again.
func TestFormat1StillOpens(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "Restored", "db", "restore", "../../testdata/format1/sample.backup")
	expect(t, 0, `^Kite \(method\)`, "trace", "KiteNet")
	expect(t, 0, `14 +1999`, "query", "MATCH (p:Paper {inCorpus: true}) RETURN count(p), min(p.year)")
	testdb.Empty(t)
	expect(t, 0, "has 1 paper", "build", "../../testdata/format1/facts.jsonl")
	expect(t, 0, "KiteNet: Faster", "papers", "--using", "AeroBirds")
}

// Those in testdata/format2 are not made again either. They hold a PDF with a table, and a paper without references.
func TestFormat2StillOpens(t *testing.T) {
	const warning = "No reference list was found"
	testdb.Empty(t)
	expect(t, 0, "has 2 papers.*The reading of 1 paper looks wrong.*"+warning, "build", "../../testdata/format2/facts.jsonl")
	testdb.Empty(t)
	expect(t, 0, "Restored the facts of 2 files", "db", "restore", "../../testdata/format2/sample.backup")
	expect(t, 0, warning, "query", "MATCH (p:Paper) WHERE p.warnings IS NOT NULL RETURN p.warnings")
}

func TestShardsAndBibliographies(t *testing.T) {
	testdb.Empty(t)
	dir := t.TempDir()
	check(t, os.CopyFS(filepath.Join(dir, "files"), os.DirFS(sample)))
	bib := "@article{a, year = 1999, file = {PDF:files/2021-condordet.pdf:application/pdf}}\n@article{b, file = {lost.pdf}}"
	check(t, os.WriteFile(filepath.Join(dir, "a.bib"), []byte(bib), 0o644))
	expect(t, 3, "lost.pdf.*1 read", "load", filepath.Join(dir, "a.bib"))
	expect(t, 0, "1999", "papers", "--using", "ReefViews")
	expect(t, 1, "run `markergraph analyze`", "trace", "ReefViews")
	parts := t.TempDir()
	for _, shard := range []string{"0", "1"} {
		expect(t, 0, "", "extract", sample, "--shard", shard+"/2", "-o", filepath.Join(parts, shard+".jsonl"))
	}
	expect(t, 0, "14 read, 1 unchanged", "load", parts)
}

// stopAfter ends a schedule once it has logged so many runs.
type stopAfter struct {
	bytes.Buffer
	stop func()
	runs int
}

func (s *stopAfter) Write(line []byte) (int, error) {
	s.Buffer.Write(line)
	if strings.Count(s.String(), "run ended") == s.runs {
		s.stop()
	}
	return len(line), nil
}

func TestScheduleSurvivesAFailedRun(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	log := &stopAfter{stop: stop, runs: 2}
	code := run(ctx, []string{"markergraph", "schedule", "@every 1s", filepath.Join(t.TempDir(), "absent"), "--now"}, nil, log, log)
	if code != 0 || strings.Count(log.String(), `"status":"failed"`) != 2 {
		t.Errorf("exit %d:\n%s", code, log)
	}
}
