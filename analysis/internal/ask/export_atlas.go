package ask

import (
	"context"
	"errors"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/analysis/internal/consensus"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/neo"
)

// citingInAtlas is how many of a work's references are read for its entry in an atlas, which is made seldom.
const citingInAtlas = 300

// MakeAtlas returns the content of a file for Questions.Atlas, with the graph's well-founded origins, and how many names have one.
// The same graph gives the same bytes. No other atlas has a part in it.
func (q Questions) MakeAtlas(ctx context.Context) (content []byte, names int, err error) {
	markers, err := neo.All[atlas.Marker](ctx, q.db(), "export/atlas_markers", nil)
	if err != nil {
		return nil, 0, err
	}
	works, err := neo.All[atlas.Work](ctx, q.db(), "export/atlas_works", nil)
	if err != nil {
		return nil, 0, err
	}
	markers = append(markers, atlas.FromTitles(works, markers)...)
	var ids []string
	for _, m := range markers {
		if m.Origin != "" {
			ids = append(ids, m.Origin)
		}
	}
	if len(ids) == 0 {
		return nil, 0, errors.New("no marker has a well-founded origin, so there is nothing to put into an atlas")
	}
	slices.Sort(ids)
	origins, err := q.atlasEntries(ctx, slices.Compact(ids), works)
	if err != nil {
		return nil, 0, err
	}
	markers = slices.DeleteFunc(markers, func(m atlas.Marker) bool { return m.Origin != "" && origins[m.Origin].Title == "" })
	for _, m := range markers {
		if m.Origin != "" {
			names++
		}
	}
	uses, err := neo.All[atlas.Paper](ctx, q.db(), "export/atlas_uses", nil)
	if err != nil {
		return nil, 0, err
	}
	content, err = atlas.Make(markers, origins, uses)
	return content, names, err
}

// atlasEntries returns the entries of those works that are well founded, by id. All works of the collection tell how to spell them.
func (q Questions) atlasEntries(ctx context.Context, ids []string, all []atlas.Work) (map[string]bib.Entry, error) {
	works, lexicon, err := q.withReferences(ctx, ids, citingInAtlas)
	if err != nil {
		return nil, err
	}
	var collection consensus.Collection
	for _, w := range all {
		collection.Learn(w.Title, w.Authors, w.Loaded)
	}
	entries := map[string]bib.Entry{}
	for _, w := range works {
		if entry, founded := collection.Entry(w.evidence(), lexicon); founded {
			entries[w.ID] = entry
		}
	}
	return entries, nil
}
