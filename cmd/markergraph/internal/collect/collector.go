package collect

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
)

// Status says what has come of a request.
type Status string

// The statuses.
const (
	Added       Status = "added"
	Updated     Status = "updated" // to a newer version
	WouldAdd    Status = "would add"
	WouldUpdate Status = "would update"
	Loaded      Status = "already loaded"
	Downloaded  Status = "already downloaded" // and yet to be loaded
	Removed     Status = "removed"            // by the user, so it stays out
	Failed      Status = "failed"
)

// Outcome is what has come of one paper.
type Outcome struct {
	Query, Title, File string
	Status             Status
	Reason             string
	err                error
}

func (o Outcome) failed(err error) Outcome {
	o.File, o.Status, o.Reason, o.err = "", Failed, err.Error(), err
	return o
}

// Collector downloads the papers that the user does not have.
type Collector struct {
	*Client
	DryRun bool // asks arXiv what there is, and downloads nothing

	held     held
	failures int // how many of arXiv's downloads in a row have failed for a reason that may pass
}

// maxFailures in a row are taken for an outage, in which each further paper would only cost its retries.
const maxFailures = 5

// NewCollector takes the papers that the graph has, and those that the user has removed from it.
func NewCollector(c *Client, papers []graph.Holding) *Collector {
	all := held{}
	for _, p := range papers {
		status := Loaded
		if p.Removed {
			status = Removed
		}
		all.add(p, status)
	}
	return &Collector{Client: c, held: all}
}

// wanted is a request, with what is known of the paper before its download.
type wanted struct {
	Request
	about metadata.Download
}

// Add downloads papers into a folder. One that fails is an outcome, and the rest go on. It returns an error if the folder fails.
func (c *Collector) Add(ctx context.Context, into Folder, requests []Request) ([]Outcome, error) {
	var ids []arXivID
	for _, r := range requests {
		if r.arXiv.number != "" && !slices.Contains(ids, r.arXiv) {
			ids = append(ids, r.arXiv)
		}
	}
	entries := c.lookUp(ctx, ids)
	papers := make([]wanted, len(requests))
	for i, r := range requests {
		papers[i] = wanted{Request: r, about: metadata.Download{Title: r.Title, DOI: r.doi, ArXiv: r.arXiv.number}}
		switch found, onArXiv := entries[r.arXiv]; {
		case found.err != nil:
			papers[i].err = found.err
		case onArXiv:
			papers[i].about = c.describe(found.entry)
		case r.err == nil:
			papers[i].about.File = r.file()
		}
	}
	return c.collect(ctx, into, papers)
}

// Search says what to look for on arXiv.
type Search struct {
	Query  string // plain words, or arXiv's syntax
	Limit  int    // 0 for all results
	Newest bool   // in place of the most relevant
}

// Search downloads a search's first results.
func (c *Collector) Search(ctx context.Context, into Folder, s Search) ([]Outcome, error) {
	entries, err := c.search(ctx, s)
	if err != nil {
		return nil, err
	}
	return c.collect(ctx, into, c.found(s.Query, entries))
}

func (c *Collector) search(ctx context.Context, s Search) ([]entry, error) {
	l := listing{query: s.Query, sortBy: "relevance", limit: s.Limit}
	if s.Newest {
		l.sortBy = "submittedDate"
	}
	if apiQuery(s.Query) == "" {
		return nil, errors.New("the search has no words")
	}
	entries, total, err := c.list(ctx, l)
	if err == nil {
		c.Log.Printf("arXiv finds %d for %s; taking %d.", total, apiQuery(s.Query), len(entries))
	}
	return entries, err
}

func (c *Collector) found(query string, entries []entry) (papers []wanted) {
	for _, e := range entries {
		papers = append(papers, wanted{Request: Request{Query: query, arXiv: e.id()}, about: c.describe(e)})
	}
	return papers
}

// survey takes note of a folder's downloads, which an interrupted run may have left unloaded.
func (c *Collector) survey(f Folder) error {
	present, err := f.downloads()
	for _, d := range present {
		c.held.add(holdingOf(d, f), Downloaded)
	}
	return err
}

func (c *Collector) collect(ctx context.Context, into Folder, papers []wanted) (outcomes []Outcome, err error) {
	if err := c.survey(into); err != nil {
		return nil, err
	}
	step := c.Log.Start("Downloading", int64(len(papers)), false)
	defer step.End()
	for _, p := range papers {
		outcome, err := c.one(ctx, into, p)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return outcomes, err
		}
		if outcome.Reason != "" {
			c.Log.Printf("Not added: %s: %s.", cmp.Or(p.arXiv.String(), p.Query), outcome.Reason)
		}
		outcomes = append(outcomes, outcome)
		step.Add(1)
	}
	return outcomes, nil
}

// plan returns what is to come of a paper, going by what is held.
func (c *Collector) plan(into Folder, p wanted) Outcome {
	paper := holdingOf(p.about, into)
	o := Outcome{Query: p.Query, Title: paper.Title, File: into.path(p.about.File), Status: WouldAdd}
	old, found := c.held.find(paper)
	switch {
	case p.err != nil:
		return o.failed(p.err)
	case !found:
	case old.outdatedBy(paper.Version):
		o.Status = WouldUpdate
	default:
		o.Title, o.File, o.Status = cmp.Or(old.Title, o.Title), cmp.Or(old.Files...), old.status
	}
	if o.Status == Removed {
		o.Reason = "you have removed it; `markergraph remove --undo PAPER` lets it in again"
	}
	return o
}

func (o Outcome) due() bool { return o.Status == WouldAdd || o.Status == WouldUpdate }

// one returns an error only if the folder cannot be written.
func (c *Collector) one(ctx context.Context, into Folder, p wanted) (Outcome, error) {
	o := c.plan(into, p)
	switch {
	case !o.due():
		return o, nil
	case into.has(p.about.File): // the user has put it there, or another process just has
		o.Status = Downloaded
	}
	if c.DryRun {
		c.held.add(holdingOf(p.about, into), o.Status)
		return o, nil
	}
	var pdf []byte
	if o.due() {
		if pdf, o = c.download(ctx, into, &p); pdf == nil {
			return o, nil
		}
		o.Status = map[Status]Status{WouldAdd: Added, WouldUpdate: Updated}[o.Status]
	}
	c.held.add(holdingOf(p.about, into), Downloaded)
	return o, into.keep(ctx, p.about, pdf)
}

// download returns the PDF, or nil and the reason. It completes what is known of the paper from a landing page.
func (c *Collector) download(ctx context.Context, into Folder, p *wanted) ([]byte, Outcome) {
	o := c.plan(into, *p)
	if p.about.ArXiv != "" {
		pdf, err := c.fromArXiv(ctx, p.about.Link)
		if err != nil {
			return nil, o.failed(err)
		}
		return pdf, o
	}
	from := target{url: cmp.Or(p.link, c.resolve(p.doi))}
	f, err := c.fetch(ctx, from, true)
	if p.link != nil {
		p.about.DOI = "" // a part of a link that looks like a DOI may go on after it
	}
	if f.pdf == nil && (err == nil || f.page.Title != "") {
		f.page.File, f.page.DOI = p.about.File, cmp.Or(f.page.DOI, p.about.DOI)
		p.about, from = f.page.Download, f.page.pdf
		if o = c.plan(into, *p); !o.due() {
			return nil, o
		}
	}
	if err == nil && f.pdf == nil {
		f, err = c.fetch(ctx, from, false)
	}
	if err != nil {
		return nil, o.failed(err)
	}
	p.about.Link = from.url.Redacted()
	return f.pdf, o
}

// resolve returns a DOI's address. The DOI is data: its "?" starts no query.
func (c *Client) resolve(doi string) *url.URL {
	u := c.resolver.JoinPath("/")
	u.Path, u.RawPath = u.Path+doi, ""
	return u
}

func (c *Collector) fromArXiv(ctx context.Context, link string) ([]byte, error) {
	if c.failures >= maxFailures {
		return nil, temporary{error: errors.New("it was not tried, since arXiv keeps failing; try again later")}
	}
	u, err := webAddress(nil, link)
	if err != nil {
		return nil, err
	}
	f, err := c.fetch(ctx, target{url: u}, false)
	if c.failures++; !isTemporary(err) {
		c.failures = 0
	}
	return f.pdf, err
}
