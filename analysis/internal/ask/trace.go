package ask

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Traced is one sense of a name, with its origin.
type Traced struct {
	Query, Name, Kind string
	OriginTitle       string   // empty if it has none
	OriginYear        int      `table:",null"`
	Votes             *int     // for the origin
	Share             *float64 // of all votes
	Papers            int
	Status, OriginID  string
	OriginAuthors     []string `table:",null"`
	OriginInCorpus    *bool
	Aliases           []string `table:",null"`
	Rivals            []Rival
	Evidence          []Quote
	General           bool
	Source, AtlasFit  string `table:",optional"`
}

// Rival is another work that papers cite for a marker.
type Rival struct {
	Title string
	Year  int `table:",null"`
	Votes int
}

// Quote is a sentence, with the title and year of its paper.
type Quote struct {
	Sentence, Paper string
	Year            int `table:",null"`
}

// Trace returns a row for each sense of each name. Unknown names come back as errors, beside the other names' rows.
//
// Where the votes are missing or thin, the origin may be the atlas's. Source then says so, AtlasFit says why that sense
// is taken to be the papers', and the status stays that of the votes.
func (q Questions) Trace(ctx context.Context, names ...string) (*table.Answer[Traced], error) {
	a := &table.Answer[Traced]{}
	var unknown []error
	var keys []string
	for _, name := range names {
		senses, err := q.find(ctx, name)
		unknown = append(unknown, q.pointToAtlas(name, err))
		for _, s := range senses {
			row, err := neo.One[Traced](ctx, q.db(), "ask/trace", neo.Params{"key": s.Key, "query": name})
			if err != nil {
				return nil, err
			}
			a.Rows, keys = append(a.Rows, row), append(keys, s.Key)
		}
	}
	origins, err := q.Origins(ctx, keys)
	if err != nil {
		return nil, err
	}
	for i, o := range origins {
		a.Rows[i].amend(o)
	}
	return a, errors.Join(unknown...)
}

// amend adds what the atlas says. An origin that it displaces becomes the first rival.
func (t *Traced) amend(o Origin) {
	t.Source, t.AtlasFit = o.source(), o.AtlasFit()
	work := o.AtlasWork()
	if work == nil {
		return
	}
	if o.Work != nil {
		t.Rivals = slices.Insert(t.Rivals, 0, Rival{Title: o.Work.Title, Year: o.Work.Year, Votes: o.Votes})
	}
	t.OriginTitle, t.OriginYear, t.OriginAuthors = work.Title, work.Year, work.Authors
	t.OriginID, t.OriginInCorpus, t.Votes, t.Share = "", nil, nil, nil
}

// pointToAtlas adds to the error for an unknown name that the atlas has it.
func (q Questions) pointToAtlas(name string, err error) error {
	if _, unknown := errors.AsType[*UnknownError](err); !unknown {
		return err
	}
	if known, failed := atlas.Open(q.Atlas); failed == nil {
		if senses := known.Find(name, q.Kind); len(senses) > 0 && senses[0].Origin != nil {
			return fmt.Errorf("%w (`markergraph cite` has it from the atlas)", err)
		}
	}
	return err
}
