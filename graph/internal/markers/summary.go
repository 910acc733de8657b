package markers

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Collector gathers a summary of each file. It keeps numbers, not sentences, so that a large corpus fits in memory.
type Collector struct {
	papers    []*paper
	spellings [marker.Kinds]map[string]*spelling // by text; nil for a text that names nothing
	phrases   tally.Pool                         // of definitions
	glossary  *glossary                          // of scores
}

// NewCollector returns an empty Collector.
func NewCollector() *Collector {
	c := &Collector{phrases: tally.Pool{}, glossary: newGlossary()}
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

// paper is the summary of one file's mentions.
type paper struct {
	file        *works.File
	uses        []use
	votes       []vote // in the order of their uses
	definitions []definition
	sideBySide  [][2]*spelling // datasets of like names that stand in one sentence
	scores      []score
	movedScores map[int]*draft // the datasets that corrections gave to scores, by index
}

// use is all that a paper does with one spelling.
type use struct {
	spelling *spelling
	Counts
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

// Add summarises the facts of a file that a catalog has taken, and returns how many spellings it uses, cites for or claims.
// Add files in the order of their hashes.
func (c *Collector) Add(file *works.File, facts *extract.Paper) int {
	expected := len(facts.Mentions) / 2
	s := summariser{
		paper: &paper{file: file}, facts: facts,
		found: make([]votedUse, 0, expected), index: make(map[*spelling]int, expected), datasets: map[int][]*spelling{},
	}
	mentions := oneNameEach(facts.Mentions)
	for i := range mentions {
		kind, _ := marker.ParseKind(mentions[i].Kind)
		if spelled := c.spell(kind, mentions[i].Text); spelled != nil {
			s.add(spelled, &mentions[i])
		}
	}
	c.addScores(&s)
	p := s.finish()
	for _, d := range facts.Definitions {
		short := names.Fold(strings.TrimSuffix(d.Short, "s"))
		p.definitions = append(p.definitions, definition{short: c.phrases.Keep(short), long: c.phrases.Keep(d.Long)})
	}
	c.papers = append(c.papers, p)
	return len(p.uses)
}

// summariser turns one file's mentions into a paper.
type summariser struct {
	paper    *paper
	facts    *extract.Paper
	found    []votedUse
	index    map[*spelling]int   // into found
	datasets map[int][]*spelling // by sentence
}

type votedUse struct {
	use
	votes []vote
}

func (s *summariser) add(spelled *spelling, m *extract.Mention) {
	at, known := s.index[spelled]
	if !known {
		at = len(s.found)
		s.index[spelled] = at
		s.found = append(s.found, votedUse{use: use{spelling: spelled}})
	}
	u := &s.found[at]
	u.add(m)
	u.calledDataset = u.calledDataset || callsDataset(s.facts.Sentences[m.Sentence], spelled)
	for _, r := range slices.Concat(m.Cites, m.Credits) {
		voted := slices.ContainsFunc(u.votes, func(v vote) bool { return int(v.reference) == r })
		if !voted && s.paper.file.Identifies(r) {
			u.votes = append(u.votes, vote{reference: int32(r), sentence: int32(m.Sentence)})
		}
	}
	if spelled.kind == marker.Dataset {
		s.addNeighbour(spelled, m.Sentence)
	}
}

// finish keeps the spellings that the paper uses, cites for, claims or has scores on, in slices without spare capacity.
func (s *summariser) finish() *paper {
	kept := slices.DeleteFunc(s.found, func(u votedUse) bool { return !u.Used() && len(u.votes) == 0 && !u.claimed && !u.scored })
	p := s.paper
	p.uses = make([]use, len(kept))
	for i, u := range kept {
		p.uses[i] = u.use
		for _, v := range u.votes {
			v.use = int32(i)
			p.votes = append(p.votes, v)
		}
	}
	return p
}

// callsDataset reports whether "dataset" or "corpus" follows a dataset's name, or a coined one that the tagger took for a method.
func callsDataset(sentence string, s *spelling) bool {
	mayBeOne := s.kind == marker.Dataset || s.kind == marker.Method && names.Coined(s.text)
	if !mayBeOne {
		return false
	}
	_, after, _ := strings.Cut(sentence, s.text)
	next, _, _ := strings.Cut(strings.TrimLeft(after, ") "), " ")
	next = strings.ToLower(strings.TrimRight(next, ".,;:)"))
	return next == "dataset" || next == "corpus"
}

const (
	// maxNeighbours is how many datasets of a sentence are paired. It bounds the pairs of a table's long row.
	maxNeighbours = 20
	// alikeLetters is how many letters two keys must begin or end with, for a later pass to think of joining them.
	alikeLetters = 3
)

// addNeighbour pairs a dataset with those of like names before it in the sentence.
func (s *summariser) addNeighbour(dataset *spelling, sentence int) {
	before := s.datasets[sentence]
	if len(before) >= maxNeighbours {
		return
	}
	for _, other := range before {
		pair := [2]*spelling{other, dataset}
		if other.key != dataset.key && alike(other.key, dataset.key) && !slices.Contains(s.paper.sideBySide, pair) {
			s.paper.sideBySide = append(s.paper.sideBySide, pair)
		}
	}
	s.datasets[sentence] = append(before, dataset)
}

func alike(a, b string) bool {
	if min(len(a), len(b)) < alikeLetters {
		return false
	}
	return a[:alikeLetters] == b[:alikeLetters] || a[len(a)-alikeLetters:] == b[len(b)-alikeLetters:]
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
		if found && u.mentioned() && !u.claimed && titleVotes(p.file.References[reference], u.spelling) {
			p.votes = append(p.votes, vote{use: int32(i), reference: int32(reference), sentence: u.Sentence})
		}
	}
	p.votes = slices.DeleteFunc(p.votes, func(v vote) bool { return p.votedFor(v) == p.work() })
	p.votes = slices.Clone(p.votes) // without spare capacity
	slices.SortStableFunc(p.votes, byUse)
}
