package collect

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
)

// overlap is how far each look at a followed search goes back behind the newest paper of the last look.
// arXiv dates a paper by its submission, and announces it days later, or weeks if moderators hold it.
const overlap = 21 * 24 * time.Hour

// Follow is like Search, and returns the search to be remembered. What arXiv has by now is not new to it.
// All its dates are arXiv's own, so neither this machine's clock nor a missed day matters.
func (c *Collector) Follow(ctx context.Context, into Folder, s Search) (graph.Search, []Outcome, error) {
	followed := graph.Search{Query: oneLine(s.Query), Folder: disk.Name(string(into))}
	entries, err := c.search(ctx, s)
	if err != nil {
		return followed, nil, err
	}
	recent, _, err := c.list(ctx, listing{query: s.Query, sortBy: "lastUpdatedDate", known: len(entries) > 0, enough: func(all []entry) bool {
		return len(all) > 0 && all[len(all)-1].updated().Before(all[0].updated().Add(-overlap))
	}})
	if err != nil {
		return followed, nil, err
	}
	see(&followed, recent)
	outcomes, err := c.work(ctx, into, &followed, c.found(s.Query, entries))
	return followed, outcomes, err
}

// CatchUp downloads what is new to a followed search, and what has failed before. It updates the search unless it returns an error.
func (c *Collector) CatchUp(ctx context.Context, into Folder, followed *graph.Search) ([]Outcome, error) {
	if err := c.survey(into); err != nil {
		return nil, err
	}
	back := followed.Newest.Add(-overlap)
	recent, _, err := c.list(ctx, listing{query: followed.Query, sortBy: "lastUpdatedDate", known: len(followed.Seen) > 0,
		enough: func(all []entry) bool { return len(all) > 0 && all[len(all)-1].updated().Before(back) }})
	if err != nil {
		return nil, err
	}
	var papers []wanted
	for _, e := range recent {
		if c.isNew(followed, e) {
			papers = append(papers, c.found(followed.Query, []entry{e})...)
		}
	}
	waiting, err := c.waiting(ctx, followed, papers)
	if err != nil {
		return nil, err
	}
	next := *followed
	see(&next, recent)
	outcomes, err := c.work(ctx, into, &next, append(papers, waiting...)) // the new ones first, so that old failures hold up none
	if err == nil {
		*followed = next
	}
	return outcomes, err
}

// isNew is true of a paper that came out since the search was followed, and of a new version of any that the user has.
func (c *Collector) isNew(followed *graph.Search, e entry) bool {
	if old, _ := c.held.find(graph.Holding{ArXiv: e.id().number}); old.outdatedBy(e.id().version) {
		return true
	}
	_, seen := followed.Seen[e.id().number]
	return !seen && !e.published().Before(followed.Newest.Add(-overlap))
}

// waiting looks up the papers whose download has failed, but for those that are wanted anyway.
func (c *Collector) waiting(ctx context.Context, followed *graph.Search, anyway []wanted) (papers []wanted, err error) {
	var ids []arXivID
	for _, number := range slices.Sorted(maps.Keys(followed.Waiting)) {
		id := parseArXivID(number)
		if id.number != "" && !slices.ContainsFunc(anyway, func(p wanted) bool { return p.arXiv.number == number }) {
			ids = append(ids, id)
		}
	}
	entries := c.lookUp(ctx, ids)
	for _, id := range ids {
		p := wanted{Request: Request{Query: followed.Query, arXiv: id, err: entries[id].err}}
		if p.err == nil {
			p.about = c.describe(entries[id].entry)
		}
		papers = append(papers, p)
	}
	return papers, ctx.Err()
}

// see notes the papers that a look has listed, and forgets those that no later look will consider.
func see(followed *graph.Search, recent []entry) {
	seen := map[string]time.Time{}
	maps.Copy(seen, followed.Seen)
	for _, e := range recent {
		if seen[e.id().number] = e.updated(); e.updated().After(followed.Newest) {
			followed.Newest = e.updated()
		}
	}
	maps.DeleteFunc(seen, func(_ string, updated time.Time) bool { return updated.Before(followed.Newest.Add(-overlap)) })
	followed.Seen, followed.Checked = seen, time.Now().UTC()
}

// maxRefusals is in how many runs arXiv may refuse a PDF before it is given up. A new one can be late, but a withdrawn paper has none.
const maxRefusals = 5

// work downloads papers, and leaves those that fail waiting.
func (c *Collector) work(ctx context.Context, into Folder, followed *graph.Search, papers []wanted) ([]Outcome, error) {
	outcomes, err := c.collect(ctx, into, papers)
	waiting := map[string]int{}
	for i, o := range outcomes {
		number := papers[i].arXiv.number
		switch refusals := followed.Waiting[number]; {
		case o.Status != Failed:
		case isTemporary(o.err):
			waiting[number] = refusals
		case refusals+1 < maxRefusals:
			waiting[number] = refusals + 1
		default:
			c.Log.Printf("Gave up on %s after %d runs; `markergraph add %[1]s` tries again.", number, maxRefusals)
		}
	}
	followed.Waiting = waiting
	return outcomes, err
}
