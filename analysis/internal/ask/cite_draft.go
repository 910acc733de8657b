package ask

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
)

// quotedLength keeps a sentence within two lines of a comment.
const quotedLength = 200

// draftName is all that a draft does with one name.
type draftName struct {
	extract.Mention       // the first, in prose if there is one
	cites           []int // the references that it cites for the name
	own             bool  // it proposes it
	named           bool  // some mention is no general term
}

// CiteFor returns rows like those of Cite for the methods, datasets and metrics that a draft names without having their origins
// among its references, in the order of the text. Each row ends with the page and the sentence. DB may be nil.
func (q Questions) CiteFor(ctx context.Context, draft *extract.Paper) (*table.Answer[Citation], error) {
	q, known, err := q.withAtlas(ctx)
	if err != nil {
		return nil, err
	}
	paper := contextOf(draft)
	paper.cited.Add(bib.Entry{Title: draft.Title, Authors: draft.Authors}, len(draft.References)) // it need not cite itself
	var lacking []citation
	cited, unknown := 0, 0
	for _, n := range q.draftNames(draft) {
		c, err := q.meant(ctx, known, paper, n)
		if err != nil {
			return nil, err
		}
		_, has := paper.cited.Find(c.item.Entry)
		switch {
		case has || n.citesNamesake(draft):
			cited++
		case c.source == "":
			unknown++
		case !slices.ContainsFunc(lacking, func(other citation) bool { return bib.Same(other.item.Entry, c.item.Entry) }):
			c.query, c.remarks = n.Text, append(c.remarks, n.remarks(draft)...)
			c.page, c.sentence = int(n.Page), draft.Sentences[n.Sentence]
			lacking = append(lacking, c)
		}
	}
	a, err := q.withEntries(ctx, lacking)
	if err != nil {
		return nil, err
	}
	a.Columns = append(a.Columns, "page", "evidence")
	a.Notes = slices.Clone(draft.Warnings)
	a.Notef("The draft lacks %s. It has those of %s, and for %d more no origin is known.",
		table.Count(len(lacking), "origin"), table.Count(cited, "name"), unknown)
	return a, nil
}

// draftNames returns the names that a draft takes from others.
func (q Questions) draftNames(draft *extract.Paper) (all []*draftName) {
	kinds, byKey := q.kinds(methodKind, datasetKind, marker.Metric.String()), map[string]*draftName{}
	for _, m := range draft.Mentions {
		if !slices.Contains(kinds, m.Kind) || m.Place == marker.InExample || names.Generic(m.Text) {
			continue
		}
		kind, _ := marker.ParseKind(m.Kind)
		m.Text = names.Trim(kind, m.Text)
		n := byKey[shortKey(m.Text)]
		if n == nil {
			n = &draftName{Mention: m}
			byKey[shortKey(m.Text)], all = n, append(all, n)
		}
		if n.Place != "" && m.Place == "" {
			n.Mention = m
		}
		n.cites = slices.Concat(n.cites, m.Cites, m.Credits)
		n.own, n.named = n.own || m.Role == marker.Proposed, n.named || !m.General
	}
	return slices.DeleteFunc(all, func(n *draftName) bool { return n.own || !n.named })
}

// meant returns the sense in which the draft uses a name: one that it cites, or else the collection's if the votes are clear
// and the draft writes it out no differently, or else the atlas's if that fits. It has no source if there is none.
func (q Questions) meant(ctx context.Context, known *atlas.Atlas, paper paperContext, n *draftName) (citation, error) {
	use := paper.use(n.Text, n.Kind)
	listed, fit := atlas.Choose(known.Find(n.Text, ""), use)
	q.Kind = n.Kind
	origins, err := q.originsOf(ctx, n.Text)
	if _, unknown := errors.AsType[*UnknownError](err); err != nil && !unknown {
		return citation{}, err
	}
	for _, o := range origins {
		if o.Work != nil {
			if _, has := paper.cited.Find(*o.Work); has {
				return o.citation(), nil
			}
		}
	}
	if fit != atlas.Cited && len(origins) > 0 && origins[0].clear() && !origins[0].General {
		o := origins[0]
		if len(use.LongForms) == 0 || slices.ContainsFunc(use.LongForms, atlas.Sense{Keys: o.Lookup, Origin: o.Work}.WritesOutAs) {
			return o.citation(), nil
		}
	}
	c := listedCitation(listed)
	c.basis += "; " + fit.Reason()
	return c, nil
}

// citesNamesake reports whether the draft cites a work for the name whose title opens with it. It then knows what it means.
func (n *draftName) citesNamesake(draft *extract.Paper) bool {
	key := shortKey(n.Text)
	for i, r := range draft.References {
		head, _, colon := strings.Cut(r.Title, ":")
		if colon && shortKey(head) == key || slices.Contains(n.cites, i) && strings.HasPrefix(names.Fold(r.Title), key) {
			return true
		}
	}
	return false
}

func (n *draftName) remarks(draft *extract.Paper) []string {
	place := "In the draft"
	if n.Page != 0 {
		place = fmt.Sprintf("On page %d", n.Page)
	}
	remarks := []string{fmt.Sprintf("%s: “%s”", place, table.Shorten(draft.Sentences[n.Sentence], quotedLength))}
	if len(n.cites) > 0 {
		remarks = append(remarks, fmt.Sprintf("The draft cites another work for it: “%s”.", draft.References[n.cites[0]].Title))
	}
	return remarks
}
