// Package usage reads what each loaded paper uses and cites. The analysis and the report both need it for all papers, and a new paper
// changes it for few, so the memory keeps it under the digest of each paper's relationships.
package usage

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// Paper is the relationships of one. Callers share it, and must not change it.
type Paper struct {
	Uses  []Use    // by key
	Cites []string // ids, in order
}

// Use is what a paper does with a marker.
type Use struct {
	Key                     string
	Methodology, Experiment uint16 // its mentions in these chapters
	Compared, Main          bool
	Baseline                bool // it is compared, and not claimed
}

// HasMain reports whether the paper says what it proposes first.
func (p Paper) HasMain() bool { return slices.ContainsFunc(p.Uses, func(u Use) bool { return u.Main }) }

var kept = stage.Kept[Paper]{Name: "usage", Saved: true}

// Links returns the digest of the relationships of each loaded paper that has one of some ids.
func Links(ctx context.Context, db *neo.DB, ids []string) ([]int64, error) {
	return neo.One[[]int64](ctx, db, "analyse/links", neo.Params{"ids": ids})
}

// Digests returns what stands for each of some papers with its Links.
func Digests(ids []string, links []int64) []stage.Digest {
	all := make([]stage.Digest, len(links))
	for i, sum := range links {
		all[i] = stage.Of(ids[i], sum)
	}
	return all
}

// Read returns those of the loaded papers that have some ids and Links.
func Read(ctx context.Context, db *neo.DB, ids []string, links []int64) ([]Paper, error) {
	return kept.All(db.Memory(), Digests(ids, links), func(places []int) ([]Paper, error) {
		type row struct {
			Cites, Keys, Compared, Main, Baselines []string
			Links                                  int64
			Methodology, Experiment                []int
		}
		read, texts := make([]Paper, 0, len(places)), copies{}
		var overtaken error
		err := neo.Each(ctx, db, "analyse/papers", neo.Params{"ids": stage.At(ids, places)}, func(r row) {
			p := Paper{Uses: make([]Use, len(r.Keys)), Cites: r.Cites}
			for i, key := range r.Keys {
				p.Uses[i] = Use{
					Key: texts.one(key), Methodology: uint16(r.Methodology[i]), Experiment: uint16(r.Experiment[i]),
					Compared: slices.Contains(r.Compared, key), Main: slices.Contains(r.Main, key), Baseline: slices.Contains(r.Baselines, key),
				}
			}
			slices.Sort(p.Cites)
			slices.SortFunc(p.Uses, func(a, b Use) int { return cmp.Compare(a.Key, b.Key) })
			if r.Links != links[places[len(read)]] {
				overtaken = errors.New("a run has changed a paper while it was read")
			}
			read = append(read, p)
		})
		return read, cmp.Or(err, overtaken)
	})
}

// Of is Read for a caller that does not have the Links.
func Of(ctx context.Context, db *neo.DB, ids []string) ([]Paper, error) {
	links, err := Links(ctx, db, ids)
	if err != nil {
		return nil, err
	}
	return Read(ctx, db, ids, links)
}

// copies keeps one of each text that many papers repeat.
type copies map[string]string

func (c copies) one(text string) string {
	if _, known := c[text]; !known {
		c[text] = text
	}
	return c[text]
}
