package serve

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// guard lets through only the requests of the site's own page.
//
// The secret is the first part of every path, and is in no cookie: a browser sends its cookies to every port of a host.
func (s *Server) guard(next http.Handler) http.Handler {
	next = http.StripPrefix("/"+s.secret, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		given, _, whole := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case !namesLoopback(r.Host):
			http.Error(w, "This site answers only at 127.0.0.1 and localhost.", http.StatusForbidden)
		case !fromOwnPage(r):
			http.Error(w, "This site answers no other site.", http.StatusForbidden)
		case same(given, s.secret) && whole:
			next.ServeHTTP(w, r)
		case same(given, s.secret) || s.takesTicket(given):
			http.Redirect(w, r, "/"+s.secret+"/", http.StatusSeeOther)
		default:
			http.Error(w, "Open the whole address that `markergraph serve` printed. It is new at every start.", http.StatusForbidden)
		}
	})
}

func same(given, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(secret)) == 1
}

func (s *Server) takesTicket(given string) bool {
	ticket := s.ticket.Load()
	return ticket != nil && same(given, *ticket) && s.ticket.CompareAndSwap(ticket, nil)
}

// namesLoopback keeps out a site whose own name has been pointed at this machine. Any port may do, as an SSH tunnel changes it.
func namesLoopback(host string) bool {
	return slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, (&url.URL{Host: host}).Hostname())
}

// fromOwnPage reports whether a browser sends a request for the site's page, or because the user opens a link.
// Other programs send neither header, and need only the secret.
func fromOwnPage(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return false
	}
	opened := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
	return opened || slices.Contains([]string{"", "none", "same-origin"}, r.Header.Get("Sec-Fetch-Site"))
}
