package report

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
)

const (
	// votesShown is how many of the sentences that voted for an origin the report keeps: more than anyone reads to check it.
	votesShown = 30
	// citedMarkers is how many of the most used markers get BibTeX in a report that is not complete. An entry takes milliseconds.
	citedMarkers = 2000
)

// cites reports whether the marker at a place gets BibTeX, if it has an origin.
func (r *Report) cites(place int) bool { return r.Page.Complete || place < citedMarkers }

// addOrigins lets the atlas answer where it does for Trace. Its work then comes before the candidates of the votes.
func (r *Report) addOrigins(ctx context.Context) error {
	known, err := atlas.Open(r.ask.Atlas)
	if err != nil {
		return err
	}
	var keys []string
	for place, m := range r.Page.Markers {
		if m.Traced && r.cites(place) || ask.AtlasMayAnswer(known, m.Name, m.Status) {
			keys = append(keys, m.Key)
		}
	}
	if r.origins, err = r.ask.Origins(ctx, keys); err != nil {
		return err
	}
	for _, o := range r.origins {
		listed := o.AtlasWork()
		if listed == nil {
			continue
		}
		m := &r.Page.Markers[r.markers.places[o.Key]]
		work := Work{Title: listed.Title, Year: listed.Year, DOI: listed.DOI, Arxiv: listed.ArXiv}
		if len(listed.Authors) > 0 {
			work.Author = listed.Authors[0]
		}
		m.Traced, m.ByAtlas, m.Candidates = true, true, slices.Insert(m.Candidates, 0, Candidate{Work: len(r.Page.Works)})
		r.Page.Works = append(r.Page.Works, work)
	}
	return nil
}

// addCitations gives markers that have an origin the entry that Cite gives.
func (d *detailer) addCitations(ctx context.Context) error {
	cited := slices.DeleteFunc(slices.Clone(d.origins), func(o ask.Origin) bool { return !d.cites(d.markers.places[o.Key]) })
	entries, err := d.ask.BibTeX(ctx, cited)
	for _, o := range d.origins {
		m := &d.ofMarkers[d.markers.places[o.Key]]
		m.AtlasFit, m.BibTeX = o.AtlasFit(), entries[o.Key]
	}
	return err
}

// addVotes gives each marker the sentences that voted for its origin.
func (d *detailer) addVotes(ctx context.Context) error {
	type vote struct{ Key, Paper, Sentence string }
	err := neo.Each(ctx, d.db(), "report/votes", neo.Params{"keys": d.markers.ids, "limit": votesShown}, func(v vote) {
		m := &d.ofMarkers[d.markers.places[v.Key]]
		m.Votes = append(m.Votes, Vote{Paper: d.papers.places[v.Paper], Sentence: v.Sentence})
	})
	if err != nil {
		return err
	}
	return d.addVotePages(ctx)
}

// addVotePages finds the pages of the votes that stand in PDFs. The graph does not keep them, so they come from the stored facts.
func (d *detailer) addVotePages(ctx context.Context) error {
	votes := map[string][]*Vote{} // by file
	for i := range d.ofMarkers {
		own := d.ofMarkers[i].Votes
		for j, v := range own {
			if p := d.stored[v.Paper]; p.isPDF() {
				votes[p.Hash] = append(votes[p.Hash], &own[j])
			}
		}
	}
	type facts struct {
		Sentences []string `json:"sentences"`
		Mentions  []struct {
			Sentence int `json:"sentence"`
			Page     int `json:"page"`
		} `json:"mentions"`
	}
	return graph.EachFacts(ctx, d.ask.DB, slices.Sorted(maps.Keys(votes)), func(file string, p facts) {
		pages := map[string]int{}
		for _, m := range slices.Backward(p.Mentions) { // a sentence that runs over two pages is found on the first
			pages[p.Sentences[m.Sentence]] = m.Page
		}
		for _, v := range votes[file] {
			v.Page = pages[v.Sentence]
		}
	})
}
