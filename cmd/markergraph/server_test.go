package main

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/shirou/gopsutil/v4/process"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// otherWorkspace names a workspace in a folder, and stops its server when the test ends.
func otherWorkspace(t *testing.T, root, name string) graph.Config {
	w := graph.Config{Dir: filepath.Join(root, name)}
	t.Cleanup(func() { _, _ = w.Stop(context.Background()) })
	return w
}

func expectNothingIn(t *testing.T, dir string) {
	t.Helper()
	made, err := os.ReadDir(dir)
	check(t, err)
	if len(made) > 0 {
		t.Fatalf("%q was made", made[0].Name())
	}
}

func TestAMistypedWorkspaceIsNotMade(t *testing.T) {
	root := t.TempDir()
	t.Chdir(root)
	w := otherWorkspace(t, root, "mistyped")
	for _, command := range []string{
		"trace x", "papers --using x", "top", "countries", "venues", "spread", "clusters", "roadmap x", "missing", "influence",
		"lineage x",
		"query x", "query x --unfinished", "runs", "browse --no-open", "report", "export", "analyze", "analyse", "remove x", "db backup",
	} {
		expect(t, 1, "mistyped has no database yet", append(strings.Fields(command), "--data", w.Dir)...)
		expectNothingIn(t, root)
	}
	expect(t, 0, "has no database yet", "db", "status", "--data", w.Dir)
	expect(t, 0, "mistyped has no database", "db", "stop", "--data", w.Dir)
	expect(t, 1, "cannot read the backup", "db", "restore", "absent", "--data", w.Dir)
	expectNothingIn(t, root)
}

// A link to itself is unreadable to root too, unlike a folder without permissions.
func TestAnUnreadableWorkspaceIsNotCalledEmpty(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "loop")
	check(t, os.Symlink(dir, dir))
	for _, command := range []string{"db status", "db stop", "db start", "top"} {
		expect(t, 1, "cannot read the workspace .*loop: too many levels", append(strings.Fields(command), "--data", dir)...)
	}
}

func TestNoWorkspaceIsMadeWhereNeo4jCouldNotStart(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	latin1 := filepath.Join(t.TempDir(), "Th\xe8ses")
	link := filepath.Join(t.TempDir(), "link")
	check(t, os.Mkdir(latin1, 0o700))
	check(t, os.Symlink(latin1, link))
	for _, root := range []string{latin1, link} {
		expect(t, 1, `Th\\xe8ses/graph" is not UTF-8`, "db", "start", "--data", otherWorkspace(t, root, "graph").Dir)
	}
	expectNothingIn(t, latin1)

	root := t.TempDir()
	t.Setenv("MARKERGRAPH_NEO4J_HEAP", "plenty")
	expect(t, 1, "give a size such as", "db", "start", "--data", otherWorkspace(t, root, "graph").Dir)
	expectNothingIn(t, root)
}

// One test holds all that needs a server of its own, since each start takes long.
func TestAWorkspaceUnderCronIsRenamedWhileItRuns(t *testing.T) {
	for _, variable := range []string{"LANG", "LC_ALL", "LC_CTYPE"} {
		t.Setenv(variable, "")
	}
	t.Setenv("MARKERGRAPH_NEO4J_HEAP", "256m")
	t.Setenv("MARKERGRAPH_NEO4J_PAGECACHE", "200m")
	root := t.TempDir()
	first, renamed := otherWorkspace(t, root, "Thèses 论文"), otherWorkspace(t, root, "Übrig")
	expect(t, 0, "1 read", "load", "../../testdata/format1/facts.jsonl", "--data", first.Dir)
	sizes := "SHOW SETTINGS YIELD name, value WHERE name = 'server.memory.pagecache.size' RETURN value"
	expect(t, 0, `^value\n200\.00MiB\nAn older release read 1 of 1 paper`, "query", sizes, "--format", "csv", "--data", first.Dir)
	old := &process.Process{Pid: int32(first.Status().PID)}
	if args, _ := old.Cmdline(); !strings.Contains(args, " -Xmx256m ") {
		t.Errorf("the heap is not 256 MB: %s", args)
	}

	check(t, os.Rename(first.Dir, renamed.Dir))
	expect(t, 0, "is running", "db", "status", "--data", renamed.Dir)
	titles := "MATCH (p:Paper {inCorpus: true}) RETURN p.title"
	expect(t, 0, "KiteNet: Faster.*was moved", "query", titles, "--data", renamed.Dir)
	if args, _ := old.Cmdline(); args != "" {
		t.Errorf("the old server still runs: %s", args)
	}
	check(t, os.Rename(renamed.Dir, filepath.Join(root, "last")))
	expect(t, 0, "has stopped", "db", "stop", "--data", otherWorkspace(t, root, "last").Dir)
	if left, _ := os.ReadDir(root); len(left) != 1 {
		t.Errorf("an old path was made again: %v", left)
	}
}

func TestQueryReadsNoMoreThanItShows(t *testing.T) {
	testdb.Empty(t)
	failsLate := "UNWIND range(1, 100) AS i RETURN i + 0 / (100 - i) AS n"
	expect(t, 1, "by zero", "query", failsLate, "--limit", "0")
	expect(t, 0, `^n\n1\n2\n3\nThere are more rows than the 3 shown`, "query", failsLate, "--limit", "3", "--format", "csv")
	expect(t, 0, `\b40\nThere are more rows than the 40 shown`, "query", failsLate, "--unfinished")
	expect(t, 0, `^i\n1\n2\n3\n$`, "query", "UNWIND [1, 2, 3] AS i RETURN i", "--limit", "3", "--format", "csv")
	endless := "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN b"
	expect(t, 0, `^b\n1\nThere are more`, "query", endless, "--limit", "1", "--format", "csv")
}

func TestBrowseGivesTheServersOwnPortAndEachFile(t *testing.T) {
	testdb.Open(t)
	s := testdb.Config.Status()
	t.Setenv("NEO4J_PASSWORD", testdb.Password(t))
	page := strings.Replace(s.Browser, "localhost", "127.0.0.1", 1)
	out := expect(t, 0, "^"+regexp.QuoteMeta(page)+`\?connectURL=.*one at a time`, "browse", "--no-open", "--uri", s.URI)
	files, err := filepath.Glob(filepath.Join(testdb.Config.Dir, "browser", "*"))
	check(t, err)
	if len(files) != 2 || !strings.Contains(out, files[0]) || !strings.Contains(out, files[1]) {
		t.Errorf("of %v, not all are named in:\n%s", files, out)
	}
}

func TestBrowserPage(t *testing.T) {
	usual := map[string]string{"server.bolt.listen_address": ":7687", "server.http.enabled": "true", "server.http.listen_address": ":7474"}
	secure := map[string]string{"server.bolt.listen_address": ":7687", "server.https.enabled": "true", "server.https.listen_address": ":7473"}
	for _, c := range []struct {
		uri, want string
		settings  map[string]string
	}{
		{uri: "neo4j://db.example", settings: usual, want: "http://db.example:7474/browser/"},
		{uri: "bolt://[::1]:7687", settings: usual, want: "http://[::1]:7474/browser/"},
		{uri: "neo4j+s://db.example", settings: secure, want: "https://db.example:7473/browser/"},
		{uri: "bolt://localhost:17687", settings: usual},
		{uri: "neo4j+s://db.example"},
	} {
		if got := browserPage(c.uri, c.settings); got != c.want {
			t.Errorf("%s: %q, want %q", c.uri, got, c.want)
		}
	}
}

func TestSoftLimitLeavesHalfToTheDatabase(t *testing.T) {
	for available, want := range map[uint64]int64{2 << 30: 1 << 30, 64 << 30: 3400 << 20} {
		if got := softLimit(available); got != want {
			t.Errorf("of %d bytes: %d, want %d", available, got, want)
		}
	}
}

func TestNeo4jBrowserMayReachOnlyThisMachine(t *testing.T) {
	testdb.Open(t)
	get := func() (*http.Response, error) { return http.Get(testdb.Config.Status().Browser) }
	page, err := backoff.Retry(t.Context(), get, backoff.WithMaxElapsedTime(time.Minute)) // the web server starts after Bolt
	check(t, err)
	defer page.Body.Close()
	policy := page.Header.Get("Content-Security-Policy")
	local := regexp.MustCompile(`^(?:[a-z-]+|'[a-z-]+'|data:|(?:ws|http)://(?:localhost|127\.0\.0\.1):\*);?$`)
	if !strings.HasPrefix(policy, "default-src 'self';") {
		t.Errorf("the policy is %q", policy)
	}
	for word := range strings.FieldsSeq(policy) {
		if !local.MatchString(word) {
			t.Errorf("the page may reach %s", word)
		}
	}
}
