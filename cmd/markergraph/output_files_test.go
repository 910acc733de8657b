package main

import (
	"compress/gzip"
	"encoding/base64"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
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

// shownBy returns the data of a report, unpacked.
func shownBy(t *testing.T, report string) (text string) {
	t.Helper()
	for _, encoded := range regexp.MustCompile(`H4sI[\w+/=]+`).FindAllString(contentOf(t, report), -1) { // gzip, in base 64
		packed, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
		check(t, err)
		data, err := io.ReadAll(packed)
		check(t, err)
		text += string(data)
	}
	return text
}

func ownReport() string { return filepath.Join(testdb.Config.Dir, "report.html") }

func TestOnlyTheWorkspacesReportNamesFilesUnlessAsked(t *testing.T) {
	testdb.Empty(t)
	paper := invent.New("A first paper", "One", 2020, "", "").Uses("method", "OldNet")
	paper.Rename("/invented/confidential.pdf")
	untitled := invent.New("", "Two", 2020, "", "").Uses("method", "OldNet")
	untitled.Rename("/invented/confidential-draft.pdf")
	expect(t, 0, "", "build", invent.Write(t, paper, untitled))
	other := filepath.Join(t.TempDir(), "survey.html")
	for _, c := range []struct {
		flags []string
		file  string
		named bool
	}{
		{flags: []string{"-o", other}, file: other},
		{flags: []string{"-o", other, "--files"}, file: other, named: true},
		{flags: []string{"--no-files"}, file: ownReport()},
		{flags: []string{"-o", ownReport()}, file: ownReport(), named: true},
	} {
		expect(t, 0, "Wrote", append([]string{"report"}, c.flags...)...)
		if shown := shownBy(t, c.file); strings.Contains(shown, "confidential") != c.named || !strings.Contains(shown, "OldNet") {
			t.Errorf("with %q, the file must be named: %v", c.flags, c.named)
		}
	}
}

func TestAnalyzeShowsACorrectionInTheReportUntilItsFileIsDeleted(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "", "build", invent.Write(t, invent.New("A first paper", "One", 2020, "", "").Uses("method", "OldNet")))
	corrections := filepath.Join(testdb.Config.Dir, "corrections.txt")
	check(t, os.RemoveAll(corrections+".old"))
	check(t, os.WriteFile(corrections, []byte("rename OldNet => NewNet"), 0o644))
	expect(t, 0, "", "analyze")
	if !strings.Contains(shownBy(t, ownReport()), "NewNet") {
		t.Error("the report lacks the correction")
	}
	check(t, os.Remove(corrections))
	t.Setenv("NEO4J_PASSWORD", testdb.Password(t))
	expect(t, 0, "is absent, but the stored corrections still count", "analyze", "--uri", testdb.Config.Status().URI)
	expect(t, 0, "corrections.txt is gone, so its corrections no longer count", "analyze")
	if strings.Contains(shownBy(t, ownReport()), "NewNet") || contentOf(t, corrections+".old") != "rename OldNet => NewNet" {
		t.Error("the correction still counts, or has no copy")
	}
}

func TestASnapBrowserGetsACopyOutsideTheHiddenWorkspace(t *testing.T) {
	testdb.Empty(t)
	home := t.TempDir()
	check(t, os.MkdirAll(filepath.Join(home, "snap", "firefox"), 0o755))
	t.Setenv("HOME", home)
	t.Setenv("NEO4J_PASSWORD", testdb.Password(t))
	visible := filepath.Join(home, "markergraph-report.html")
	expect(t, 0, "Open "+regexp.QuoteMeta(visible), "build", oldFacts, "--data", "", "--uri", testdb.Config.Status().URI)
	if contentOf(t, visible) != contentOf(t, filepath.Join(home, ".markergraph", "report.html")) {
		t.Error("the copy differs")
	}
}
