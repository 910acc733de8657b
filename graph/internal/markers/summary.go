package markers

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/methodtype"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Summary is all that a Collector needs of one file. It depends on that file alone, so it can be stored.
type Summary struct {
	Uses           []NameUse            // the names that it uses, cites for, claims or has scores on
	Votes          []NameVote           // in the order of their uses
	Definitions    []extract.Definition // each short form as its key
	ListedTogether [][2]Name            // datasets of like names that stand in one sentence
	Types          methodtype.Summary
}

// Name is a name of one kind, letter for letter.
type Name struct {
	Kind marker.Kind
	Text string
}

// NameUse is all that a paper does with one name.
type NameUse struct {
	Name   Name
	Counts Counts
}

// NameVote is a citation for a name. Its fields are indexes: into the summary's uses, and the file's references and sentences.
type NameVote struct{ Use, Reference, Sentence int32 }

// Summarise takes a file's facts, and the summary of its references.
func Summarise(facts *extract.Paper, references works.Summary) Summary {
	s := summariser{
		facts: facts, references: references, spellings: map[Name]*spelling{}, trimmed: map[Name]*spelling{},
		index: map[*spelling]int{}, datasets: map[int][]*spelling{}, onOwn: sentencesOnOwn(facts),
	}
	mentions := oneNameEach(facts.Mentions)
	for i := range mentions {
		kind, _ := marker.ParseKind(mentions[i].Kind)
		if spelled := s.spell(kind, mentions[i].Text); spelled != nil {
			s.add(spelled, &mentions[i])
		}
	}
	s.addScoredDatasets()
	s.keepUses()
	for _, d := range facts.Definitions {
		s.Definitions = append(s.Definitions, extract.Definition{Short: names.Fold(strings.TrimSuffix(d.Short, "s")), Long: d.Long})
	}
	s.Types = methodtype.Summarise(facts, s.methodKeys())
	return s.Summary
}

// summariser makes one Summary.
type summariser struct {
	Summary
	facts      *extract.Paper
	references works.Summary
	spellings  map[Name]*spelling // by the text of a mention; nil if that names nothing
	trimmed    map[Name]*spelling // by their own texts
	found      []votedUse
	index      map[*spelling]int   // into found
	datasets   map[int][]*spelling // by sentence
	onOwn      map[int]bool        // the sentences that name the paper's own method
}

type votedUse struct {
	use
	votes []NameVote
}

func (s *summariser) add(spelled *spelling, m *extract.Mention) {
	at, known := s.index[spelled]
	if !known {
		at = len(s.found)
		s.index[spelled] = at
		s.found = append(s.found, votedUse{use: use{spelling: spelled}})
	}
	u := &s.found[at]
	u.add(m, s.versusOf(m))
	u.Main = u.Main || isMain(s.facts, m)
	u.CalledDataset = u.CalledDataset || callsDataset(s.facts.Sentences[m.Sentence], spelled)
	for _, r := range slices.Concat(m.Cites, m.Credits) {
		voted := slices.ContainsFunc(u.votes, func(v NameVote) bool { return int(v.Reference) == r })
		if !voted && s.references.Identifies(r) {
			u.votes = append(u.votes, NameVote{Reference: int32(r), Sentence: int32(m.Sentence)})
		}
	}
	if spelled.kind == marker.Dataset {
		s.addNeighbour(spelled, m.Sentence)
	}
}

// addScoredDatasets adds the datasets of the file's results to its names, so that the same rules find their markers.
// That makes no use of them: a use needs a mention to show.
func (s *summariser) addScoredDatasets() {
	seen := map[extract.Optional]bool{"": true}
	for i := range s.facts.Results {
		r := &s.facts.Results[i]
		if seen[r.Dataset] {
			continue
		}
		name := vocab.ParseDatasetName(string(r.Dataset)).Name
		if r.Doubtful && !mayBeDataset(name) {
			continue
		}
		seen[r.Dataset] = true
		if spelled := s.spell(marker.Dataset, name); spelled != nil {
			s.addScored(spelled)
		}
	}
}

// mayBeDataset reports whether a doubtful score's dataset deserves a marker, by which the score can be found and corrected.
// A guess such as "Best Count" or "held-out pictures" does not.
func mayBeDataset(name string) bool {
	_, known := vocab.LookupDataset(name)
	return known || slices.ContainsFunc(strings.Fields(name), names.Coined)
}

// addScored keeps a dataset's name among the paper's, as the paper's mentions spell it if they do.
func (s *summariser) addScored(dataset *spelling) {
	mentioned := false
	for i := range s.found {
		if u := &s.found[i]; u.spelling.key == dataset.key {
			u.Scored, mentioned = true, true
		}
	}
	if !mentioned {
		s.found = append(s.found, votedUse{use: use{spelling: dataset, Counts: Counts{Scored: true}}})
	}
}

// keepUses leaves out the names that the paper only mentions in passing.
func (s *summariser) keepUses() {
	for _, u := range s.found {
		if !u.Used() && len(u.votes) == 0 && !u.Claimed && !u.Scored {
			continue
		}
		for _, v := range u.votes {
			v.Use = int32(len(s.Uses))
			s.Votes = append(s.Votes, v)
		}
		s.Uses = append(s.Uses, NameUse{Name: u.spelling.name(), Counts: u.Counts})
	}
}

// methodKeys returns those of the methods among the names that were kept.
func (s *summariser) methodKeys() map[string]bool {
	keys := map[string]bool{}
	for _, u := range s.Uses {
		if u.Name.Kind == marker.Method {
			keys[names.Fold(u.Name.Text)] = true
		}
	}
	return keys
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
	// alikeLetters is how many letters two keys must begin or end with, for a later rule to think of joining them.
	alikeLetters = 3
)

// addNeighbour pairs a dataset with those of like names before it in the sentence.
func (s *summariser) addNeighbour(dataset *spelling, sentence int) {
	before := s.datasets[sentence]
	if len(before) >= maxNeighbours {
		return
	}
	for _, other := range before {
		pair := [2]Name{other.name(), dataset.name()}
		if other.key != dataset.key && alike(other.key, dataset.key) && !slices.Contains(s.ListedTogether, pair) {
			s.ListedTogether = append(s.ListedTogether, pair)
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
