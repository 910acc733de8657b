package descent

import (
	"cmp"
	"hash/fnv"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
)

// Reader takes notes on each file: numbers, not sentences, and only so many, so that a large corpus fits in memory.
type Reader struct {
	model   *Model
	weights []int16           // of the wording, by slot
	keys    map[string]string // by spelling
	notes   map[*works.File]notes
	slots   []uint32
}

// NewReader returns a Reader that has read nothing.
func NewReader(m *Model) *Reader {
	r := &Reader{model: m, weights: make([]int16, WordingSlots), keys: map[string]string{}, notes: map[*works.File]notes{}}
	for slot, weight := range m.Wording {
		r.weights[slot] = weight
	}
	return r
}

// notes is what one file says of descent.
type notes struct {
	subjects   []subject
	statements []statement
}

// term is the hash of a spelling's key. Its last bit is set if the paper only names it in passing: it neither uses, cites nor claims it.
type term uint64

const inPassing term = 1

func termOf(key string) term {
	sum := fnv.New64a()
	sum.Write([]byte(key))
	return term(sum.Sum64()) &^ inPassing
}

// quote is a sentence of a file, and how well it shows descent.
type quote struct {
	sentence int32
	page     uint16
	chance   uint8 // in 255ths, and at least 1; 0 if there is no sentence
	whole    bool  // it opens and ends as a sentence does
}

func (q quote) likelihood() float32 { return float32(q.chance) / math.MaxUint8 }

// merit says how fit a sentence is to be shown. A fragment must say much more than a whole sentence.
func (q quote) merit() int { return int(q.chance) * (1 + 2*int(bit(q.whole))) }

// subject is a method that a paper dwells on. Its counts are of mentions.
type subject struct {
	term
	quote                                                  // that best says that the paper builds on it
	title, abstract, introduction, methodology, experiment uint8
	compared, cited                                        uint8
	said                                                   uint8 // the sum of all its sentences' chances, in tenths
}

// statement is a paper's best sentence on one method building on another.
type statement struct {
	child, parent term
	quote
}

const (
	// maxSubjects and maxStatements bound a file's notes to about a kilobyte.
	maxSubjects, maxStatements = 20, 24
	// minStated is the least chance of a statement that is kept, unless its names are alike.
	minStated = 0.08
)

// Add takes notes on the facts of a file that a catalog has taken.
func (r *Reader) Add(file *works.File, facts *extract.Paper) {
	subjects, byKey := r.subjects(facts)
	var statements []statement
	for c := range r.Claims(facts) {
		chance, parent := r.Chance(c), &subjects[byKey[c.parent.key]]
		q := quoteOf(c, chance)
		if c.child == nil {
			parent.take(subject{quote: q, said: uint8(math.Round(10 * chance))})
		} else if chance >= minStated || namedAfter(c.child.key, c.parent.key) {
			statements = append(statements, statement{child: subjects[byKey[c.child.key]].term, parent: parent.term, quote: q})
		}
	}
	slices.SortStableFunc(subjects, func(a, b subject) int { return b.weight() - a.weight() })
	r.notes[file] = notes{subjects: slices.Clone(subjects[:min(len(subjects), maxSubjects)]), statements: bestOf(statements)}
}

// Chance returns how likely it is, by its wording, that a sentence makes a claim.
func (r *Reader) Chance(c Claim) float64 {
	r.slots = c.AppendFeatures(r.slots[:0])
	sum := 0
	for _, slot := range r.slots {
		sum += int(r.weights[slot])
	}
	return Logistic(float64(sum) / 1000)
}

func quoteOf(c Claim, chance float64) quote {
	text := c.sentence.text
	opens := 'A' <= text[0] && text[0] <= 'Z' || strings.HasPrefix(text, c.sentence.methods[0].Text) || strings.HasPrefix(text, "•")
	return quote{
		sentence: int32(c.parent.Sentence), page: uint16(min(max(c.parent.Page, 0), math.MaxUint16)),
		chance: uint8(max(1, math.Round(chance*math.MaxUint8))), whole: opens && strings.HasSuffix(text, "."),
	}
}

// subjects counts the mentions of each method, and returns where each key stands among them.
func (r *Reader) subjects(facts *extract.Paper) (all []subject, byKey map[string]int) {
	byKey = map[string]int{}
	for i := range facts.Mentions {
		m := &facts.Mentions[i]
		key := r.methodKey(m)
		if key == "" {
			continue
		}
		at, known := byKey[key]
		if !known {
			at, byKey[key] = len(all), len(all)
			all = append(all, subject{term: termOf(key) | inPassing})
		}
		one := counted(m)
		all[at].take(one)
		if one.methodology+one.experiment+one.cited > 0 || m.Role == marker.Proposed {
			all[at].term &^= inPassing
		}
	}
	return all, byKey
}

func counted(m *extract.Mention) subject {
	s := subject{compared: uint8(bit(m.Role == marker.Compared)), cited: uint8(bit(len(m.Cites)+len(m.Credits) > 0))}
	switch {
	case m.Place == marker.InTitle:
		s.title = 1
	case m.Place == marker.InAbstract:
		s.abstract = 1
	case m.Chapter == marker.Methodology.String():
		s.methodology = 1
	case m.Chapter == marker.Experiment.String():
		s.experiment = 1
	default:
		s.introduction = 1
	}
	return s
}

// take adds the counts of other mentions, and keeps the better quote.
func (s *subject) take(other subject) {
	add := func(to *uint8, n uint8) { *to += min(n, math.MaxUint8-*to) }
	add(&s.title, other.title)
	add(&s.abstract, other.abstract)
	add(&s.introduction, other.introduction)
	add(&s.methodology, other.methodology)
	add(&s.experiment, other.experiment)
	add(&s.compared, other.compared)
	add(&s.cited, other.cited)
	add(&s.said, other.said)
	if other.merit() > s.merit() {
		s.quote = other.quote
	}
}

// weight says roughly how much a paper dwells on a method. It chooses the subjects, and ranks them for the model.
func (s *subject) weight() int {
	return 20*int(s.title) + 8*int(s.abstract) + 2*int(s.introduction) + 3*int(s.methodology) + int(s.experiment) +
		2*int(s.cited) + 2*int(s.said)
}

// bestOf returns the best statement on each pair, and of those the best.
func bestOf(all []statement) []statement {
	slices.SortStableFunc(all, func(a, b statement) int {
		return cmp.Or(cmp.Compare(a.child, b.child), cmp.Compare(a.parent, b.parent), b.merit()-a.merit())
	})
	all = slices.CompactFunc(all, func(a, b statement) bool { return a.child == b.child && a.parent == b.parent })
	slices.SortStableFunc(all, func(a, b statement) int { return int(b.chance) - int(a.chance) })
	return slices.Clone(all[:min(len(all), maxStatements)])
}
