package link

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"strconv"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/venue"
)

// Edge is a relationship from a work. Its values have the types that Neo4j gives back.
type Edge struct {
	Type, To   string
	Properties map[string]any
}

// Source returns the header of the file in use, or nil for a work that is only cited.
func (w *Work) Source() *extract.Paper {
	if w.source == nil {
		return nil
	}
	return &w.source.header
}

// Tier returns the CCF tier of the work's venue, or "".
func (w *Work) Tier() string { return venue.Tier(w.Venue) }

// Edges returns the relationships that start at the work, in a fixed order. Without the source's
// sentences, their numbers stand in for them: that is enough to see whether anything has changed.
func (w *Work) Edges(sentences []string) []Edge {
	sentence := func(i int32) any {
		if sentences == nil {
			return strconv.Itoa(int(i))
		}
		return sentences[i]
	}
	var edges []Edge
	for _, p := range w.proposals {
		edges = append(edges, Edge{"PROPOSES", p.marker.Key, map[string]any{"title": int64(p.title), "claim": p.claim, "pinned": p.pinned}})
	}
	if w.source == nil {
		return edges
	}
	if w.Venue != "" {
		edges = append(edges, Edge{"PUBLISHED_IN", w.Venue, map[string]any{}})
	}
	for _, code := range w.Countries {
		edges = append(edges, Edge{"FROM", code, map[string]any{"first": code == w.FirstCountry}})
	}
	byMarker, cited := map[*Marker][]*use{}, map[*Work][2][]any{}
	for i := range w.source.uses {
		if u := &w.source.uses[i]; u.form.root().marker != nil {
			byMarker[u.form.root().marker] = append(byMarker[u.form.root().marker], u)
		}
	}
	for _, v := range w.source.references {
		if v != nil && v.work != w {
			cited[v.work] = [2][]any{{}, {}}
		}
	}
	for _, m := range slices.SortedFunc(maps.Keys(byMarker), func(a, b *Marker) int { return cmp.Compare(a.Key, b.Key) }) {
		if properties := usage(byMarker[m], sentence); properties != nil {
			edges = append(edges, Edge{"USES", m.Key, properties})
		}
		for _, u := range byMarker[m] {
			for _, v := range u.votes() {
				if c := cited[w.source.voted(v)]; !slices.Contains(c[0], any(m.Key)) {
					cited[w.source.voted(v)] = [2][]any{append(c[0], m.Key), append(c[1], sentence(v.sentence))}
				}
			}
		}
	}
	for _, to := range slices.SortedFunc(maps.Keys(cited), func(a, b *Work) int { return cmp.Compare(a.ID, b.ID) }) {
		properties := map[string]any{"markers": cited[to][0]}
		if len(cited[to][1]) > 0 {
			properties["evidence"] = cited[to][1]
		}
		edges = append(edges, Edge{"CITES", to.ID, properties})
	}
	return edges
}

func usage(uses []*use, sentence func(int32) any) map[string]any {
	var methodology, experiment int64
	var forms, tables []any
	var inTables uint32
	best, compared := uses[0], false
	for _, u := range uses {
		methodology, experiment = methodology+int64(u.methodology), experiment+int64(u.experiment)
		inTables, compared = inTables|u.tables, compared || u.compared
		if u.counts() && !slices.Contains(forms, any(u.spelling.text)) {
			forms = append(forms, u.spelling.text)
		}
		if u.rank > best.rank {
			best = u
		}
	}
	if len(forms) == 0 {
		return nil
	}
	properties := map[string]any{"methodology": methodology, "experiment": experiment, "forms": forms, "evidence": sentence(best.sentence)}
	for ; inTables != 0; inTables &= inTables - 1 {
		tables = append(tables, int64(bits.TrailingZeros32(inTables)))
	}
	if compared {
		properties["compared"] = true
	}
	if tables != nil {
		properties["tables"] = tables
	}
	return properties
}
