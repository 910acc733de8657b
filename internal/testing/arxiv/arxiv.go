// Package arxiv is a stand-in for arXiv on loopback. It answers as arXiv documents, and fails as arXiv is known to.
package arxiv

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// Paper is one version of an invented paper.
type Paper struct {
	ID                 string
	Version            int
	Title, Author      string
	Published, Updated time.Time
	PDF                []byte
	NoLink             bool // its entry lacks the link to the PDF
}

func (p Paper) versioned() string { return fmt.Sprint(p.ID, "v", p.Version) }

// Request is one that the server has had.
type Request struct {
	*http.Request
	At time.Time
}

// Server is the stand-in. Its Mux takes further pages, such as a publisher's.
type Server struct {
	URL string
	Mux *http.ServeMux

	mu       sync.Mutex
	papers   []Paper
	requests []Request
	faults   map[string][]http.HandlerFunc
	served   map[string]int
}

// Start returns a server that lasts as long as the test.
func Start(t testing.TB, papers ...Paper) *Server {
	s := &Server{Mux: http.NewServeMux(), papers: papers, faults: map[string][]http.HandlerFunc{}, served: map[string]int{}}
	s.Mux.HandleFunc("/api/query", s.query)
	s.Mux.HandleFunc("/pdf/", s.pdf)
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Announce adds papers, or versions of them.
func (s *Server) Announce(papers ...Paper) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.papers = append(s.papers, papers...)
}

// Fail has the next requests under a path answered by faults, one each. A nil fault lets its request through.
// It replaces the path's faults that are left.
func (s *Server) Fail(path string, faults ...http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[path] = faults
}

// Requests returns those under a path, in order.
func (s *Server) Requests(path string) []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(r Request) bool { return !strings.HasPrefix(r.URL.Path, path) })
}

// Served counts how often a version, such as "2401.00001v1", was sent whole.
func (s *Server) Served(version string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.served[version]
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var fault http.HandlerFunc
	s.mu.Lock()
	s.requests = append(s.requests, Request{Request: r, At: time.Now()})
	for path, faults := range s.faults {
		if strings.HasPrefix(r.URL.Path, path) && len(faults) > 0 {
			fault, s.faults[path] = faults[0], faults[1:]
		}
	}
	s.mu.Unlock()
	if fault == nil {
		fault = s.Mux.ServeHTTP
	}
	fault(w, r)
}

func (s *Server) pdf(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p, found := s.find(strings.TrimPrefix(r.URL.Path, "/pdf/"))
	if !found || p.PDF == nil {
		http.NotFound(w, r)
		return
	}
	s.served[p.versioned()]++
	_, _ = w.Write(p.PDF)
}

func (s *Server) find(id string) (newest Paper, found bool) {
	for _, p := range s.papers {
		if p.versioned() == id || p.ID == id && p.Version > newest.Version {
			newest, found = p, true
		}
	}
	return newest, found
}

// query finds the titles that hold each term of a search, in the order of their announcement unless a date is asked for.
func (s *Server) query(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []Paper
	for id := range strings.FieldsFuncSeq(r.FormValue("id_list"), func(r rune) bool { return r == ',' }) {
		if p, known := s.find(id); known {
			found = append(found, p)
		} else if strings.HasPrefix(id, "9999.") { // there is no such month
			w.WriteHeader(http.StatusBadRequest)
			fmt.Fprintf(w, feed, 1, "<entry><title>Error</title><summary>incorrect id format for "+id+"</summary></entry>")
			return
		}
	}
	for _, p := range s.papers {
		if newest, _ := s.find(p.ID); p.Version == newest.Version && fits(p, r.FormValue("search_query")) {
			found = append(found, p)
		}
	}
	switch r.FormValue("sortBy") {
	case "submittedDate":
		slices.SortStableFunc(found, func(a, b Paper) int { return b.Published.Compare(a.Published) })
	case "lastUpdatedDate":
		slices.SortStableFunc(found, func(a, b Paper) int { return cmp.Or(b.Updated, b.Published).Compare(cmp.Or(a.Updated, a.Published)) })
	}
	start, _ := strconv.Atoi(r.FormValue("start"))
	size, _ := strconv.Atoi(cmp.Or(r.FormValue("max_results"), "10"))
	var entries strings.Builder
	for _, p := range found[min(start, len(found)):min(start+size, len(found))] {
		entries.WriteString(entry(p))
	}
	fmt.Fprintf(w, feed, len(found), entries.String())
}

func fits(p Paper, query string) bool {
	for term := range strings.SplitSeq(query, " AND ") {
		_, words, _ := strings.Cut(term, ":")
		if words == "" || !strings.Contains(strings.ToLower(p.Title), strings.Trim(words, `"`)) {
			return false
		}
	}
	return true
}

const feed = `<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/">
<title>arXiv Query</title><opensearch:totalResults>%d</opensearch:totalResults>%s</feed>`

func entry(p Paper) string {
	link := `<link href="/pdf/` + p.versioned() + `" rel="related" type="application/pdf" title="pdf"/>`
	if p.NoLink {
		link = ""
	}
	return fmt.Sprintf("<entry><id>http://arxiv.org/abs/%s</id><title>%s</title><published>%s</published><updated>%s</updated>"+
		"<author><name>%s</name></author>%s</entry>\n", p.versioned(), html.EscapeString(p.Title),
		p.Published.Format(time.RFC3339), cmp.Or(p.Updated, p.Published).Format(time.RFC3339), html.EscapeString(p.Author), link)
}
