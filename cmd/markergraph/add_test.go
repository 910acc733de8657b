package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/markergraph/markergraph/cmd/markergraph/internal/collect"
	"github.com/markergraph/markergraph/internal/testing/arxiv"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// standIn takes the place of arXiv and of the DOI resolver, at a quick pace, and empties the workspace's folder of papers.
func standIn(t *testing.T, papers ...arxiv.Paper) *arxiv.Server {
	s, paceDir := arxiv.Start(t, papers...), t.TempDir()
	t.Setenv("MARKERGRAPH_ARXIV_URL", s.URL)
	t.Setenv("MARKERGRAPH_DOI_URL", s.URL+"/doi")
	newClient = func(c collect.Config) (*collect.Client, error) {
		c.Pace, c.PaceDir = time.Millisecond, paceDir
		return collect.NewClient(c)
	}
	forget := func() { check(t, os.RemoveAll(filepath.Join(testdb.Config.Dir, "papers"))) }
	forget()
	t.Cleanup(func() {
		newClient = collect.NewClient
		forget()
	})
	return s
}

// preprint is submitted on the n-th of January, and revised a day later for each version.
func preprint(n, version int) arxiv.Paper {
	p := arxiv.Paper{
		ID: fmt.Sprintf("2401.%05d", n), Version: version, Title: "Forecasting Soot with " + invent.Word(n) + " Features",
		Author: "Ada " + invent.Word(n+100), Published: time.Date(2024, 1, n, 12, 0, 0, 0, time.UTC),
	}
	p.Updated = p.Published.AddDate(0, 0, version-1)
	p.PDF = invent.PDF(p.Title, p.Author, fmt.Sprint(p.ID, "v", version), "We train an LSTM with Adam on the MNIST dataset.")
	return p
}

// scheduledRun returns the log of one run of a schedule.
func scheduledRun(t *testing.T, args ...string) string {
	ctx, stop := context.WithCancel(t.Context())
	log := &stopAfter{stop: stop, runs: 1}
	args = append([]string{"markergraph", "schedule", "@daily", "--now", "--data", testdb.Config.Dir}, args...)
	if code := run(ctx, args, nil, log, log); code != 0 {
		t.Fatalf("exit %d:\n%s", code, log)
	}
	return log.String()
}

func TestTenDaysOfAFollowedSearchEndInTheGraphOfAFreshBuild(t *testing.T) {
	db, s := testdb.Empty(t), standIn(t, preprint(1, 1), preprint(2, 1))
	expect(t, 0, `added.*added.*has 2 papers.*Following "soot forecasting"`, "add", "--search", "soot forecasting", "--follow")
	always := func(fault http.HandlerFunc) []http.HandlerFunc { return slices.Repeat([]http.HandlerFunc{fault}, 20) }
	for day := 3; day <= 12; day++ {
		s.Announce(preprint(day, 1))
		status := `"status":"failed"`
		s.Fail("/api/")
		s.Fail("/pdf/")
		switch day {
		case 4:
			s.Fail("/api/", always(arxiv.Status(http.StatusTooManyRequests, ""))...)
		case 5:
			s.Fail("/api/", always(arxiv.EmptyPage(5))...)
		case 8:
			s.Fail("/pdf/", append([]http.HandlerFunc{arxiv.Hang}, always(arxiv.CutOff)...)...)
		case 9:
			s.Announce(preprint(2, 2))
			fallthrough
		default:
			status = `"status":"done"`
		}
		if log := scheduledRun(t, "--timeout", "2s"); !strings.Contains(log, status) {
			t.Fatalf("day %d:\n%s", day, log)
		}
	}
	for n := 1; n <= 12; n++ {
		if sent := s.Served(preprint(n, 1).ID + "v1"); sent != 1 {
			t.Errorf("paper %d was sent %d times", n, sent)
		}
	}
	expect(t, 0, `2401.00002v2.pdf`, "paper", "2401.00002", "--part", "header", "--format", "json")
	followed := testdb.Dump(t, db)
	testdb.Empty(t)
	expect(t, 0, "has 12 papers.*13 read", "build", filepath.Join(testdb.Config.Dir, "papers"))
	testdb.Same(t, "followed and fresh", followed, testdb.Dump(t, db))
}

func TestAddGoesOnPastAPaywallAndKeepsTheMetadata(t *testing.T) {
	testdb.Empty(t)
	s, folder := standIn(t, preprint(1, 1)), t.TempDir()
	s.Mux.Handle("/doi/10.1234/closed", arxiv.Status(http.StatusForbidden, ""))
	s.Mux.HandleFunc("/doi/10.1234/open7", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<meta name="citation_pdf_url" content="/open"><meta name="citation_date" content="2019">`+
			`<meta name="citation_conference_title" content="International Conference on Machine Learning">`)
	})
	s.Mux.HandleFunc("/open", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(invent.PDF("An Open Study of Invented Ash", "Ben Notreal", "", ""))
	})
	check(t, os.WriteFile(filepath.Join(folder, "unrelated.pdf"), preprint(9, 1).PDF, 0o600))
	args := []string{"add", "10.1234/closed", "2401.00001", "10.1234/open7", "--to", folder, "--format", "json"}
	var rows []struct{ Query, Status, File string }
	check(t, json.Unmarshal([]byte(expect(t, 3, "Not added: 10.1234/closed: .*paywall.*has 2 papers", args...)), &rows))
	if len(rows) != 3 || rows[0].Status != "failed" || rows[1].File != filepath.Join(folder, "2401.00001v1.pdf") {
		t.Errorf("got %+v", rows)
	}
	expect(t, 0, `Invented Ash +2019 +ICML`, "papers")
	expect(t, 0, "already loaded.*already loaded", "add", "2401.00001", "10.1234/open7")
	expect(t, 1, "no paper was added", "add", "10.1234/closed")

	own := filepath.Join(t.TempDir(), "own.csv")
	check(t, os.WriteFile(own, []byte("doi,year\n10.1234/open7,2018\n"), 0o600))
	expect(t, 0, "", "build", filepath.Join(folder, "2401.00001v1.pdf"), "--metadata", own)
	expect(t, 0, "Removed", "remove", "2401.00001")
	s.Announce(preprint(1, 2))
	if _, out, log := call(t.Context(), "", "add", "2401.00001", "--to", folder); !strings.Contains(out, "removed") ||
		strings.Contains(log, "disagree") || strings.Contains(log, "matches no paper") {
		t.Error(out, log)
	}
	expect(t, 0, `Invented Ash +2018 +ICML`, "papers")
	if n := len(s.Requests("/pdf/")) + len(s.Requests("/open")); n != 2 {
		t.Errorf("%d downloads, want 2", n)
	}
}

func TestAddFetchesWhatIsMissing(t *testing.T) {
	testdb.Empty(t)
	wanted := preprint(1, 1)
	standIn(t, wanted)
	origin, unlisted := invent.New(wanted.Title, invent.Word(101), 2024, "", ""), invent.New("A Book on Ash", "Old", 1990, "", "")
	var users []*invent.Paper
	for n := range 3 {
		p := invent.New("A Use of "+invent.Word(n), invent.Word(n), 2025, "", "")
		p.Uses("dataset", "AshSet", unlisted).Uses("method", "SootNet", origin)
		p.References[1].ArXiv = "2401.00001"
		users = append(users, p)
	}
	expect(t, 0, "has 3 papers", "build", invent.Write(t, users...))
	expect(t, 0, "would add.*Passed over “A Book on Ash”", "add", "--missing", "1", "--dry-run")
	expect(t, 0, "added.*has 4 papers", "add", "--missing", "5")
	if out := expect(t, 0, "A Book on Ash", "missing"); strings.Contains(out, "Soot") {
		t.Error(out)
	}
}

func TestSearchesAreListedBackedUpAndForgotten(t *testing.T) {
	testdb.Empty(t)
	s, backup := standIn(t), filepath.Join(t.TempDir(), "backup")
	expect(t, 2, "follow a search", "schedule", "@daily")
	expect(t, 0, "", "add", "--search", "snow", "--follow", "--dry-run")
	expect(t, 0, "No search is followed", "searches")
	expect(t, 0, "Following", "add", "--search", "soot", "--follow")
	expect(t, 0, "Wrote", "db", "backup", backup)
	expect(t, 1, `"snow" is not followed`, "searches", "--forget", "snow")
	expect(t, 0, "Forgot", "searches", "--forget", "Soot")
	s.Announce(preprint(1, 1))
	expect(t, 0, "No search is followed", "add", "--followed")
	expect(t, 0, "Restored", "db", "restore", backup)
	expect(t, 0, `"query": ?"soot"`, "searches", "--format", "json")
	expect(t, 0, "has 1 paper.*brought 1 paper", "add", "--followed")
}

func TestADryRunMakesNoWorkspace(t *testing.T) {
	standIn(t, preprint(1, 1))
	root := t.TempDir()
	expect(t, 0, "Forecasting Soot.*would add", "add", "--search", "soot", "--dry-run", "--data", otherWorkspace(t, root, "new").Dir)
	expect(t, 1, "no paper was added", "add", "2401.00404", "--data", otherWorkspace(t, root, "new").Dir)
	expectNothingIn(t, root)
}

// The backup in testdata/format3 is never made again.
func TestFormat3StillOpens(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "has 1 paper", "build", "../../testdata/format3/facts.jsonl")
	expect(t, 0, `1 +CondorDet +75\.0`, "leaderboard", "HarborCam")
	testdb.Empty(t)
	expect(t, 0, "Restored the facts of 3 files", "db", "restore", "../../testdata/format3/sample.backup")
	expect(t, 0, "ash on roofs +/tmp/ash-papers +2027-01-02T", "searches")
	expect(t, 0, "AshNet.* 2027-01-02T.*Chosen: 1 of 3", "papers", "--since", "2027-01-01")
}
