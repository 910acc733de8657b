package works

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/ident"
)

// The weights of the evidence that an identifier is a work's.
const (
	// GROBID often runs two references together. One in five of its references that have both a venue and an arXiv id has the
	// next one's id, and one in four hundred of those without a venue.
	doubtfulWeight  = 1
	referenceWeight = 2
	// GROBID takes the first DOI that it finds for the paper's own, so references may overrule it.
	grobidHeaderWeight = 3 * referenceWeight
	firstPageWeight    = 1 << 20

	// An identifier is well founded with the weight of three references, or of one if that is at least one in fifty of the work's.
	secondedWeight = 3 * referenceWeight
	strayShare     = 1.0 / 50
)

// claims weighs the identifiers that references and files give for one variant or work.
type claims struct{ doi, arxiv tally.Of[string] }

func (c *claims) add(doi, arxiv string, doiWeight, arxivWeight int) {
	if doi != "" {
		c.doi.Add(doi, doiWeight)
	}
	if arxiv != "" {
		c.arxiv.Add(arxiv, arxivWeight)
	}
}

func (c *claims) addAll(other claims) {
	c.doi.AddAll(other.doi)
	c.arxiv.AddAll(other.arxiv)
}

// addOwn takes what a file says of itself.
func (c *claims) addOwn(p *extract.Paper) {
	doiWeight := firstPageWeight
	if p.Reader == extract.ByGrobid {
		doiWeight = grobidHeaderWeight
	}
	c.add(ownDOI(p), string(p.ArXiv), doiWeight, firstPageWeight)
}

// ownDOI leaves out a template's, which older facts still hold.
func ownDOI(p *extract.Paper) string {
	if !ident.MayBeOwnDOI(string(p.DOI)) {
		return ""
	}
	return string(p.DOI)
}

// founded returns the best-supported identifier among those that fit, unless it is a stray among so many references.
func founded(ids tally.Of[string], references int, fits func(string) bool) tally.Count[string] {
	best := tally.Top(slices.DeleteFunc(slices.Clone(ids), func(c tally.Count[string]) bool {
		return c.N < firstPageWeight && !fits(c.Value)
	}))
	if best.N >= secondedWeight || best.N >= referenceWeight && tally.AtLeast(best.N/referenceWeight, strayShare, references) {
		return best
	}
	return tally.Count[string]{}
}

// contest gives each identifier to the work with the most evidence for it, and to none if two have as much.
type contest map[string]lead

type lead struct {
	work   *Work // nil in a tie
	weight int
}

func (c contest) enter(w *Work, id tally.Count[string]) {
	if w.Title == "" && w.Source == nil { // it is only the identifier, and so no rival to a work that has it
		id.N = 1
	}
	switch held := c[id.Value]; {
	case id.Value == "":
	case id.N > held.weight:
		c[id.Value] = lead{work: w, weight: id.N}
	case id.N == held.weight:
		c[id.Value] = lead{weight: id.N}
	}
}

// assignIdentifiers takes works that have their venues and years, and gives each the identifiers that fit those and are no other's.
func assignIdentifiers(all []*Work) {
	dois, preprints := contest{}, contest{}
	for _, w := range all {
		references := w.citedAs.Total()
		dois.enter(w, founded(w.claims.doi, references, w.mayHaveDOI))
		preprints.enter(w, founded(w.claims.arxiv, references, func(id string) bool { return ident.ArXivFits(id, w.Year) }))
	}
	for doi, l := range dois {
		if l.work != nil {
			l.work.DOI = doi
		}
	}
	for id, l := range preprints {
		if l.work != nil {
			l.work.ArXiv = id
		}
	}
}

// mayHaveDOI refuses one that a line's end has cut in a reference.
func (w *Work) mayHaveDOI(doi string) bool {
	own := slices.ContainsFunc(w.Versions, func(h *extract.Paper) bool { return string(h.DOI) == doi })
	return (own || ident.WholeDOI(doi)) && ident.DOIFits(doi, w.Venue, w.Year)
}

// keepUsersIdentifiers takes an identifier that the metadata gave to one work from any other. It names those that it gave to two.
func keepUsersIdentifiers(all []*Work) (problems []string) {
	for _, field := range []struct {
		name string
		of   func(*Work) *string
	}{
		{name: statedDOI, of: func(w *Work) *string { return &w.DOI }},
		{name: statedArXiv, of: func(w *Work) *string { return &w.ArXiv }},
	} {
		owners := map[string]*Work{}
		for _, w := range all {
			if id := *field.of(w); slices.Contains(w.Stated, field.name) {
				owners[id] = cmp.Or(owners[id], w)
			}
		}
		for _, w := range all {
			id := field.of(w)
			if owner := owners[*id]; owner != nil && owner != w {
				if slices.Contains(w.Stated, field.name) {
					const twice = "the metadata gives %s to %.100q and to %.100q; the first keeps it"
					problems = append(problems, fmt.Sprintf(twice, *id, owner.Title, w.Title))
				}
				*id = ""
			}
		}
	}
	return problems
}
