package collect

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/testing/arxiv"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

var firstDay = time.Date(2024, 1, 1, 12, 0, 0, 0, time.UTC)

func paper(n, version int) arxiv.Paper {
	return arxiv.Paper{
		ID: fmt.Sprintf("2401.%05d", n), Version: version, Title: "Soot and " + invent.Word(n), Author: "Ada Phantom",
		Published: firstDay, PDF: fmt.Appendf(nil, "%%PDF-1.4\n%d %d\n%%%%EOF\n", n, version),
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// testClient connects to the stand-in whatever the address, and to nothing else. Names that end in ".example" count as public.
func testClient(t testing.TB, s *arxiv.Server) *Client {
	c, err := NewClient(Config{ArXiv: s.URL, Resolver: "http://doi.example", Pace: time.Microsecond, PaceDir: t.TempDir(), MaxPDF: 1 << 20})
	check(t, err)
	c.proxy = func(*url.URL) (*url.URL, error) { return nil, nil }
	c.lookup = func(_ context.Context, _, host string) ([]netip.Addr, error) {
		switch {
		case host == "inside.example":
			return []netip.Addr{netip.MustParseAddr("10.0.0.7")}, nil
		case strings.HasSuffix(host, ".example"):
			return []netip.Addr{netip.MustParseAddr("192.0.2.1")}, nil
		}
		return nil, errors.New("no such host")
	}
	c.http.Transport.(*http.Transport).DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, strings.TrimPrefix(s.URL, "http://"))
	}
	t.Cleanup(c.Close)
	return c
}

// add runs a new collector, as a new process would.
func add(t *testing.T, c *Client, into Folder, held []graph.Holding, args ...string) []Outcome {
	t.Helper()
	requests, err := c.Parse(args, nil)
	check(t, err)
	outcomes, err := NewCollector(c, held).Add(t.Context(), into, requests)
	check(t, err)
	return outcomes
}

func expectStatuses(t *testing.T, outcomes []Outcome, want ...Status) {
	t.Helper()
	var got []Status
	for _, o := range outcomes {
		got = append(got, o.Status)
	}
	if !cmp.Equal(got, want) {
		t.Fatalf("got %+v, want %q", outcomes, want)
	}
}

func expectFailure(t *testing.T, o Outcome, reason string) {
	t.Helper()
	if o.Status != Failed || !strings.Contains(o.Reason, reason) {
		t.Errorf("got %+v, want a failure with %q", o, reason)
	}
}

// expectPDFs also fails on any part of a download that was left behind.
func expectPDFs(t *testing.T, f Folder, want ...string) {
	t.Helper()
	entries, _ := os.ReadDir(string(f))
	var got []string
	for _, e := range entries {
		if !strings.Contains(e.Name(), metadata.DownloadsFile) {
			got = append(got, e.Name())
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("the folder differs:\n%s", diff)
	}
}

func TestIDsAreDownloadedOnceWithTheirMetadata(t *testing.T) {
	old, unlinked := paper(2, 1), paper(3, 1)
	old.ID, old.Title, unlinked.NoLink = "quant-ph/0201082", "Soot in\n  $\\alpha$ Waves", true
	s, into := arxiv.Start(t, paper(1, 1), paper(1, 2), old, unlinked), Folder(t.TempDir())
	c := testClient(t, s)
	outcomes := add(t, c, into, nil, "2401.00001", "2401.00404", "9999.00001", "quant-ph/0201082", "arxiv.org/abs/2401.00003", "2401.00001v2")
	expectStatuses(t, outcomes, Added, Failed, Failed, Added, Added, Downloaded)
	expectFailure(t, outcomes[1], "arXiv has no paper 2401.00404")
	expectFailure(t, outcomes[2], "incorrect id format for 9999.00001")
	expectPDFs(t, into, "2401.00001v2.pdf", "2401.00003v1.pdf", "quant-ph_0201082v1.pdf")
	f, err := metadata.Read(into.path(metadata.DownloadsFile))
	check(t, err)
	if row := f.Rows[1]; row.Title != "Soot in α Waves" || row.Year != 2024 || row.Authors[0] != "Ada Phantom" || !row.Preprint() {
		t.Errorf("the metadata is %+v", row)
	}
	expectStatuses(t, add(t, c, into, nil, "2401.00001", "quant-ph/0201082v1"), Downloaded, Downloaded)
	if n := len(s.Requests("/pdf/")); n != 3 {
		t.Errorf("%d downloads, want 3", n)
	}
	if agent := s.Requests("/")[0].UserAgent(); !strings.HasPrefix(agent, "markergraph/") {
		t.Errorf("the User-Agent is %q", agent)
	}
}

func TestALoadedPaperIsFetchedOnlyInANewerVersion(t *testing.T) {
	s, into := arxiv.Start(t, paper(1, 2), paper(2, 2), paper(3, 2), paper(4, 1), paper(5, 2), paper(6, 1)), Folder(t.TempDir())
	held := []graph.Holding{
		{ArXiv: "2401.00001", Version: 1}, {ArXiv: "2401.00002", Version: 2}, {ArXiv: "2401.00003"},
		{Title: strings.ToUpper(paper(4, 1).Title), Authors: []string{"A. Phantom"}}, {ArXiv: "2401.00005", Version: 1, Removed: true},
		{Title: paper(6, 1).Title, Authors: []string{"Ben Notreal"}}, {DOI: "10.1234/soot"},
	}
	outcomes := add(t, testClient(t, s), into, held, "2401.00001 2401.00002 2401.00003 2401.00004 2401.00005 2401.00006 10.1234/SOOT")
	expectStatuses(t, outcomes, Updated, Loaded, Loaded, Loaded, Removed, Added, Loaded)
	expectPDFs(t, into, "2401.00001v2.pdf", "2401.00006v1.pdf")
}

func TestADryRunDownloadsNothing(t *testing.T) {
	s, into := arxiv.Start(t, paper(1, 1), paper(2, 2), paper(3, 1)), Folder(filepath.Join(t.TempDir(), "new"))
	c := NewCollector(testClient(t, s), []graph.Holding{{ArXiv: "2401.00002", Version: 1}, {ArXiv: "2401.00003"}})
	c.DryRun = true
	outcomes, err := c.Search(t.Context(), into, Search{Query: "soot"})
	check(t, err)
	expectStatuses(t, outcomes, WouldAdd, WouldUpdate, Loaded)
	if _, err := os.Stat(string(into)); err == nil || len(s.Requests("/pdf/")) > 0 {
		t.Error("it has downloaded something")
	}
}

func serve(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
}

func TestLandingPagesLeadToTheirPDFs(t *testing.T) {
	s, into := arxiv.Start(t), Folder(t.TempDir())
	s.Mux.Handle("doi.example/10.1234/soot", http.RedirectHandler("http://press.example/articles/7", http.StatusFound))
	s.Mux.HandleFunc("/articles/7", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=iso-8859-1")
		fmt.Fprint(w, `<META content='../files/7?a=1&amp;b=2' NAME="citation_pdf_url"><meta name=citation_title content="Soot &amp; Ash">`+
			`<meta name="citation_author" content="Fant`+"\xf4"+`me, Ada"><meta name="citation_publication_date" content="2021/06/01">`+
			`<meta name="citation_conference_title" content="Invented Conference">`)
	})
	s.Mux.HandleFunc("/files/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Disposition", `attachment; filename="../chosen-by-server.pdf"`)
		_, _ = w.Write(paper(1, 1).PDF)
	})
	s.Mux.Handle("/login", serve("<html>Please sign in</html>"))
	s.Mux.Handle("/closed", serve(`<meta name="citation_pdf_url" content="/login"><meta name="citation_title" content="Closed">`))
	s.Mux.Handle("/local", serve(`<meta name="citation_pdf_url" content="file:///invented.pdf">`))
	s.Mux.Handle("/forbidden", arxiv.Status(http.StatusForbidden, ""))
	s.Mux.Handle("/loop", http.RedirectHandler("/loop", http.StatusFound))
	const press = "http://press.example"
	outcomes := add(t, testClient(t, s), into, nil, press+"/login", press+"/closed", press+"/local", press+"/forbidden", press+"/loop",
		"doi:10.1234/soot", press+"/articles/7", press+"/files/P19-1001.pdf")
	expectStatuses(t, outcomes, Failed, Failed, Failed, Failed, Failed, Added, Downloaded, Added)
	for i, reason := range []string{"links no PDF", "in place of the PDF", "only http and https", "paywall", "without end"} {
		expectFailure(t, outcomes[i], reason)
	}
	all, err := into.downloads()
	check(t, err)
	row, _ := all[0].Row()
	want := metadata.Row{Title: "Soot & Ash", Authors: []string{"Ada Fantôme"}, Year: 2021, Venue: "Invented Conference", DOI: "10.1234/soot"}
	if row.Where, row.Files, row.Splits = "", nil, nil; !cmp.Equal(row, want) || all[0].Link != press+"/files/7?a=1&b=2" {
		t.Errorf("got %+v from %s", row, all[0].Link)
	}
	expectPDFs(t, into, all[0].File, all[1].File)
	if !strings.HasPrefix(all[0].File, "10.1234_soot-") || !strings.HasPrefix(all[1].File, "P19-1001-") {
		t.Errorf("the files are %q and %q", all[0].File, all[1].File)
	}
}

func TestAnInterruptedRunGoesOn(t *testing.T) {
	s, into := arxiv.Start(t, paper(1, 1), paper(2, 1)), Folder(t.TempDir())
	c := testClient(t, s)
	ctx, interrupt := context.WithCancel(t.Context())
	s.Fail("/pdf/2401.00002", func(w http.ResponseWriter, r *http.Request) {
		time.AfterFunc(20*time.Millisecond, interrupt)
		arxiv.Stall(w, r)
	})
	if _, err := NewCollector(c, nil).Search(ctx, into, Search{Query: "soot"}); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	expectPDFs(t, into, "2401.00001v1.pdf")
	outcomes, err := NewCollector(c, nil).Search(t.Context(), into, Search{Query: "soot"})
	check(t, err)
	expectStatuses(t, outcomes, Downloaded, Added)
}

func TestAnOutageEndsTheDownloads(t *testing.T) {
	s := arxiv.Start(t)
	for n := range 20 {
		s.Announce(paper(n, 1))
	}
	s.Mux.Handle("GET /pdf/{id}", arxiv.Status(http.StatusServiceUnavailable, ""))
	outcomes, err := NewCollector(testClient(t, s), nil).Search(t.Context(), Folder(t.TempDir()), Search{Query: "soot"})
	check(t, err)
	expectFailure(t, outcomes[19], "not tried")
	if n := len(s.Requests("/pdf/")); n != maxFailures*tries {
		t.Errorf("%d requests", n)
	}
}
