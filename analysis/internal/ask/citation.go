package ask

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/analysis/internal/consensus"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
)

// citation is one sense of a name, with what to cite for it.
type citation struct {
	query, name, kind string
	sense             int         // its place among the senses of the query, from 1
	papers            int         // that use it
	listed            atlas.Sense // as far as it is known; its weight is the papers, unless it comes from the atlas
	unsure            bool        // another sense is nearly as likely
	chosen            bool        // the topic shows that this sense is meant
	source            string
	id                string   // of the work in the graph, if the source is the collection
	item              bib.Item // for such a work, only its title until the entries are read
	basis             string   // why it is the origin or, without a source, why there is none
	doubt             string
	remarks           []string
	page              int // where a draft names it
	sentence          string
}

// listedCitation is a sense as the atlas has it.
func listedCitation(s atlas.Sense) citation {
	c := citation{name: s.Name, kind: s.Kind, papers: s.Papers, listed: s, basis: "papers agree on none"}
	if s.Origin == nil {
		return c
	}
	c.source, c.item = FromAtlas, bib.Item{Entry: *s.Origin, ID: s.Origin.Key()}
	c.basis = basis("the atlas", s.Votes)
	switch {
	case s.Disputed:
		c.doubt = "papers cite other works for it nearly as often, but this one has the name in its title"
	case s.Votes <= 1:
		c.doubt = "it rests on the work's own title or claim"
	}
	return c
}

// citation is the marker as the votes have it or, where they are thin, the atlas.
func (o Origin) citation() citation {
	status := marker.Doubts[o.Status]
	c := citation{basis: status}
	switch o.source() {
	case FromAtlas:
		c = listedCitation(*o.listed)
		c.basis += "; " + o.fit.Reason()
		if o.Work != nil {
			c.remarks = []string{fmt.Sprintf("Your papers point to “%s”: %s.", o.Work.Title, status)}
		}
	case FromCollection:
		c = citation{source: FromCollection, id: o.OriginID, item: bib.Item{Entry: *o.Work}}
		c.basis = basis("your papers", o.Votes)
		switch {
		case o.Status == "pinned":
			c.basis = status
		case o.confirmed():
			c.basis += "; the atlas agrees"
		case !o.clear():
			c.doubt = status
		case o.General:
			c.doubt = "this is a general term, and not a name"
		}
	}
	c.name, c.kind, c.papers = o.Name, o.Kind, o.Papers
	c.listed.Name, c.listed.Kind, c.listed.Keys, c.listed.Weight = o.Name, o.Kind, o.Lookup, float64(o.Papers)
	c.listed.Origin = cmp.Or(c.listed.Origin, o.Work)
	return c
}

func basis(source string, votes int) string {
	if votes == 0 {
		return "from " + source
	}
	return "from " + source + ", with " + table.Count(votes, "vote")
}

func (c citation) String() string {
	if c.source == "" {
		return fmt.Sprintf("the %s %s (no agreed origin)", c.kind, c.name)
	}
	return fmt.Sprintf("the %s %s (“%s”)", c.kind, c.name, table.Shorten(c.item.Title, titleInRemark))
}

// titleInRemark is enough of a title to recognise it by.
const titleInRemark = 60

// comments says what the entry is for, and what to check.
func (c citation) comments() (all []string) {
	if c.name != "" {
		all = append(all, fmt.Sprintf("%s (%s): %s.", c.name, c.kind, c.basis))
	}
	if c.doubt != "" {
		all = append(all, "DOUBTFUL: "+c.doubt+".")
	}
	all = append(all, c.remarks...)
	if !c.item.Complete() {
		all = append(all, "Check: the authors, the year or the venue are unknown.")
	}
	if c.item.EtAl {
		all = append(all, "Check: it has more authors, whose names could not be read.")
	}
	if c.item.Cut {
		all = append(all, "Check: there may be more authors.")
	}
	if consensus.Damaged(c.item.Title) || slices.ContainsFunc(c.item.Authors, consensus.DamagedName) {
		all = append(all, "Check: a question mark stands for a lost character.")
	}
	return all
}

// Citation is the entry of a work, as fields and as BibTeX, with the name that it is cited for.
type Citation struct {
	Query, Name, Kind, Title       string
	Authors                        []string
	Year                           int `table:",null"`
	Venue, DOI, Arxiv, Source, Key string
	Sense                          int // its place among the senses of the query, from 1
	Doubtful, MoreAuthors          bool
	Notes                          []string
	BibTeX                         string `table:"bibtex"`
	Page                           int    `table:",null"` // only for a draft: where it uses the name
	Evidence                       string
	Item                           bib.Item `table:"-"`
}

// withEntries reads the entries of the works in the graph, and returns a row for each citation.
func (q Questions) withEntries(ctx context.Context, citations []citation) (*table.Answer[Citation], error) {
	items, err := q.itemsOf(ctx, citations)
	if err != nil {
		return nil, err
	}
	a := &table.Answer[Citation]{}
	a.Hide("page", "evidence")
	for _, c := range citations {
		if c.id != "" {
			c.item = items[c.id]
		}
		c.item.Comments = c.comments()
		e := c.item
		a.Rows = append(a.Rows, Citation{
			Query: c.query, Name: c.name, Kind: c.kind, Title: e.Title, Authors: e.Authors, Year: e.Year,
			Venue: e.Venue, DOI: e.DOI, Arxiv: e.ArXiv, Source: c.source, Key: e.ID, Sense: max(c.sense, 1),
			Doubtful: c.doubt != "", MoreAuthors: e.Cut || e.EtAl,
			Notes: e.Comments, BibTeX: bib.BibTeX(e), Page: c.page, Evidence: c.sentence, Item: e,
		})
	}
	return a, nil
}

func (q Questions) itemsOf(ctx context.Context, citations []citation) (map[string]bib.Item, error) {
	var ids []string
	for _, c := range citations {
		if c.id != "" {
			ids = append(ids, c.id)
		}
	}
	known, err := atlas.Open(q.Atlas)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	slices.Sort(ids)
	return q.entries(ctx, slices.Compact(ids), known)
}

// BibTeX returns the entry that Cite gives for each marker that has an origin, by the marker's key.
func (q Questions) BibTeX(ctx context.Context, origins []Origin) (map[string]string, error) {
	var citations []citation
	var keys []string
	for _, o := range origins {
		if o.source() != "" {
			citations, keys = append(citations, o.citation()), append(keys, o.Key)
		}
	}
	a, err := q.withEntries(ctx, citations)
	if err != nil {
		return nil, err
	}
	entries := map[string]string{}
	for i, row := range a.Rows {
		entries[keys[i]] = row.BibTeX
	}
	return entries, nil
}
