package ask

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

const (
	overshadows = 2  // times the weight: a sense that is used so much more is the one that is meant
	knownSense  = 10 // papers: a sense with fewer is obscure
	// A sense with under a twentieth of the first one's papers is not worth a remark.
	remarkShare = 20
	maxRemarked = 3
)

// Cite returns the entry of each name's origin, as fields and as BibTeX. A name with several senses has a row for each,
// numbered in Sense, and the first says in its notes that there are others.
//
// The atlas answers for a name that the graph lacks or has thin votes for, and for all names if DB is nil.
// Names without an answer come back as errors, beside the other names' rows.
func (q Questions) Cite(ctx context.Context, names ...string) (*table.Answer[Citation], error) {
	q, known, err := q.withAtlas(ctx)
	if err != nil {
		return nil, err
	}
	var all []citation
	var unanswered []error
	topic := known.Topic(q.About, names)
	for _, name := range names {
		senses, err := q.citations(ctx, known, name)
		if _, unknown := errors.AsType[*UnknownError](err); err != nil && !unknown {
			return nil, err
		}
		if err == nil {
			senses, err = answer(name, meantFirst(topic, name, senses))
		}
		all, unanswered = append(all, senses...), append(unanswered, err)
	}
	a, err := q.withEntries(ctx, all)
	if err != nil {
		return nil, err
	}
	for _, c := range all {
		if c.unsure {
			a.Notef("%s: %s.", c.query, c.doubt)
		}
	}
	return a, errors.Join(unanswered...)
}

// withAtlas opens the atlas, and lets a graph without markers count as none.
func (q Questions) withAtlas(ctx context.Context) (Questions, *atlas.Atlas, error) {
	known, err := atlas.Open(q.Atlas)
	if err != nil || q.DB == nil {
		return q, known, err
	}
	empty, err := neo.One[bool](ctx, q.db(), "ask/empty", nil)
	if empty {
		q.DB = nil
	}
	return q, known, err
}

// citations returns the senses of a name, the most used first, whether they have an origin or not.
func (q Questions) citations(ctx context.Context, known *atlas.Atlas, name string) (all []citation, err error) {
	origins, unknown := q.originsOf(ctx, name)
	missed, isUnknown := errors.AsType[*UnknownError](unknown)
	if !isUnknown {
		for _, o := range origins {
			c := o.citation()
			if senses := o.senses(known); c.source == "" && len(senses) > 0 && senses[0].Origin != nil {
				c.basis += fmt.Sprintf(". The atlas has %v, but nothing shows that your papers mean it; --atlas-only gives it",
					listedCitation(senses[0]))
			}
			all = append(all, c)
		}
		return all, unknown
	}
	for _, s := range known.Find(name, q.Kind) {
		all = append(all, listedCitation(s))
	}
	if len(all) > 0 {
		return all, nil
	}
	if len(missed.Suggestions) == 0 {
		missed.Suggestions = known.Suggest(name)
	}
	missed.atlasOnly = q.DB == nil
	return nil, missed
}

// originsOf returns those of a name's senses in the graph. Without a graph, every name is unknown.
func (q Questions) originsOf(ctx context.Context, name string) ([]Origin, error) {
	if q.DB == nil {
		return nil, &UnknownError{Name: name}
	}
	senses, err := q.find(ctx, name)
	if err != nil {
		return nil, err
	}
	var keys []string
	for _, s := range senses {
		keys = append(keys, s.Key)
	}
	return q.Origins(ctx, keys)
}

// meantFirst puts first the sense that the topic shows to be meant, if it shows any.
func meantFirst(topic atlas.Topic, name string, senses []citation) []citation {
	listed := make([]atlas.Sense, len(senses))
	for i, c := range senses {
		listed[i] = c.listed
	}
	at, chosen := topic.Choose(name, listed)
	if !chosen {
		return senses
	}
	senses[at].chosen = true
	return slices.Concat(senses[at:at+1], senses[:at], senses[at+1:])
}

// noteRivals makes the first of a name's answers doubtful if the atlas has another that is nearly as likely.
func noteRivals(query string, kept []citation) {
	first := &kept[0]
	var rivals []string
	for _, c := range kept[1:min(len(kept), maxRemarked+1)] {
		if c.source == FromAtlas && c.listed.Weight*overshadows >= first.listed.Weight && !atlas.TypedApart(query, first.listed, c.listed) {
			rivals = append(rivals, c.String())
		}
	}
	if len(rivals) > 0 && first.source == FromAtlas && !first.chosen {
		first.unsure = true
		first.doubt = fmt.Sprintf("this is %v, but you may as well mean %s. Choose with --about, or see all with --all",
			first, strings.Join(rivals, ", or "))
	}
}

// hides reports whether a sense without an origin is so much more used than another, that the other is not what is meant.
// But hardly anybody wants to cite a task, or a metric such as MAE, if a known method or dataset has its name.
func (c citation) hides(other citation) bool {
	citable := c.kind == methodKind || c.kind == datasetKind
	return c.chosen || c.listed.Weight > overshadows*other.listed.Weight && (citable || other.papers < knownSense)
}

// answer keeps the senses that have an origin, a work once, and tells the first of the others.
func answer(query string, senses []citation) (kept []citation, err error) {
	for _, c := range senses {
		sameWork := func(other citation) bool { return bib.Same(c.item.Entry, other.item.Entry) }
		if c.source != "" && !slices.ContainsFunc(kept, sameWork) {
			c.query, c.sense = query, len(kept)+1
			kept = append(kept, c)
		}
	}
	if main := senses[0]; main.source == "" && (len(kept) == 0 || main.hides(kept[0])) {
		err = fmt.Errorf("the %s %s has no origin to cite: %s", main.kind, main.name, main.basis)
		if len(kept) > 0 {
			err = fmt.Errorf("%w. Other papers mean %v; ask for it by --kind, or by its long name", err, kept[0])
		}
		return nil, err
	}
	noteRivals(query, kept)
	var others []string
	if senses[0].source == "" {
		others = append(others, senses[0].String())
	}
	for _, c := range kept[1:] {
		if c.papers*remarkShare >= kept[0].papers && len(others) < maxRemarked {
			others = append(others, c.String())
		}
	}
	if len(others) > 0 && !kept[0].unsure {
		kept[0].remarks = append(kept[0].remarks, fmt.Sprintf("%s also stands for %s.", query, strings.Join(others, ", and ")))
	}
	return kept, nil
}

// CitePapers returns rows like those of Cite for all loaded papers, in the order of their keys.
func (q Questions) CitePapers(ctx context.Context) (*table.Answer[Citation], error) {
	var all []citation
	err := neo.Each(ctx, q.db(), "ask/works", nil, func(w loadedWork) {
		all = append(all, citation{source: FromCollection, id: w.ID, item: bib.Item{ID: bib.Key(w.Title, w.Authors)}})
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(all, func(a, b citation) int { return strings.Compare(a.item.ID+" "+a.id, b.item.ID+" "+b.id) })
	a, err := q.withEntries(ctx, all)
	if err != nil {
		return nil, err
	}
	ifEmpty(a, "no paper is loaded")
	return a, nil
}
