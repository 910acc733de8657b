package extract

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
)

func mayPass(err error) bool {
	var failure interface{ Temporary() bool }
	return errors.As(err, &failure) && failure.Temporary()
}

// grobidThatRecovers answers its first PDF as it is told, and every other with the sample's TEI.
func grobidThatRecovers(t *testing.T, status int, body string) (address string) {
	tei := sample(t, "condordet.tei.xml")
	var posts atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			return
		}
		if posts.Add(1) > 1 {
			_, _ = w.Write(tei)
			return
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

const tinyPDF = "%PDF-1.4 invented"

func TestOnlyFinalAnswersOfGrobidAreKept(t *testing.T) {
	for _, c := range []struct {
		status int
		body   string
		final  bool
	}{
		{status: 204, final: true},
		{status: 500, body: "[NO_BLOCKS] empty", final: true},
		{status: 500, body: "[TOO_MANY_BLOCKS] 200000", final: true},
		{status: 500, body: "[TOO_MANY_TOKENS] 2000000", final: true},
		{status: 500, body: "[TIMEOUT] slow"},
		{status: 500, body: "[GENERAL] out of memory"},
		{status: 500, body: "[BAD_INPUT_DATA] error code 137"},
		{status: 500, body: "no code"},
		{status: 413},
		{status: 504},
		{status: 200, body: "<TEI><teiHeader>"},
	} {
		e := extractor(t, Options{Grobid: grobidThatRecovers(t, c.status, c.body), Cache: t.TempDir()})
		_, first := e.Read(t.Context(), "a.pdf", []byte(tinyPDF))
		if first == nil || mayPass(first) == c.final || errors.Is(first, ErrUnavailable) {
			t.Fatalf("%+v: got %v, temporary: %t", c, first, mayPass(first))
		}
		_, second := e.Read(t.Context(), "a.pdf", []byte(tinyPDF))
		if c.final && (second == nil || mayPass(second) || second.Error() != first.Error()) || !c.final && second != nil {
			t.Errorf("%+v: the second try gives %v", c, second)
		}
	}
}

func TestCachedAnswersThatAreNotFinalArePassedOver(t *testing.T) {
	for _, c := range []struct {
		ending, content string
		final           bool
	}{
		{ending: ".refused", content: "GROBID could not read it: it found no text ", final: true},
		{ending: ".refused", content: "GROBID could not read it: a scan with no text [NO_BLOCKS]", final: true},
		{ending: ".refused", content: "GROBID could not read it:  [TOO_MANY_TOKENS]", final: true},
		{ending: ".refused", content: "GROBID could not read it: it took too long [TIMEOUT]"},
		{ending: ".refused", content: "GROBID could not read it: damaged or encrypted [BAD_INPUT_DATA]"},
		{ending: ".refused"},
		{ending: ".tei.xml", content: "<TEI><teiHeader>"},
		{ending: ".tei.xml"},
	} {
		cache := t.TempDir()
		e := extractor(t, Options{Grobid: grobidThatRecovers(t, 200, string(sample(t, "condordet.tei.xml"))), Cache: cache})
		file := filepath.Join(cache, "grobid", fmt.Sprintf("%x%s", sha256.Sum256([]byte(tinyPDF)), c.ending))
		if err := os.WriteFile(file, []byte(c.content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := e.Read(t.Context(), "a.pdf", []byte(tinyPDF)); (err != nil) != c.final || mayPass(err) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
