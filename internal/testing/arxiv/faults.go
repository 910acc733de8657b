package arxiv

import (
	"fmt"
	"net/http"
)

// Status answers with a code, and with Retry-After unless that is empty.
func Status(code int, retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if retryAfter != "" {
			w.Header().Set("Retry-After", retryAfter)
		}
		w.WriteHeader(code)
	}
}

// EmptyPage has no entries, whatever total it states.
func EmptyPage(total int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, feed, total, "") }
}

// CutOff sends less of a PDF than it announces.
func CutOff(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Length", "100000")
	CutOffUnannounced(w, r)
}

// CutOffUnannounced ends as if the start of a PDF were all of it.
func CutOffUnannounced(w http.ResponseWriter, _ *http.Request) {
	fmt.Fprintf(w, "%%PDF-1.4\n%2000d", 1)
}

// Hang answers nothing.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// Stall falls silent in the middle of a PDF.
func Stall(w http.ResponseWriter, r *http.Request) {
	CutOff(w, r)
	_ = http.NewResponseController(w).Flush()
	Hang(w, r)
}
