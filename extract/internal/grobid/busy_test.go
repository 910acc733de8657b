package grobid

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// busyClient returns the client of a server that is alive, and calls onPost before it answers each PDF with status 503.
func busyClient(t *testing.T, onPost func()) *Client {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			onPost()
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	t.Cleanup(server.Close)
	c, err := New(server.URL, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAServerThatStaysBusyCountsAsDown(t *testing.T) {
	c := busyClient(t, func() {})
	c.Pause, c.Patience = time.Millisecond, 5*time.Millisecond
	if _, err := c.TEI(t.Context(), []byte("pdf")); !errors.Is(err, ErrDown) || !strings.Contains(err.Error(), "(busy for 5ms)") {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptEndsTheWait(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	c := busyClient(t, func() { cancel(errors.New("interrupt")) })
	if _, err := c.TEI(ctx, []byte("pdf")); !errors.Is(err, context.Canceled) || errors.Is(err, ErrDown) {
		t.Errorf("got %v", err)
	}
}
