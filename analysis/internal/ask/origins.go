package ask

import (
	"context"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// Where an origin comes from.
const (
	FromCollection = "collection"
	FromAtlas      = "atlas"
)

// usersSampled is how many of a marker's users have a say in whether a sense of the atlas is theirs.
const usersSampled = 9

// Origin is a row of ask/origins, and what the atlas adds to it.
type Origin struct {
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

func (o Origin) clear() bool { return marker.Sure(o.Status) }

// confirmed reports whether the atlas has the same work as the few votes.
func (o Origin) confirmed() bool {
	return o.listed != nil && o.Work != nil && bib.Same(*o.listed.Origin, *o.Work)
}

// byAtlas reports whether the atlas's answer stands for that of the votes. It takes the place of a single vote if it has several,
// but of a paper's own claim, or a title that opens with the name, only if the users cite its work as well.
func (o Origin) byAtlas() bool {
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
func (o Origin) source() string {
	switch {
	case o.byAtlas():
		return FromAtlas
	case o.Work != nil:
		return FromCollection
	}
	return ""
}

// plainName is the name without what tells it from a namesake, as in "SAM (Doe 2021)".
func plainName(name string) string {
	plain, _, _ := strings.Cut(name, " (")
	return plain
}

// Origins returns the origins of some markers, in their order. The atlas is asked where the votes are not clear.
// It is asked only here, when a question is answered, so that nothing of it reaches the graph or a rate.
func (q Questions) Origins(ctx context.Context, keys []string) ([]Origin, error) {
	all, err := neo.All[Origin](ctx, q.db(), keptOrigins.name, neo.Params{"keys": keys, "users": usersSampled})
	if err != nil {
		return nil, err
	}
	return q.withSenses(ctx, all)
}

var keptOrigins = keptQuery[Origin]{
	name: "ask/origins", list: "keys", owner: func(o Origin) string { return o.Key }, rows: stage.Kept[[]Origin]{Name: "origins", Saved: true},
}

// OriginsIn is Origins for markers of a collection, and reads only those that the memory lacks.
func (q Questions) OriginsIn(ctx context.Context, c *Collection, keys []string) ([]Origin, error) {
	rows, err := keptOrigins.of(ctx, q, keys, c.digestsOf(keys), neo.Params{"users": usersSampled})
	if err != nil {
		return nil, err
	}
	return q.withSenses(ctx, slices.Concat(rows...))
}

// withSenses adds what the atlas has to some rows of ask/origins.
func (q Questions) withSenses(ctx context.Context, all []Origin) ([]Origin, error) {
	known, err := atlas.Open(q.Atlas)
	if err != nil {
		return nil, err
	}
	var open []*Origin
	var questions []senseQuestion
	for i, o := range all {
		if senses := o.senses(known); len(senses) > 0 {
			open = append(open, &all[i])
			questions = append(questions, senseQuestion{name: o.Name, kind: o.Kind, general: o.General, users: o.Users, senses: senses})
		}
	}
	verdicts, err := q.chooseSenses(ctx, questions)
	for i, v := range verdicts {
		if v.Fit != atlas.NoFit {
			open[i].listed, open[i].fit = &questions[i].senses[v.Sense], v.Fit
		}
	}
	return all, err
}

// senses returns what the atlas has under the marker's name, unless its origin is settled or none has an origin.
func (o Origin) senses(known *atlas.Atlas) []atlas.Sense {
	if marker.Settled(o.Status) {
		return nil
	}
	senses := known.Find(plainName(o.Name), "")
	if !slices.ContainsFunc(senses, func(s atlas.Sense) bool { return s.Origin != nil }) {
		return nil
	}
	return senses
}

// AtlasMayAnswer reports whether the atlas could have a say in the origin of a marker with that name and status.
func AtlasMayAnswer(known *atlas.Atlas, name, status string) bool {
	return Origin{Name: name, Status: status}.senses(known) != nil
}

// AtlasWork returns the atlas's work if that is the origin, and otherwise nil.
func (o Origin) AtlasWork() *bib.Entry {
	if !o.byAtlas() {
		return nil
	}
	return o.listed.Origin
}

// AtlasFit says why the atlas's sense is taken to be the papers'. It is empty unless the atlas gives or confirms the origin.
func (o Origin) AtlasFit() string {
	if !o.byAtlas() && !o.confirmed() {
		return ""
	}
	return o.fit.Reason()
}
