package ask

import (
	"context"
	"maps"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/analysis/internal/consensus"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// citingRead is how many of a work's references are read for its entry. More would seldom change it.
const citingRead = 30

// citedWork is a row of ask/entries, and what its files say.
type citedWork struct {
	ID                    string
	Linked                bib.Entry
	File                  string // the hash of its own, if it is loaded
	Citing, Names, Stated []string
	Placed, ByGrobid      bool

	own        *bib.Entry
	sentences  []string
	references []bib.Entry
}

func (w citedWork) evidence() consensus.Evidence {
	return consensus.Evidence{
		Linked: w.Linked, Stated: w.Stated, Placed: w.Placed, Own: w.own, ByGrobid: w.ByGrobid, Sentences: w.sentences,
		References: w.references, Names: w.Names,
	}
}

// withReferences returns some works with so many references to each, and the words of the bibliographies that hold those.
func (q Questions) withReferences(ctx context.Context, ids []string, citing int) ([]citedWork, consensus.Lexicon, error) {
	works, err := q.citedWorks(ctx, ids, citing)
	if err != nil {
		return nil, nil, err
	}
	lexicon, err := q.gatherReferences(ctx, works)
	return works, lexicon, err
}

var (
	keptEntries        = stage.Kept[bib.Entry]{Name: "entries", Saved: true}           // by their evidence
	keptBibliographies = stage.Kept[bibliography]{Name: "bibliographies", Saved: true} // by the facts of their files
)

// entries returns the best entry for each of some works, by id.
// A loaded paper has the key of its node, which Compare cites it by. Any other work has the atlas's, if that knows it.
func (q Questions) entries(ctx context.Context, ids []string, known *atlas.Atlas) (map[string]bib.Item, error) {
	works, lexicon, err := q.withReferences(ctx, ids, citingRead)
	if err != nil {
		return nil, err
	}
	evidence, inputs := make([]consensus.Evidence, len(works)), make([]stage.Digest, len(works))
	for i, w := range works {
		evidence[i] = w.evidence()
		evidence[i].Listed = known.Entry(w.Linked)
		inputs[i] = stage.Of(evidence[i])
	}
	agreed, _ := keptEntries.All(q.Memory, inputs, func(places []int) ([]bib.Entry, error) {
		return iter.Map(stage.At(evidence, places), (*consensus.Evidence).Entry), nil
	})
	items := map[string]bib.Item{}
	for i, w := range works {
		listed, best := evidence[i].Listed, lexicon.Mend(agreed[i])
		switch {
		case w.File != "":
			items[w.ID] = bib.Item{Entry: best, ID: w.Linked.Key()}
		case listed != nil:
			items[w.ID] = bib.Item{Entry: best, ID: listed.Key()}
		default:
			items[w.ID] = bib.Item{Entry: best, ID: best.Key()}
		}
	}
	return items, nil
}

var keptWorks = keptQuery[citedWork]{
	name: "ask/entries", list: "ids", owner: func(w citedWork) string { return w.ID },
	rows: stage.Kept[[]citedWork]{Name: "works", Saved: true},
}

func (q Questions) citedWorks(ctx context.Context, ids []string, citing int) ([]citedWork, error) {
	if q.Memory == nil {
		return neo.All[citedWork](ctx, q.db(), keptWorks.name, neo.Params{"ids": ids, "citing": citing})
	}
	type row struct {
		ID      string
		Digests []int64
	}
	var found []string
	var digests []stage.Digest
	err := neo.Each(ctx, q.db(), "ask/entry_digests", neo.Params{"ids": ids}, func(r row) {
		slices.Sort(r.Digests)
		found, digests = append(found, r.ID), append(digests, stage.Of(r.Digests, citing))
	})
	if err != nil {
		return nil, err
	}
	rows, err := keptWorks.of(ctx, q, found, digests, neo.Params{"citing": citing})
	return slices.Concat(rows...), err
}

// bibliography is the part of a file's facts that entries are made of.
type bibliography struct {
	bib.Entry
	References []bib.Entry `json:"references"`
	Reader     string      `json:"reader"`
}

// trusted returns its own header or one of its references, without what its reader often gets wrong.
func (b bibliography) trusted(e bib.Entry) bib.Entry {
	if b.Reader == extract.ByGrobid {
		return consensus.FromGrobid(e)
	}
	return e
}

// gatherReferences gives each work its own header and the references to it, and learns the words of all references beside them.
func (q Questions) gatherReferences(ctx context.Context, works []citedWork) (consensus.Lexicon, error) {
	wanted := map[string][]*citedWork{} // by file
	for i, w := range works {
		for _, file := range append(w.Citing, w.File) {
			wanted[file] = append(wanted[file], &works[i])
		}
	}
	delete(wanted, "")
	lexicon := consensus.Lexicon{}
	inCapitals := map[string]*citedWork{} // by file; only the paper's sentences show how such a title is spelled
	err := q.eachBibliography(ctx, slices.Sorted(maps.Keys(wanted)), func(file string, b bibliography) {
		find := b.finder()
		for _, w := range wanted[file] {
			if w.File == file {
				if w.own = new(b.trusted(b.Entry)); consensus.InCapitals(b.Title) {
					inCapitals[file] = w
				}
			} else if at, found := find(w.Linked); found {
				w.references = append(w.references, b.trusted(b.References[at]))
			}
		}
		for _, r := range b.References {
			lexicon.Learn(r)
		}
	})
	if err != nil {
		return nil, err
	}
	type prose struct {
		Sentences []string `json:"sentences"`
	}
	return lexicon, graph.EachFacts(ctx, q.DB, slices.Sorted(maps.Keys(inCapitals)), func(file string, p prose) {
		inCapitals[file].sentences = p.Sentences
	})
}

// eachBibliography passes on those of some files, in their order.
func (q Questions) eachBibliography(ctx context.Context, files []string, use func(file string, b bibliography)) error {
	if q.Memory == nil { // a few at a time, since they may be many
		return graph.EachFacts(ctx, q.DB, files, use)
	}
	digests, err := graph.FactsDigests(ctx, q.DB, files)
	if err != nil {
		return err
	}
	inputs := iter.Map(files, func(file *string) stage.Digest { return digests[*file] })
	all, err := keptBibliographies.All(q.Memory, inputs, func(places []int) (read []bibliography, err error) {
		err = graph.EachFacts(ctx, q.DB, stage.At(files, places), func(_ string, b bibliography) { read = append(read, b) })
		return read, err
	})
	for i, b := range all {
		use(files[i], b)
	}
	return err
}

// finder returns a function that finds a work among the references. Most are found by their titles, which is much quicker.
func (b bibliography) finder() func(bib.Entry) (int, bool) {
	titles := make([]string, len(b.References))
	for i, r := range b.References {
		titles[i] = title.Key(r.Title)
	}
	var index bib.Index
	return func(work bib.Entry) (int, bool) {
		if at := slices.Index(titles, title.Key(work.Title)); at >= 0 && titles[at] != "" {
			return at, true
		}
		if index == nil {
			index = indexOf(b.References)
		}
		return index.Find(work)
	}
}

func indexOf(works []bib.Entry) bib.Index {
	index := bib.Index{}
	for i, w := range works {
		index.Add(w, i)
	}
	return index
}

func entryOf(r extract.Reference) bib.Entry {
	return bib.Entry{Title: r.Title, Authors: r.Authors, Year: int(r.Year), Venue: r.Venue, DOI: r.DOI, ArXiv: r.ArXiv}
}
