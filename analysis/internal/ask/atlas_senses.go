package ask

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/stage"
	"github.com/markergraph/markergraph/internal/text/names"
)

// paperContext is what tells in which sense one paper uses a name.
type paperContext struct {
	cited     bib.Index
	nameKeys  map[string]bool     // of all names that it mentions
	longForms map[string][]string // by the key of an abbreviation
	year      int
}

// contextFacts is the part of a paper's stored facts that contextOf reads.
type contextFacts struct {
	Year        extract.Year         `json:"year"`
	References  []extract.Reference  `json:"references"`
	Definitions []extract.Definition `json:"definitions"`
	Mentions    []struct {
		Kind string `json:"kind"`
		Text string `json:"text"`
	} `json:"mentions"`
}

func (f contextFacts) paper() *extract.Paper {
	p := &extract.Paper{Year: f.Year, References: f.References, Definitions: f.Definitions, Mentions: make([]extract.Mention, len(f.Mentions))}
	for i, m := range f.Mentions {
		p.Mentions[i].Kind, p.Mentions[i].Text = m.Kind, m.Text
	}
	return p
}

func contextOf(p *extract.Paper) paperContext {
	c := paperContext{cited: bib.Index{}, nameKeys: map[string]bool{}, longForms: map[string][]string{}, year: int(p.Year)}
	for i, r := range p.References {
		c.cited.Add(entryOf(r), i)
	}
	seen := map[string]bool{}
	for _, m := range p.Mentions {
		if kind, _ := marker.ParseKind(m.Kind); !seen[m.Text] {
			key := names.Key(kind, m.Text)
			seen[m.Text], c.nameKeys[key], c.nameKeys[strings.TrimSuffix(key, "s")] = true, true, true
		}
	}
	for _, d := range p.Definitions {
		c.longForms[shortKey(d.Short)] = append(c.longForms[shortKey(d.Short)], d.Long)
	}
	return c
}

func shortKey(abbreviation string) string { return names.Fold(strings.TrimSuffix(abbreviation, "s")) }

func (c paperContext) use(name, kind string) atlas.Use {
	return atlas.Use{Name: name, Kind: kind, LongForms: c.longForms[shortKey(name)], Cited: c.cited, Company: c.nameKeys, Year: c.year}
}

// senseQuestion is a marker's name, the files that use it, and the senses that the atlas has for it.
type senseQuestion struct {
	name, kind string
	general    bool
	users      []string
	senses     []atlas.Sense
}

// senseVerdict is the place of the sense that is meant, unless the fit is NoFit.
type senseVerdict struct {
	Sense int
	Fit   atlas.Fit
}

var keptVerdicts = stage.Kept[senseVerdict]{Name: "senses", Saved: true} // by the question, and the facts of its files

func (q Questions) chooseSenses(ctx context.Context, questions []senseQuestion) ([]senseVerdict, error) {
	var files []string
	for _, one := range questions {
		files = append(files, one.users...)
	}
	slices.Sort(files)
	digests, err := graph.FactsDigests(ctx, q.DB, slices.Compact(files))
	if err != nil {
		return nil, err
	}
	inputs := make([]stage.Digest, len(questions))
	for i, one := range questions {
		inputs[i] = stage.Of(one)
		for _, file := range one.users {
			inputs[i] = stage.Of(inputs[i], digests[file])
		}
	}
	return keptVerdicts.All(q.Memory, inputs, func(places []int) ([]senseVerdict, error) {
		return voteOnSenses(ctx, q.DB, stage.At(questions, places))
	})
}

func voteOnSenses(ctx context.Context, db *graph.DB, questions []senseQuestion) (verdicts []senseVerdict, err error) {
	votes, votesOf := make([]senseVote, len(questions)), map[string][]*senseVote{} // by file
	for i, one := range questions {
		votes[i] = senseVote{senseQuestion: one, votes: map[string]int{}, fits: map[string]atlas.Fit{}}
		for _, file := range one.users {
			votesOf[file] = append(votesOf[file], &votes[i])
		}
	}
	err = graph.EachFacts(ctx, db, slices.Sorted(maps.Keys(votesOf)), func(file string, facts contextFacts) {
		paper := contextOf(facts.paper())
		for _, v := range votesOf[file] {
			v.add(paper)
		}
	})
	for _, v := range votes {
		verdicts = append(verdicts, v.decide())
	}
	return verdicts, err
}

// senseVote disambiguates a marker's name among the atlas's senses: each paper that uses it votes for the sense that fits it best.
type senseVote struct {
	senseQuestion
	votes map[string]int       // by the title of a sense's origin
	fits  map[string]atlas.Fit // likewise; the best
}

const (
	quorumDivisor = 3 // a sense needs the votes of a third of the papers, since many show too little to vote at all
	citingWeight  = 3 // a paper that cites the sense's origin is much surer than one that only shares names with it
)

func (v *senseVote) add(paper paperContext) {
	s, fit := atlas.Choose(v.senses, paper.use(plainName(v.name), v.kind))
	if fit == atlas.NoFit || v.general && fit != atlas.Cited {
		return
	}
	weight, title := 1, s.Origin.Title
	if fit == atlas.Cited {
		weight = citingWeight
	}
	v.votes[title], v.fits[title] = v.votes[title]+weight, max(v.fits[title], fit)
}

func (v *senseVote) decide() (best senseVerdict) {
	most := 0
	for i, s := range v.senses {
		if s.Origin != nil && v.votes[s.Origin.Title] > most && v.votes[s.Origin.Title]*quorumDivisor >= len(v.users) {
			most, best = v.votes[s.Origin.Title], senseVerdict{Sense: i, Fit: v.fits[s.Origin.Title]}
		}
	}
	return best
}
