package main

import (
	"bytes"
	"context"
	"encoding/json"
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

func TestSample(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "no papers yet", "top")
	expect(t, 0, "has 15 papers.*GlideGrad: A Gentle.*15 read", "build", sample)
	expect(t, 0, "0 read, 15 unchanged.*Nothing has changed", "build", sample)
	for command, want := range map[string]string{
		"trace KiteNet":                      `Origin +KiteNet: Faster Aerial Object Detection \(2016\).*Evidence`,
		"trace sgn --format csv":             `sgn,SGN,method,SGN: .*sgn,SGN \(\w+ 201\d\),method,SGN: `,
		"papers --using AeroBirds":           "HawkNet: Spotting",
		"papers --using AeroBirds --limit 2": `Showing 2 of [3-9] rows`,
		"top --kind Datasets --to 2015":      `2015 +dataset +1 +AeroBirds +1 +1\.000`,
		"top --with FableQA --compared":      "InkReader",
		"countries --count fractional":       `US +4\.500`,
		"countries --explain Germany":        "Spatial Glimpse",
		"venues --no-self":                   `CVPR +A +4`,
		"spread --by dataset":                `2015 +2 +2\.000`,
		"spread HawkNet":                     `2016 +1 +1 +HarborCam`,
		"spread --by country":                `US +CN`,
		"clusters --kind scene":              "question answering",
		"clusters InkReader":                 "QuillNet",
		"roadmap KiteNet":                    `HawkNet \(2015\)\n└─ KiteNet \(2016\) ◀  on AeroBirds`,
		"roadmap InkReader --lineage":        `QuillNet.*InkReader.*ScribeFormer`,
		"roadmap KiteNet --format dot":       `n1 -> n2`,
		"missing":                            "GlideGrad",
		"influence --by method":              "ScribeFormer",
		"influence":                          "object detection",
		"runs":                               `build +done +\d+ +15`,
		"db status":                          `running.*localhost:\d+/browser/`,
		"browse --no-open":                   "connectURL",
		"export --format graphml":            `<edge source="method:hawknet" target="method:kitenet">`,
		"export --format vosviewer --co-use": `"label":"FableQA"`,
	} {
		expect(t, 0, want, strings.Fields(command)...)
	}
	var rows []map[string]any
	check(t, json.Unmarshal([]byte(expect(t, 1, "did you mean HawkNet", "trace", "HawkNat", "--format=json", "FableQA")), &rows))
	if len(rows) != 1 || rows[0]["origin_year"] != 2016.0 || rows[0]["kind"] != "dataset" {
		t.Errorf("the known name's row is %v", rows)
	}
	expect(t, 1, "only reads", "query", "CREATE (:Paper)")

	queries, _ := filepath.Glob("../../cypher/browser/*.cypher")
	for _, file := range queries {
		query, err := os.ReadFile(file)
		check(t, err)
		expect(t, 0, `^\[\n\{`, "query", string(query), "--format", "json")
	}
	cookbook, err := os.ReadFile("../../docs/graph.md")
	check(t, err)
	for _, block := range strings.Split(string(cookbook), "```cypher\n")[1:] {
		query, _, _ := strings.Cut(block, "```")
		expect(t, 0, `^\[\n\{`, "query", query, "--format", "json")
	}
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

func TestWrongUsage(t *testing.T) {
	for _, command := range []string{"nothing", "trace", "db", "top --format xml", "top extra", "top --limit", "top --from 2020 --to 2019", "extract x --shard 2/2", "schedule never x"} {
		expect(t, 2, "markergraph: ", strings.Fields(command)...)
	}
}

func TestTagStaysInStep(t *testing.T) {
	code, out, messages := call(t.Context(), "{\"text\": \"\"}\nnot json\n{\"text\": \"É, we use BERT.\"}", "tag")
	lines := strings.Split(out, "\n")
	if code != 1 || lines[0] != `{"mentions":[]}` || lines[2] != `{"mentions":[{"start":11,"end":15,"kind":"method"}]}` || !strings.Contains(messages, "line 2") {
		t.Errorf("exit %d:\n%s%s", code, out, messages)
	}
}

// stopAfter ends a schedule once it has logged two runs.
type stopAfter struct {
	bytes.Buffer
	stop func()
}

func (s *stopAfter) Write(line []byte) (int, error) {
	s.Buffer.Write(line)
	if strings.Count(s.String(), "run ended") == 2 {
		s.stop()
	}
	return len(line), nil
}

func TestScheduleSurvivesAFailedRun(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	log := &stopAfter{stop: stop}
	code := run(ctx, []string{"markergraph", "schedule", "@every 1s", filepath.Join(t.TempDir(), "absent"), "--now"}, nil, log, log)
	if code != 0 || strings.Count(log.String(), `"status":"failed"`) != 2 {
		t.Errorf("exit %d:\n%s", code, log)
	}
}
