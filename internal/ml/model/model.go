// Package model holds what the tagger and the chapter classifier have learned, and its file format.
package model

import (
	"math"
	"math/rand/v2"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// The sizes of the networks. A change to one needs a new file format.
const (
	Meaning = 96          // a word's vector
	Stored  = Meaning + 4 // and its habits in the corpus: frequency, capitals, citations
	Fixed   = 112         // and the shape of the token; training changes none of these
	Learned = 32          // a second vector, for the most frequent words
	Spelled = 48          // the character CNN's filters
	Input   = Fixed + Learned + Spelled
	Hidden  = 128
	Keys    = 32
	Values  = 96
	Scores  = 32 // nn.Tags, rounded up for the kernels

	byteVector = 16 // what the character CNN knows of a byte

	Frequent      = 12000 // words with a learned vector; labels show rarer ones too seldom
	ChapterHidden = 32
	ChapterTokens = 80 // read of each paragraph
)

// Model is a vocabulary and two networks.
type Model struct {
	Vocabulary
	Words, Bytes, Filters, Gates, Recurrent, Attention, Output, Steps nn.Matrix // the tagger
	ChapterGates, ChapterRecurrent, ChapterOutput                     nn.Matrix
}

// Tagger lists the tagger's weights.
func (m *Model) Tagger() []nn.Matrix {
	return []nn.Matrix{m.Words, m.Bytes, m.Filters, m.Gates, m.Recurrent, m.Attention, m.Output, m.Steps}
}

// Chapters lists the chapter classifier's weights.
func (m *Model) Chapters() []nn.Matrix {
	return []nn.Matrix{m.ChapterGates, m.ChapterRecurrent, m.ChapterOutput}
}

func (m *Model) weights() []nn.Matrix { return append(m.Tagger(), m.Chapters()...) }

// zero returns a model whose weights are 0. A matrix with one row more than its input has its biases there.
func zero(v Vocabulary) *Model {
	return &Model{
		Vocabulary:       v,
		Words:            kernel.New(Frequent+1, Learned),
		Bytes:            kernel.New(math.MaxUint8+1, byteVector),
		Filters:          kernel.New(byteVector*nn.CharWindow+1, Spelled),
		Gates:            kernel.New(Input+1, 8*Hidden),
		Recurrent:        kernel.New(2*Hidden, 4*Hidden),
		Attention:        kernel.New(2*Hidden+1, 2*Keys+2*Values),
		Output:           kernel.New(Values+1, Scores),
		Steps:            kernel.New(nn.Tags, Scores),
		ChapterGates:     kernel.New(Fixed+1, 8*ChapterHidden),
		ChapterRecurrent: kernel.New(2*ChapterHidden, 4*ChapterHidden),
		ChapterOutput:    kernel.New(2*ChapterHidden+1, kernel.Padded(marker.Chapters)),
	}
}

// New returns an untrained model.
func New(v Vocabulary, random *rand.Rand) *Model {
	const byteSpread = 0.5 // byte vectors are inputs, not weights, so they start about as large as word vectors
	m := zero(v)
	for _, w := range m.weights() {
		spread := 1 / math.Sqrt(float64(w.Rows)) // keeps a layer's output as large as its input
		if &w.Data[0] == &m.Bytes.Data[0] {
			spread = byteSpread
		}
		for i := range w.Data {
			w.Data[i] = float32(spread * random.NormFloat64())
		}
	}
	openForgetGates(m.Gates, Hidden)
	openForgetGates(m.ChapterGates, ChapterHidden)
	return m
}

// openForgetGates lets an untrained LSTM remember. The forget gate is the second of each direction's four.
func openForgetGates(gates nn.Matrix, size int) {
	biases := gates.Row(gates.Rows - 1)
	for direction := range 2 {
		for i := range size {
			biases[(4*direction+1)*size+i] = 1
		}
	}
}

// StepsPerUnit is how many steps of a stored byte make 1.
const StepsPerUnit = 64

// Vocabulary holds words in lower case, the most frequent first, and Stored numbers for each, as signed bytes.
type Vocabulary struct {
	List    []string
	Vectors []byte
	index   map[string]int32
}

// NewVocabulary indexes the words.
func NewVocabulary(list []string, vectors []byte) Vocabulary {
	v := Vocabulary{List: list, Vectors: vectors, index: make(map[string]int32, len(list))}
	for i, word := range list {
		v.index[word] = int32(i)
	}
	return v
}

// Find returns a word's place in the list, or -1.
func (v *Vocabulary) Find(word string) int {
	if i, found := v.index[strings.ToLower(word)]; found {
		return int(i)
	}
	return -1
}

// Word is a token, and whether it touches the one before it.
type Word struct {
	Text     string
	Attached bool
}

// AppendWords adds the words of a run of tokens.
func AppendWords(words []Word, text string, tokens []token.Span) []Word {
	for i, t := range tokens {
		words = append(words, Word{Text: t.Of(text), Attached: i > 0 && tokens[i-1].End == t.Start})
	}
	return words
}

// Describe sets the first Fixed numbers of a row, for a word at a place in the vocabulary.
func (v *Vocabulary) Describe(row []float32, w Word, place int) {
	clear(row[:Fixed])
	if place >= 0 {
		for i, b := range v.Vectors[place*Stored : (place+1)*Stored] {
			row[i] = float32(int8(b)) / StepsPerUnit
		}
	}
	capitals := strings.ContainsFunc(w.Text, unicode.IsUpper)
	shape := [...]bool{
		place < 0,
		w.Attached,
		capitals,
		capitals && !strings.ContainsFunc(w.Text, unicode.IsLower),
		capitals && names.Coined(w.Text),
		'0' <= w.Text[0] && w.Text[0] <= '9',
		!token.Alnum(w.Text),
		len(w.Text) == 1,
	}
	for i, is := range shape {
		if is {
			row[Stored+i] = 1
		}
	}
}

// LearnedRow returns the row of Words for a place in the vocabulary. Rare words share the last.
func LearnedRow(place int) int {
	if place < 0 {
		return Frequent
	}
	return min(place, Frequent)
}
