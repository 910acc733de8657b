package edges

import (
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
)

// The digests in this file make a node's own digest change with what its relationships lead to. A report can then keep what it has
// read about the node, such as the sentences that vote for an origin.

// SetCiters gives each work the digest of the papers that cite it.
func SetCiters(all []*works.Work) {
	for _, w := range all {
		if w.Source == nil {
			continue
		}
		own := recordDigest(w)
		for _, cited := range w.Source.References {
			if cited != nil {
				cited.Citers += own
			}
		}
	}
}

// SetSources gives each marker the digest of the papers that use it or vote on it, and of the works that may have introduced it.
func SetSources(all []*works.Work, linked markers.Result) {
	records := make(map[*works.Work]int64, len(all))
	for _, w := range all {
		records[w] = recordDigest(w)
	}
	proposers := map[string]int64{} // by key
	for w, naming := range linked.Namings {
		own := records[w]
		for _, p := range naming.Proposals {
			proposers[p.Marker] += own
		}
		for u := range naming.Uses() {
			linked.Markers[u.Place].Sources += own
		}
		for v := range naming.Votes() {
			linked.Markers[v.Place].Sources += own + records[w.Source.References[v.Reference]]
		}
	}
	for _, m := range linked.Markers {
		m.Sources += proposers[m.Key]
	}
}

// recordDigest stands for a work's entry in a bibliography and, if it is loaded, for its facts.
func recordDigest(w *works.Work) int64 {
	d := digesters.Get().(*digester)
	defer digesters.Put(d)
	for _, text := range w.Authors {
		d.add(text, 0)
	}
	for _, text := range []string{w.ID, w.Title, w.DOI, w.ArXiv} {
		d.add(text, w.Year)
	}
	if w.Source != nil {
		h := w.Source.Header
		d.add(h.Hash+h.Extractor, 0)
	}
	return int64(d.end())
}
