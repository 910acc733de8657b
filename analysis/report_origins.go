package analysis

import (
	"context"
	"maps"
	"slices"

	"github.com/segmentio/encoding/json"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

const (
	// votesShown is how many of the sentences that voted for an origin the report keeps: more than anyone reads to check it.
	votesShown = 30
	// citedMarkers is how many of the most used markers get BibTeX in a report that is not complete. An entry takes milliseconds.
	citedMarkers = 2000
)

// cites reports whether the marker at a place gets BibTeX, if it has an origin.
func (r *reporter) cites(place int) bool { return r.page.Complete || place < citedMarkers }

// addOrigins lets the atlas answer where it does for Trace. Its work then comes before the candidates of the votes.
func (r *reporter) addOrigins(ctx context.Context) error {
	known, err := atlas.Open(r.ask.Atlas)
	if err != nil {
		return err
	}
	var keys []string
	for place, m := range r.page.Markers {
		if m.Traced && r.cites(place) || (origin{Name: m.Name, Status: m.Status}).senses(known) != nil {
			keys = append(keys, m.Key)
		}
	}
	if r.origins, err = r.ask.origins(ctx, keys); err != nil {
		return err
	}
	for _, o := range r.origins {
		if !o.byAtlas() {
			continue
		}
		listed, m := o.listed.Origin, &r.page.Markers[r.markers.places[o.Key]]
		work := report.Work{Title: listed.Title, Year: listed.Year, DOI: listed.DOI, Arxiv: listed.ArXiv}
		if len(listed.Authors) > 0 {
			work.Author = listed.Authors[0]
		}
		m.Traced, m.ByAtlas, m.Candidates = true, true, slices.Insert(m.Candidates, 0, report.Candidate{Work: len(r.page.Works)})
		r.page.Works = append(r.page.Works, work)
	}
	return nil
}

// addCitations gives markers that have an origin the entry that Cite gives.
func (d *detailer) addCitations(ctx context.Context) error {
	var citations []citation
	var cited []*report.MarkerDetails
	for _, o := range d.origins {
		place := d.markers.places[o.Key]
		m := &d.ofMarkers[place]
		if o.byAtlas() || o.confirmed() {
			m.AtlasFit = o.fit.Reason()
		}
		if o.source() != "" && d.cites(place) {
			citations, cited = append(citations, o.citation()), append(cited, m)
		}
	}
	t, err := d.ask.citationTable(ctx, citations)
	if err != nil {
		return err
	}
	for i, row := range t.Rows {
		cited[i].BibTeX = table.String(t.Cell(row, "bibtex"))
	}
	return nil
}

// addVotes gives each marker the sentences that voted for its origin.
func (d *detailer) addVotes(ctx context.Context) error {
	type vote struct{ Key, Paper, Sentence string }
	err := neo.Each(ctx, d.ask.db(), "report/votes", neo.Params{"keys": d.markers.ids, "limit": votesShown}, func(v vote) {
		m := &d.ofMarkers[d.markers.places[v.Key]]
		m.Votes = append(m.Votes, report.Vote{Paper: d.papers.places[v.Paper], Sentence: v.Sentence})
	})
	if err != nil {
		return err
	}
	return d.addVotePages(ctx)
}

// addVotePages finds the pages of the votes that stand in PDFs. The graph does not keep them, so they come from the stored facts.
func (d *detailer) addVotePages(ctx context.Context) error {
	votes := map[string][]*report.Vote{} // by file
	for i := range d.ofMarkers {
		own := d.ofMarkers[i].Votes
		for j, v := range own {
			if p := d.stored[v.Paper]; p.isPDF() {
				votes[p.Hash] = append(votes[p.Hash], &own[j])
			}
		}
	}
	return d.ask.eachFacts(ctx, slices.Sorted(maps.Keys(votes)), func(file string, facts []byte) error {
		var p struct {
			Sentences []string
			Mentions  []struct{ Sentence, Page int }
		}
		if err := json.Unmarshal(facts, &p); err != nil {
			return err
		}
		pages := map[string]int{}
		for _, m := range slices.Backward(p.Mentions) { // a sentence that runs over two pages is found on the first
			pages[p.Sentences[m.Sentence]] = m.Page
		}
		for _, v := range votes[file] {
			v.Page = pages[v.Sentence]
		}
		return nil
	})
}
