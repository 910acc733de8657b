package collect

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/markergraph/markergraph/internal/testing/arxiv"
)

func TestFaultsThatPassAreRetried(t *testing.T) {
	for name, fault := range map[string]http.HandlerFunc{
		"429": arxiv.Status(http.StatusTooManyRequests, ""), "503": arxiv.Status(http.StatusServiceUnavailable, ""), "empty": serve(""),
		"cut off": arxiv.CutOff, "cut off with no length": arxiv.CutOffUnannounced, "hang": arxiv.Hang, "stall": arxiv.Stall,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, into := arxiv.Start(t, paper(1, 1), paper(2, 1)), Folder(t.TempDir())
			c := testClient(t, s)
			c.Timeout = 500 * time.Millisecond
			s.Fail("/api/", fault)
			s.Fail("/pdf/2401.00001", slices.Repeat([]http.HandlerFunc{fault}, tries)...)
			s.Fail("/pdf/2401.00002", fault)
			expectStatuses(t, add(t, c, into, nil, "2401.00001", "2401.00002"), Failed, Added)
			expectPDFs(t, into, "2401.00002v1.pdf")
			if data, _ := os.ReadFile(into.path("2401.00002v1.pdf")); !slices.Equal(data, paper(2, 1).PDF) {
				t.Errorf("the file holds %q", data)
			}
		})
	}
}

func TestRetryAfterIsHeededByEveryProcess(t *testing.T) {
	s := arxiv.Start(t, paper(1, 1))
	c := testClient(t, s)
	s.Fail("/api/", arxiv.Status(http.StatusTooManyRequests, "1"))
	s.Fail("/pdf/", arxiv.Status(http.StatusTooManyRequests, time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)))
	expectFailure(t, add(t, c, Folder(t.TempDir()), nil, "2401.00001")[0], "asks for a pause of 1h0m")
	other := testClient(t, s)
	other.pace = c.pace
	expectFailure(t, add(t, other, Folder(t.TempDir()), nil, "2401.00001")[0], "too many requests")
	if r := s.Requests("/"); len(r) != 3 || r[1].At.Sub(r[0].At) < time.Second {
		t.Errorf("%d requests, the second after %s", len(r), r[1].At.Sub(r[0].At))
	}
}

// The two clients share nothing but the file, as two processes do.
func TestTwoClientsKeepOnePace(t *testing.T) {
	s, shared := arxiv.Start(t, paper(1, 1), paper(2, 1), paper(3, 1)), pace{file: t.TempDir() + "/pace", gap: 80 * time.Millisecond}
	var both sync.WaitGroup
	for range 2 {
		c := testClient(t, s)
		c.pace = shared
		both.Go(func() {
			if _, err := NewCollector(c, nil).Search(t.Context(), Folder(t.TempDir()), Search{Query: "soot"}); err != nil {
				t.Error(err)
			}
		})
	}
	both.Wait()
	requests := s.Requests("/")
	if len(requests) != 8 {
		t.Errorf("%d requests", len(requests))
	}
	for i, r := range requests[1:] {
		if gap := r.At.Sub(requests[i].At); gap < shared.gap {
			t.Errorf("request %d came after %s", i+1, gap)
		}
	}
}

func TestAnEmptyPageIsNeverTheEnd(t *testing.T) {
	s := arxiv.Start(t)
	for n := range 250 {
		s.Announce(paper(n, 1))
	}
	c := testClient(t, s)
	s.Fail("/api/", arxiv.EmptyPage(0), nil, arxiv.EmptyPage(250), arxiv.EmptyPage(0))
	if found, total, err := c.list(t.Context(), listing{query: "soot", limit: 230}); len(found) != 230 || total != 250 || err != nil {
		t.Errorf("%d of %d, %v", len(found), total, err)
	}
	s.Fail("/api/", append([]http.HandlerFunc{nil}, slices.Repeat([]http.HandlerFunc{arxiv.EmptyPage(0)}, tries)...)...)
	if found, _, err := c.list(t.Context(), listing{query: "soot"}); err == nil {
		t.Errorf("took %d for all", len(found))
	}
	if found, _, err := c.list(t.Context(), listing{query: "snow"}); len(found) > 0 || err != nil {
		t.Errorf("%d, %v", len(found), err)
	}
}

func TestTheSizeLimitHoldsWhileStreaming(t *testing.T) {
	s, into := arxiv.Start(t, paper(1, 1)), Folder(t.TempDir())
	s.Fail("/pdf/", func(w http.ResponseWriter, _ *http.Request) {
		for _, err := fmt.Fprint(w, "%PDF-1.4"); err == nil; _, err = w.Write(make([]byte, 1<<16)) {
		}
	})
	expectFailure(t, add(t, testClient(t, s), into, nil, "2401.00001")[0], "larger than the limit of 1 MB")
	expectPDFs(t, into)
}

// No connection is made to these addresses: the test's client dials only its stand-in.
func TestAPublicAddressLeadsToNoPrivateOne(t *testing.T) {
	s, into := arxiv.Start(t), Folder(t.TempDir())
	s.Mux.Handle("/secret", serve(string(paper(1, 1).PDF)))
	s.Mux.HandleFunc("/redirect", func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, r.FormValue("to"), http.StatusFound) })
	s.Mux.HandleFunc("/page", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `<meta name="citation_pdf_url" content=%q>`, r.FormValue("to"))
	})
	c := testClient(t, s)
	for _, private := range []string{s.URL, "http://inside.example", "http://[::ffff:10.0.0.7]", "http://localhost", "http://127.1"} {
		for _, by := range []string{"/redirect", "/page"} {
			public := "http://press.example" + by + "?to=" + url.QueryEscape(private+"/secret")
			for _, link := range []string{public, "http://inside.example/redirect?to=" + url.QueryEscape(public)} {
				expectFailure(t, add(t, c, into, nil, link)[0], errPrivate.Error())
			}
		}
	}
	if n := len(s.Requests("/secret")); n > 0 {
		t.Errorf("the private address had %d requests", n)
	}
	expectStatuses(t, add(t, c, into, nil, "http://inside.example/redirect?to=/secret"), Added) // the user's own link may be private
}

func TestANameThatTurnsPrivateIsRefusedAtItsConnection(t *testing.T) {
	s := arxiv.Start(t)
	c := testClient(t, s)
	u, err := url.Parse(s.URL)
	check(t, err)
	real, err := NewClient(c.Config)
	check(t, err)
	real.proxy = c.proxy
	_, err = real.request(context.Background(), target{url: u, publicOnly: true}, func(reply) error { return nil })
	if !errors.Is(err, errPrivate) || isTemporary(err) || len(s.Requests("/")) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestTheProxyOfTheEnvironmentIsUsed(t *testing.T) {
	s := arxiv.Start(t, paper(1, 1))
	for name, value := range map[string]string{"HTTP_PROXY": s.URL, "http_proxy": s.URL, "NO_PROXY": "", "no_proxy": ""} {
		t.Setenv(name, value)
	}
	c, err := NewClient(Config{ArXiv: "http://arxiv.example", Pace: time.Microsecond, PaceDir: t.TempDir()})
	check(t, err)
	defer c.Close()
	c.lookup = testClient(t, s).lookup
	if proxy, _ := c.proxy(c.arXiv); proxy == nil {
		t.Fatal("there is no proxy")
	}
	expectStatuses(t, add(t, c, Folder(t.TempDir()), nil, "2401.00001"), Added)
	if uri := s.Requests("/pdf/")[0].RequestURI; uri != "http://arxiv.example/pdf/2401.00001v1" {
		t.Errorf("the proxy was asked for %s", uri)
	}
}
