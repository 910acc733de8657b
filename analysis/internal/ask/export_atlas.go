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
	var ids []string
	for _, m := range markers {
		if m.Origin != "" {
			ids = append(ids, m.Origin)
		}
	}
	if names = len(ids); names == 0 {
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
	origins := map[string]bib.Entry{}
	for id, item := range items {
		origins[id] = consensus.WholeAuthors(item.Entry)
	}
	markers = slices.DeleteFunc(markers, func(m atlas.Marker) bool { // such an origin is many works, whose titles were not read
		return venue.Known(origins[m.Origin].Title)
	})
	uses, err := neo.All[atlas.Paper](ctx, q.db(), "export/atlas_uses", nil)
	if err != nil {
		return nil, 0, err
	}
	content, err = atlas.Make(markers, origins, uses)
	return content, names, err
}
