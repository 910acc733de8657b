package ask

import (
	"context"
	"errors"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/analysis/internal/consensus"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/venue"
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
	none, err := atlas.Open(atlas.None)
	if err != nil {
		return nil, 0, err
	}
	slices.Sort(ids)
	items, err := q.entries(ctx, slices.Compact(ids), citingInAtlas, none)
	if err != nil {
		return nil, 0, err
	}
	origins := atlasEntries(items, works)
	markers = slices.DeleteFunc(markers, func(m atlas.Marker) bool {
		title := origins[m.Origin].Title
		return !consensus.Legible(title) || venue.Known(title) // a venue's name stands for many works, whose titles were not read
	})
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

// atlasEntries mends the entries by what only a large collection shows. A loaded paper keeps the title of its own first page.
func atlasEntries(items map[string]bib.Item, works []atlas.Work) map[string]bib.Entry {
	dictionary := consensus.Dictionary{}
	for _, w := range works {
		dictionary.Learn(w.Title)
	}
	entries := map[string]bib.Entry{}
	for _, w := range works {
		if item, wanted := items[w.ID]; wanted {
			if !w.Loaded {
				item.Title = dictionary.Respell(item.Title)
			}
			entries[w.ID] = consensus.WholeAuthors(item.Entry)
		}
	}
	return entries
}
