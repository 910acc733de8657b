package grobid

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestContract(t *testing.T) {
	var posts atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/isalive" {
			return
		}
		file, _, err := r.FormFile("input")
		consolidates := r.FormValue("consolidateHeader") != "0" || r.FormValue("consolidateCitations") != "0"
		paged := slices.Contains(r.Form["teiCoordinates"], "s") && r.FormValue("segmentSentences") == "1"
		if err != nil || r.URL.Path != "/api/processFulltextDocument" || consolidates || !paged {
			t.Errorf("a wrong request: %v %v", r.URL, err)
			return
		}
		switch pdf, _ := io.ReadAll(file); {
		case posts.Add(1) < 3:
			w.WriteHeader(http.StatusServiceUnavailable)
		case string(pdf) == "blank":
			w.WriteHeader(http.StatusNoContent)
		case string(pdf) == "scan":
			http.Error(w, "[NO_BLOCKS] no text", http.StatusInternalServerError)
		default:
			_, _ = io.WriteString(w, "<TEI/>")
		}
	}))
	defer server.Close()
	cache := t.TempDir()
	for range 2 {
		c, _ := New(server.URL+"/", cache)
		c.Pause = time.Millisecond
		for pdf, want := range map[string]string{"good": "<TEI/>", "blank": "no text", "scan": "a scan"} {
			tei, err := c.TEI(t.Context(), []byte(pdf))
			if err != nil {
				tei = []byte(err.Error())
			}
			if !strings.Contains(string(tei), want) || errors.Is(err, ErrDown) {
				t.Errorf("%s: got %q", pdf, tei)
			}
		}
	}
	if posts.Load() != 5 {
		t.Errorf("%d posts, want two that found it busy and one for each PDF", posts.Load())
	}
}
