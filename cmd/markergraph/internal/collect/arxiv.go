package collect

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
)

// feed is a reply of arXiv's API.
type feed struct {
	XMLName xml.Name `xml:"feed"`
	Total   int      `xml:"totalResults"`
	Entries []entry  `xml:"entry"`
}

type entry struct {
	Address   string   `xml:"id"`
	Title     string   `xml:"title"`
	Summary   string   `xml:"summary"`
	Published string   `xml:"published"`
	Updated   string   `xml:"updated"`
	Authors   []string `xml:"author>name"`
	Links     []struct {
		Title string `xml:"title,attr"`
		Href  string `xml:"href,attr"`
	} `xml:"link"`
}

// id returns the zero id if the entry has none that is well formed.
func (e entry) id() arXivID {
	_, rest, _ := strings.Cut(strings.TrimSpace(e.Address), "/abs/")
	return parseArXivID(rest)
}

func (e entry) published() time.Time { return parseTime(e.Published) }

// updated is when its version was submitted.
func (e entry) updated() time.Time {
	if at := parseTime(e.Updated); !at.IsZero() {
		return at
	}
	return e.published()
}

func parseTime(text string) time.Time {
	at, _ := time.Parse(time.RFC3339, strings.TrimSpace(text))
	return at
}

// describe returns an entry as a download. The PDF comes from the host that the API is on, as arXiv asks of programs.
func (c *Client) describe(e entry) metadata.Download {
	id := e.id()
	d := metadata.Download{
		File: strings.ReplaceAll(id.String(), "/", "_") + ".pdf", Link: c.arXiv.JoinPath("pdf", id.String()).String(),
		Title: oneLine(e.Title), Authors: e.Authors, Date: strings.TrimSpace(e.Published), Venue: "arXiv", ArXiv: id.number, Version: id.version,
	}
	for _, link := range e.Links {
		if u, err := webAddress(c.arXiv, link.Href); err == nil && link.Title == "pdf" && u.Host == c.arXiv.Host {
			d.Link = u.String()
		}
	}
	return d
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

const (
	pageSize = 100      // arXiv allows 2,000, but then often takes longer than the time-out
	maxFeed  = 32 << 20 // bytes; a page of papers with thousands of authors each is smaller
	// maxResults is the size beyond which arXiv asks that a search be narrowed.
	maxResults = 1000
)

// refusal adds the reason that arXiv gives with a 400.
func refusal(status statusError, body io.Reader) error {
	var f feed
	if xml.NewDecoder(io.LimitReader(body, maxFeed)).Decode(&f) != nil || len(f.Entries) == 0 {
		return status
	}
	return fmt.Errorf("%w: %.200s", status, oneLine(f.Entries[0].Summary))
}

// page returns so many results from a start on. More says that some are known to be there.
// arXiv sometimes sends an empty page in place of a full one, so no empty page is believed at once, and none if there must be more.
func (c *Client) page(ctx context.Context, query url.Values, start, size int, more bool) (f feed, err error) {
	query.Set("start", strconv.Itoa(start))
	query.Set("max_results", strconv.Itoa(size))
	address := c.arXiv.JoinPath("api", "query")
	address.RawQuery = query.Encode()
	read := func(r reply) error {
		f = feed{}
		if err := xml.NewDecoder(io.LimitReader(r.Body, maxFeed)).Decode(&f); err != nil {
			return temporary{error: fmt.Errorf("cannot read arXiv's answer: %w", err)}
		}
		if len(f.Entries) == 1 && f.Entries[0].Title == "Error" {
			return fmt.Errorf("%w: %.200s", statusError{host: r.url.Host, code: http.StatusBadRequest}, oneLine(f.Entries[0].Summary))
		}
		if len(f.Entries) == 0 && (more || f.Total > start) {
			return temporary{error: errors.New("arXiv sent an empty page")}
		}
		return nil
	}
	if err = c.get(ctx, target{url: address}, read); err == nil && len(f.Entries) == 0 {
		err = c.get(ctx, target{url: address}, read)
	}
	return f, err
}

// listing says which of a search's results are wanted.
type listing struct {
	query  string
	sortBy string // as the API calls it; the order is descending
	limit  int    // 0 for all
	known  bool   // the search is known to have results
	// enough tells by the results so far that no more pages are needed. It may be nil.
	enough func([]entry) bool
}

// list returns a search's results, and their total.
func (c *Client) list(ctx context.Context, l listing) (found []entry, total int, err error) {
	query := url.Values{"search_query": {apiQuery(l.query)}, "sortBy": {l.sortBy}, "sortOrder": {"descending"}}
	listed := map[string]bool{}
	for start := 0; start == 0 || start < total; {
		size := pageSize
		if l.limit > 0 {
			size = min(size, l.limit-len(found))
		}
		f, err := c.page(ctx, query, start, size, l.known || start > 0)
		if err != nil || len(f.Entries) == 0 {
			return nil, 0, err
		}
		for _, e := range f.Entries {
			if number := e.id().number; number != "" && !listed[number] { // results shift between pages when arXiv announces new ones
				listed[number], found = true, append(found, e)
			}
		}
		start, total = start+len(f.Entries), max(f.Total, len(found))
		switch {
		case l.limit > 0 && len(found) >= l.limit:
			return found[:l.limit], total, nil
		case l.enough != nil && l.enough(found):
			return found, total, nil
		case l.limit == 0 && l.enough == nil && total > maxResults:
			return nil, 0, fmt.Errorf("arXiv has %d results, and asks that a search with over %d be narrowed; or give a --limit", total, maxResults)
		}
	}
	return found, total, nil
}

var (
	fieldPrefix = regexp.MustCompile(`\b(ti|au|abs|co|jr|cat|rn|id|all|submittedDate|lastUpdatedDate):\S`)
	wordOrGroup = regexp.MustCompile(`"[^"]+"|[^\s",;:()]+`)
	plainQuotes = strings.NewReplacer("“", `"`, "”", `"`)
)

// apiQuery leaves arXiv's own syntax as it is. Of plain words it asks for all, which arXiv would take for alternatives.
func apiQuery(query string) string {
	if query = plainQuotes.Replace(oneLine(query)); fieldPrefix.MatchString(query) {
		return query
	}
	var terms []string
	operator := "AND"
	for _, word := range wordOrGroup.FindAllString(query, -1) {
		switch word {
		case "AND", "OR", "ANDNOT", "and", "or":
			operator = strings.ToUpper(word)
			continue
		case "a", "an", "the", "of", "on", "in", "for", "to", "with": // an index may lack such words, and then finds nothing
			continue
		}
		if strings.Contains(word, "-") && word[0] != '"' {
			word = `"` + word + `"`
		}
		terms, operator = append(terms, operator, "all:"+word), "AND"
	}
	return strings.Join(terms[min(1, len(terms)):], " ")
}

// lookedUp is arXiv's entry for an id, or why there is none.
type lookedUp struct {
	entry
	err error
}

// lookUp asks for many ids in few requests.
func (c *Client) lookUp(ctx context.Context, ids []arXivID) map[arXivID]lookedUp {
	found := map[arXivID]lookedUp{}
	for batch := range slices.Chunk(ids, pageSize) {
		c.lookUpBatch(ctx, batch, found)
	}
	return found
}

func (c *Client) lookUpBatch(ctx context.Context, ids []arXivID, found map[arXivID]lookedUp) {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = id.String()
	}
	f, err := c.page(ctx, url.Values{"id_list": {strings.Join(texts, ",")}}, 0, len(ids), false)
	if status, _ := errors.AsType[statusError](err); status.code == http.StatusBadRequest && len(ids) > 1 { // one bad id spoils the request
		c.lookUpBatch(ctx, ids[:len(ids)/2], found)
		c.lookUpBatch(ctx, ids[len(ids)/2:], found)
		return
	}
	slices.SortFunc(f.Entries, func(a, b entry) int { return b.id().version - a.id().version })
	var absent []arXivID
	for _, id := range ids {
		switch at := slices.IndexFunc(f.Entries, func(e entry) bool { return id.matches(e.id()) }); {
		case err != nil:
			found[id] = lookedUp{err: err}
		case at >= 0:
			found[id] = lookedUp{entry: f.Entries[at]}
		default:
			found[id], absent = lookedUp{err: fmt.Errorf("arXiv has no paper %s", id)}, append(absent, id)
		}
	}
	if len(absent) > 0 && len(absent) < len(ids) && f.Total > len(f.Entries) { // the page was short
		c.lookUpBatch(ctx, absent, found)
	}
}
