package analysis

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Where an origin comes from.
const (
	fromCollection = "collection"
	fromAtlas      = "atlas"
)

// usersHeard is how many of a marker's users have a say in whether a sense of the atlas is theirs.
const usersHeard = 9

// origin is a row of ask/origins, and what the atlas adds to it.
type origin struct {
	Key, Name, Kind, Status string
	Aliases, Lookup, Users  []string
	General                 bool
	Papers, Votes           int
	OriginID                string     // empty if the votes give none
	Work                    *bib.Entry // likewise
	OpensTitle              bool

	listed *atlas.Sense // the atlas's sense, if it fits the users and the votes are not clear
	fit    atlas.Fit
}

func (o origin) clear() bool { return o.Status == "clear" || o.Status == "pinned" }

// confirmed reports whether the atlas has the same work as the few votes.
func (o origin) confirmed() bool {
	return o.listed != nil && o.Work != nil && bib.Same(*o.listed.Origin, *o.Work)
}

// byAtlas reports whether the atlas's answer stands for that of the votes. It takes the place of a single vote if it has several,
// but of a paper's own claim, or a title that opens with the name, only if the users cite its work as well.
func (o origin) byAtlas() bool {
	switch {
	case o.listed == nil || o.confirmed():
		return false
	case o.Work == nil:
		return true
	}
	const several = 3
	return o.fit == atlas.Cited && o.listed.Votes > 1 || o.listed.Votes >= several && o.Votes > 0 && !o.OpensTitle
}

// source is empty if the marker has no origin.
func (o origin) source() string {
	switch {
	case o.byAtlas():
		return fromAtlas
	case o.Work != nil:
		return fromCollection
	}
	return ""
}

// plainName is the name without what tells it from a namesake, as in "SAM (Doe 2021)".
func plainName(name string) string {
	plain, _, _ := strings.Cut(name, " (")
	return plain
}

// origins returns the origins of some markers, in their order. The atlas is asked where the votes are not clear.
// It is asked only here, when a question is answered, so that nothing of it reaches the graph or a rate.
func (q Questions) origins(ctx context.Context, keys []string) ([]origin, error) {
	known, err := atlas.Open(q.Atlas)
	if err != nil {
		return nil, err
	}
	all, err := neo.All[origin](ctx, q.db(), "ask/origins", neo.Params{"keys": keys, "users": usersHeard})
	if err != nil {
		return nil, err
	}
	var hearings []*hearing
	called := map[string][]*hearing{} // by file
	for i, o := range all {
		if senses := o.senses(known); len(senses) > 0 {
			h := &hearing{origin: &all[i], senses: senses, voices: map[string]int{}, fits: map[string]atlas.Fit{}}
			hearings = append(hearings, h)
			for _, file := range o.Users {
				called[file] = append(called[file], h)
			}
		}
	}
	err = q.eachFacts(ctx, slices.Sorted(maps.Keys(called)), func(file string, facts []byte) error {
		p, err := testimonyOf(facts)
		w := witnessOf(p)
		for _, h := range called[file] {
			h.hear(w)
		}
		return err
	})
	for _, h := range hearings {
		h.decide()
	}
	return all, err
}

// addAtlasOrigins takes a table with the key and the origin of some markers, and puts in the atlas's origins where they count.
// Their origin_status is then "atlas".
func (q Questions) addAtlasOrigins(ctx context.Context, t *graph.Table) error {
	var keys []string
	for _, row := range t.Rows {
		keys = append(keys, table.String(t.Cell(row, "key")))
	}
	origins, err := q.origins(ctx, keys)
	for i, o := range origins {
		if o.byAtlas() {
			work := o.listed.Origin
			setCells(t, t.Rows[i], map[string]any{
				"origin_title": work.Title, "origin_year": table.OrNull(int64(work.Year)), "origin_status": fromAtlas, "origin_id": nil,
			})
		}
	}
	return err
}

func setCells(t *graph.Table, row []any, cells map[string]any) {
	for column, cell := range cells {
		row[slices.Index(t.Columns, column)] = cell
	}
}

// senses returns what the atlas has under the marker's name, unless the votes are clear or none has an origin.
func (o origin) senses(known *atlas.Atlas) []atlas.Sense {
	if o.clear() {
		return nil
	}
	senses := known.Find(plainName(o.Name), "")
	if !slices.ContainsFunc(senses, func(s atlas.Sense) bool { return s.Origin != nil }) {
		return nil
	}
	return senses
}
