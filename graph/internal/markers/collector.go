package markers

import (
	"slices"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/methodtype"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Collector gathers the summaries of all files. It keeps numbers, not sentences, so that a large corpus fits in memory.
type Collector struct {
	Progress func(done, of int) // hears how far Link is

	papers    []*paper
	spellings [marker.Kinds]map[string]*spelling // by text
	phrases   tally.Pool                         // of definitions
	types     methodtype.Collector
}

// NewCollector returns an empty Collector.
func NewCollector() *Collector {
	c := &Collector{Progress: func(int, int) {}, phrases: tally.Pool{}, types: methodtype.Collector{}}
	for kind := range c.spellings {
		c.spellings[kind] = map[string]*spelling{}
	}
	return c
}

// Close frees what only Add needs. Call it after the last file, before the catalog is resolved, which takes the most memory.
func (c *Collector) Close() {
	clear(c.spellings[:])
	c.phrases = nil
}

// paper is a Summary that shares its spellings and texts with all others.
type paper struct {
	file           *works.File
	uses           []use
	votes          []vote // in the order of their uses
	definitions    []definition
	listedTogether [][2]*spelling // datasets of like names that stand in one sentence
}

// use is all that a paper does with one spelling.
type use struct {
	spelling *spelling
	Counts
	definition int32 // its place among the paper's, from 1; 0 if the paper does not define it
}

// vote is a citation for a name. Its fields are indexes: into the paper's uses, references and sentences.
type vote struct{ use, reference, sentence int32 }

// definition is an abbreviation's key, and its long form as the paper writes it.
type definition struct{ short, long string }

func byUse(a, b vote) int { return int(a.use - b.use) }

func (p *paper) work() *works.Work { return p.file.Work }

func (p *paper) votedFor(v vote) *works.Work { return p.file.References[v.reference] }

func (p *paper) votesOf(use int) []vote {
	from, _ := slices.BinarySearchFunc(p.votes, vote{use: int32(use)}, byUse)
	to := from
	for to < len(p.votes) && int(p.votes[to].use) == use {
		to++
	}
	return p.votes[from:to]
}

// Add takes the summary of a file that a catalog has taken, and returns how many spellings it uses, cites for or claims.
// Add files in the order of their hashes.
func (c *Collector) Add(file *works.File, s Summary) int {
	p := &paper{
		file: file, uses: make([]use, len(s.Uses)), votes: make([]vote, len(s.Votes)), definitions: make([]definition, len(s.Definitions)),
	}
	for i, u := range s.Uses {
		p.uses[i] = use{spelling: c.shared(u.Name), Counts: u.Counts}
	}
	for i, v := range s.Votes {
		p.votes[i] = vote{use: v.Use, reference: v.Reference, sentence: v.Sentence}
	}
	for i, d := range s.Definitions {
		p.definitions[i] = definition{short: c.phrases.Keep(d.Short), long: c.phrases.Keep(d.Long)}
	}
	p.findDefinitions()
	for _, pair := range s.ListedTogether {
		p.listedTogether = append(p.listedTogether, [2]*spelling{c.shared(pair[0]), c.shared(pair[1])})
	}
	c.papers = append(c.papers, p)
	c.types.Add(s.Types)
	return len(p.uses)
}

// findDefinitions gives each use the paper's first definition of its name, in the singular or as it is.
func (p *paper) findDefinitions() {
	for i, u := range p.uses {
		key, singular := u.spelling.key, likeness.Singular(u.spelling.key)
		at := slices.IndexFunc(p.definitions, func(d definition) bool { return d.short == key || d.short == singular })
		p.uses[i].definition = int32(1 + at)
	}
}

func (c *Collector) shared(n Name) *spelling {
	s := c.spellings[n.Kind][n.Text]
	if s == nil {
		s = &spelling{kind: n.Kind, text: n.Text, key: names.Fold(n.Text)}
		c.spellings[n.Kind][n.Text] = s
	}
	return s
}

// settleVotes needs the works. It counts "X: a method for..." in the bibliography as a vote for X where the text has none,
// and drops the paper's votes for itself.
func (p *paper) settleVotes() {
	heads := map[string]int{} // references, by the name that their title opens with
	for i, w := range p.file.References {
		if w != nil && w.Head != "" {
			heads[w.Head] = i
		}
	}
	for _, v := range p.votes {
		delete(heads, likeness.Singular(p.uses[v.use].spelling.key))
	}
	for i, u := range p.uses {
		reference, found := heads[likeness.Singular(u.spelling.key)]
		if found && u.mentioned() && !u.Claimed && titleVotes(p.file.References[reference], u.spelling) {
			p.votes = append(p.votes, vote{use: int32(i), reference: int32(reference), sentence: u.Sentence})
		}
	}
	p.votes = slices.DeleteFunc(p.votes, func(v vote) bool { return p.votedFor(v) == p.work() })
	p.votes = slices.Clone(p.votes) // without spare capacity
	slices.SortStableFunc(p.votes, byUse)
}
