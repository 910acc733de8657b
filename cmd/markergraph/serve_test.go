package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// scoredPDF is an invented paper in which PlumeNet leads ImageNet, before EfficientNet, DenseNet and ResNet.
const scoredPDF = "../../testdata/cases/tables/control.pdf"

// site is a running `serve`.
type site struct {
	*testing.T
	address string
	stop    func()
}

func startServing(t *testing.T) site {
	ctx, cancel := context.WithCancel(context.Background())
	printed, out := io.Pipe()
	ended := make(chan int, 1)
	go func() {
		defer out.Close()
		ended <- run(ctx, []string{"markergraph", "serve", "--no-open", "--data", testdb.Config.Dir}, nil, out, t.Output())
	}()
	s := site{T: t, stop: sync.OnceFunc(func() {
		cancel()
		if code := <-ended; code != 0 {
			t.Errorf("serve ends with %d", code)
		}
	})}
	t.Cleanup(s.stop)
	line, err := bufio.NewReader(printed).ReadString('\n')
	check(t, err)
	s.address = strings.TrimSpace(line)
	return s
}

// expect sends a request to a path below the site's address, with pairs of a header and its value, and checks the status.
func (s site) expect(status int, method, path, body string, headers ...string) (string, http.Header) {
	s.Helper()
	base, err := url.Parse(s.address)
	check(s, err)
	target, err := base.Parse(path)
	check(s, err)
	request, err := http.NewRequestWithContext(s.Context(), method, target.String(), strings.NewReader(body))
	check(s, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	check(s, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	check(s, err)
	if response.StatusCode != status {
		s.Fatalf("%s %s %q: status %d, want %d: %.300s", method, path, headers, response.StatusCode, status, text)
	}
	return string(text), response.Header
}

func (s site) postLine(status int, path, line string) string {
	s.Helper()
	body, _ := json.Marshal(map[string]string{"line": line})
	text, _ := s.expect(status, http.MethodPost, path, string(body))
	return text
}

func paperID(t *testing.T, title string) string {
	return testdb.Rows(t, testdb.Open(t), "MATCH (p:Paper {inCorpus: true}) WHERE p.title STARTS WITH '"+title+"' RETURN p.id")[0][0].(string)
}

func TestServeAnswersOnlyItsOwnPageAndGivesOnlyLoadedPapers(t *testing.T) {
	testdb.Empty(t)
	other := invent.New("Facts that name another file", "Alpha", 2020, "", "").Uses("method", "Zorb")
	other.Rename(filepath.Join(t.TempDir(), "private.pdf"))
	check(t, os.WriteFile(other.File, []byte("%PDF-1.4 private"), 0o600))
	expect(t, 0, "markergraph serve", "build", scoredPDF, invent.Write(t, other))
	s, id := startServing(t), paperID(t, "PlumeNet")
	if !strings.HasPrefix(s.address, "http://127.0.0.1:") {
		t.Fatalf("it serves at %s", s.address)
	}
	_, header := s.expect(http.StatusOK, http.MethodGet, "", "")
	policy := header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %s", policy)
	}
	const ignoring = `{"line": "ignore PlumeNet"}`
	for _, path := range []string{"/", "/status", "/wrong/", "/wrong/pdf/" + id} {
		s.expect(http.StatusForbidden, http.MethodGet, path, "")
	}
	s.expect(http.StatusForbidden, http.MethodPost, "/correct", ignoring)
	for _, headers := range [][]string{
		{"Host", "elsewhere.example"}, {"Origin", "http://elsewhere.example"}, {"Origin", "http://127.0.0.1:1"}, {"Origin", "null"},
		{"Sec-Fetch-Site", "same-site"},
	} {
		s.expect(http.StatusForbidden, http.MethodGet, "status", "", headers...)
		s.expect(http.StatusForbidden, http.MethodPost, "correct", ignoring, headers...)
	}
	for _, path := range []string{"correct", "check", "undo", "upload", "add"} {
		s.expect(http.StatusMethodNotAllowed, http.MethodGet, path, ignoring)
	}
	if _, err := os.Stat(filepath.Join(testdb.Config.Dir, graph.CorrectionsFile)); err == nil {
		t.Error("a refused request has written a correction")
	}

	want, _ := os.ReadFile(scoredPDF)
	if got, _ := s.expect(http.StatusOK, http.MethodGet, "pdf/"+id, ""); got != string(want) {
		t.Error("a loaded paper's PDF differs from its file")
	}
	for _, path := range []string{"report.html", "pdf/..%2Freport.html", "pdf/" + url.PathEscape(other.File), "pdf/" + paperID(t, "Facts")} {
		s.expect(http.StatusNotFound, http.MethodGet, path, "")
	}
	s.expect(http.StatusForbidden, http.MethodPost, "add", `{"files": ["../private.pdf"]}`)
	s.expect(http.StatusUnsupportedMediaType, http.MethodPost, "upload?name=a.pdf", "<html>")
	t.Cleanup(func() { check(t, os.RemoveAll(filepath.Join(testdb.Config.Dir, "papers"))) })
	for _, upload := range []struct{ content, want string }{{"%PDF-1", `"a.pdf"`}, {"%PDF-1", `"a.pdf"`}, {"%PDF-2", `"a (2).pdf"`}} {
		if got, _ := s.expect(http.StatusOK, http.MethodPost, "upload?name=../a.pdf", upload.content); strings.TrimSpace(got) != upload.want {
			t.Errorf("an upload is kept as %s, want %s", got, upload.want)
		}
	}
}

func TestServeCorrectsThroughTheFileAndOutlivesAnotherRun(t *testing.T) {
	db := testdb.Empty(t)
	const own = "# Mine.\r\nrename Adam => Adam optimiser  # as I call it\r\n"
	file := filepath.Join(testdb.Config.Dir, graph.CorrectionsFile)
	check(t, os.WriteFile(file, []byte(own), 0o600))
	t.Cleanup(func() { check(t, os.Remove(file)) })
	holds := func(want string) {
		t.Helper()
		if got, _ := os.ReadFile(file); string(got) != want {
			t.Fatalf("the file has %q, want %q", got, want)
		}
	}
	expect(t, 0, "1 read", "build", scoredPDF)
	s, id := startServing(t), paperID(t, "PlumeNet")
	leader := id + " | PlumeNet | 79.9 | Table 1"

	var picture extract.Picture
	text, _ := s.expect(http.StatusOK, http.MethodGet, "score?"+url.Values{"paper": {id}, "address": {leader}}.Encode(), "")
	if check(t, json.Unmarshal([]byte(text), &picture)); len(picture.Marks) != 1 || len(picture.Heads) != 3 {
		t.Errorf("the picture marks %v and %v, not a cell with its method, dataset and metric", picture.Marks, picture.Heads)
	}

	s.postLine(http.StatusBadRequest, "correct", "ignore Adam\nignore PlumeNet")
	if reason := s.postLine(http.StatusUnprocessableEntity, "correct", "table "+id+" | 9 => drop"); !strings.Contains(reason, "are 1") {
		t.Errorf("a table that is not there is refused with %q", reason)
	}
	holds(own)
	s.postLine(http.StatusOK, "check", "score "+leader+" => right")
	dropping := "score " + id + " | ResNet | 71.2 | Table 1 => drop"
	s.postLine(http.StatusOK, "correct", dropping)
	holds(own + "score " + leader + " => right\r\n" + dropping + "\r\n")
	ranking := []string{"leaderboard", "ImageNet", "--metric", "accuracy", "--format", "csv"}
	if rows := expect(t, 0, `\n1,PlumeNet,[^\n]*,checked`, ranking...); strings.Contains(rows, "71.2") {
		t.Errorf("the dropped score is still ranked:\n%s", rows)
	}
	s.postLine(http.StatusOK, "undo", dropping)
	expect(t, 0, "ResNet,71.2", ranking...)
	holds(own + "score " + leader + " => right\r\n")
	s.stop()

	s = startServing(t)
	check(t, db.Update(t.Context(), "build", func(*graph.Run) error {
		testdb.Write(t, "MATCH (s:Markergraph) SET s.stage = 'linking'")
		s.expect(http.StatusOK, http.MethodGet, "", "")
		if state, _ := s.expect(http.StatusOK, http.MethodGet, "status", ""); !strings.Contains(state, `"running":"build"`) {
			t.Errorf("during a build, the state is %s", state)
		}
		return nil
	}))
}
