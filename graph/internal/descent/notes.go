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
	notes   map[*works.File]Notes
	slots   []uint32
}

// NewReader returns a Reader that has read nothing.
func NewReader(m *Model) *Reader {
	r := &Reader{model: m, weights: make([]int16, WordingSlots), keys: map[string]string{}, notes: map[*works.File]Notes{}}
	for slot, weight := range m.Wording {
		r.weights[slot] = weight
	}
	return r
}

// Notes is what one file says of descent. It depends on that file and the model alone, so it can be stored.
type Notes struct {
	Subjects   []subject
	Statements []statement
}

// term is the hash of a spelling's key. Its last bit is set if the paper only names it in passing: it neither uses, cites nor claims it.
type term uint64

const inPassing term = 1

func termOf(key string) term {
	sum := fnv.New64a()
	sum.Write([]byte(key))
	return term(sum.Sum64()) &^ inPassing
}

// Quote is a sentence of a file, and how well it shows descent.
type Quote struct {
	Sentence    int32
	Page        uint16
	Probability uint8 // in 255ths, and at least 1; 0 if there is no sentence
	Whole       bool  // it opens and ends as a sentence does
}

func (q Quote) likelihood() float32 { return float32(q.Probability) / math.MaxUint8 }

// rank says how fit a sentence is to be shown. A fragment must say more than a whole sentence.
func (q Quote) rank() int { return int(q.Probability) * (2 + int(bit(q.Whole))) }

// subject is a method that a paper dwells on. Its counts are of mentions.
type subject struct {
	Term                                                   term
	Quote                                                  // that best says that the paper builds on it
	Title, Abstract, Introduction, Methodology, Experiment uint8
	Compared, Cited, CitedInMethodology                    uint8
	Said                                                   uint8 // the sum of all its sentences' probabilities, in tenths
	Main                                                   bool  // it is the first that the paper proposes
}

// statement is a paper's best sentence on one method building on another.
type statement struct {
	Child, Parent term
	Quote
}

const (
	// maxSubjects and maxStatements bound a file's notes to about a kilobyte.
	maxSubjects, maxStatements = 20, 24
	// minStated is the least probability of a statement that is kept, unless its names are alike.
	minStated = 0.08
)

// Add keeps the notes on a file that a catalog has taken.
func (r *Reader) Add(file *works.File, n Notes) { r.notes[file] = n }

// Read takes notes on a file's facts.
func (r *Reader) Read(facts *extract.Paper) Notes {
	subjects, byKey := r.subjects(facts)
	var statements []statement
	for c := range r.Claims(facts) {
		probability, parent := r.Probability(c), &subjects[byKey[c.parent.key]]
		q := quoteOf(c, probability)
		if c.child == nil {
			parent.take(subject{Quote: q, Said: uint8(math.Round(10 * probability))})
		} else if probability >= minStated || namedAfter(c.child.key, c.parent.key) {
			statements = append(statements, statement{Child: subjects[byKey[c.child.key]].Term, Parent: parent.Term, Quote: q})
		}
	}
	slices.SortStableFunc(subjects, func(a, b subject) int { return b.weight() - a.weight() })
	return Notes{Subjects: slices.Clone(subjects[:min(len(subjects), maxSubjects)]), Statements: bestOf(statements)}
}

// Probability returns how likely it is, by its wording, that a sentence makes a claim.
func (r *Reader) Probability(c Claim) float64 {
	r.slots = c.AppendFeatures(r.slots[:0])
	sum := 0
	for _, slot := range r.slots {
		sum += int(r.weights[slot])
	}
	return Logistic(float64(sum) / 1000)
}

func quoteOf(c Claim, probability float64) Quote {
	text := c.sentence.text
	opens := 'A' <= text[0] && text[0] <= 'Z' || strings.HasPrefix(text, c.sentence.methods[0].Text) || strings.HasPrefix(text, "•")
	return Quote{
		Sentence: int32(c.parent.Sentence), Page: uint16(min(max(c.parent.Page, 0), math.MaxUint16)),
		Probability: uint8(max(1, math.Round(probability*math.MaxUint8))), Whole: opens && strings.HasSuffix(text, "."),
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
			all = append(all, subject{Term: termOf(key) | inPassing})
		}
		one := counted(m)
		all[at].take(one)
		if one.Methodology+one.Experiment+one.Cited > 0 || m.Role == marker.Proposed {
			all[at].Term &^= inPassing
		}
	}
	if at, known := byKey[r.key(cmp.Or(facts.Proposes...))]; known {
		all[at].Main = true
	}
	return all, byKey
}

func counted(m *extract.Mention) subject {
	s := subject{Compared: uint8(bit(m.Role == marker.Compared)), Cited: uint8(bit(len(m.Cites)+len(m.Credits) > 0))}
	switch {
	case m.Place == marker.InTitle:
		s.Title = 1
	case m.Place == marker.InAbstract:
		s.Abstract = 1
	case m.Chapter == marker.Methodology.String():
		s.Methodology, s.CitedInMethodology = 1, s.Cited
	case m.Chapter == marker.Experiment.String():
		s.Experiment = 1
	default:
		s.Introduction = 1
	}
	return s
}

// take adds the counts of other mentions, and keeps the better quote.
func (s *subject) take(other subject) {
	add := func(to *uint8, n uint8) { *to += min(n, math.MaxUint8-*to) }
	add(&s.Title, other.Title)
	add(&s.Abstract, other.Abstract)
	add(&s.Introduction, other.Introduction)
	add(&s.Methodology, other.Methodology)
	add(&s.Experiment, other.Experiment)
	add(&s.Compared, other.Compared)
	add(&s.Cited, other.Cited)
	add(&s.CitedInMethodology, other.CitedInMethodology)
	add(&s.Said, other.Said)
	s.Main = s.Main || other.Main
	if other.rank() > s.rank() {
		s.Quote = other.Quote
	}
}

// weight says roughly how much a paper dwells on a method. It chooses the subjects, and ranks them for the model.
func (s *subject) weight() int {
	return 20*int(s.Title) + 8*int(s.Abstract) + 2*int(s.Introduction) + 3*int(s.Methodology) + int(s.Experiment) +
		2*int(s.Cited) + 2*int(s.Said)
}

// bestOf returns the best statement on each pair, and of those the best.
func bestOf(all []statement) []statement {
	slices.SortStableFunc(all, func(a, b statement) int {
		return cmp.Or(cmp.Compare(a.Child, b.Child), cmp.Compare(a.Parent, b.Parent), b.rank()-a.rank())
	})
	all = slices.CompactFunc(all, func(a, b statement) bool { return a.Child == b.Child && a.Parent == b.Parent })
	slices.SortStableFunc(all, func(a, b statement) int { return int(b.Probability) - int(a.Probability) })
	return slices.Clone(all[:min(len(all), maxStatements)])
}
