package grobid

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"
)

func TestAServerThatIsDownOrSlowIsAskedAgain(t *testing.T) {
	var up atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if !up.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		_, _ = io.WriteString(w, "<TEI></TEI>")
	}))
	defer server.Close()
	c, err := New(server.URL, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := c.TEI(t.Context(), []byte("pdf")); !errors.Is(err, ErrDown) {
		t.Errorf("while it is down: %v", err)
	}
	up.Store(true)
	c.Timeout = 0
	var failure interface{ Temporary() bool }
	if _, err := c.TEI(t.Context(), []byte("pdf")); !errors.As(err, &failure) || !failure.Temporary() || errors.Is(err, ErrDown) {
		t.Errorf("after a time-out: %v", err)
	}
	c.Timeout = time.Minute
	if tei, err := c.TEI(t.Context(), []byte("pdf")); string(tei) != "<TEI></TEI>" {
		t.Errorf("once it is well: %q, %v", tei, err)
	}
}
