package methodtype

import (
	"hash/crc32"
	"math"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Feature is a row of the model's weights, and how much of it a use has.
type Feature struct {
	Row   int32
	Value float32
}

// The roles that a word can have for a name. A word is hashed with its role.
const (
	bias = iota
	wholeName
	inName
	lastInName
	letters
	shape
	justBefore
	justAfter
	nearBefore
	nearAfter
	inSentence
	circumstance
)

// The word vectors of a name follow the hashed rows. They tell of words that no label has, as "Nadam" lies near "Adam".
const (
	meanVector = iota
	lastVector
	keyVector
	vectors
)

const (
	hashedRows = 1 << 15
	// Rows is how many rows of weights the model has.
	Rows = hashedRows + vectors*model.Meaning

	gram      = 4 // letters of the runs that stand for a spelling
	nearWords = 4 // on either side of a mention
)

var vocabulary = sync.OnceValue(func() *model.Vocabulary {
	m, _, err := model.Load("")
	if err != nil {
		panic(err) // it is part of the program
	}
	words := m.Vocabulary // a copy, so that the networks are freed
	return &words
})

// features gathers those of a use.
type features struct {
	all  []Feature
	word []byte // scratch memory
}

// add scales the words, so that a long list counts for no more than a short one.
func (f *features) add(role uint32, value float32, words ...string) {
	value /= float32(math.Sqrt(float64(len(words))))
	for _, word := range words {
		f.word = append(f.word[:0], word...)
		f.all = append(f.all, Feature{Row: int32(crc32.Update(role, crc32.IEEETable, f.word) % hashedRows), Value: value})
	}
}

// addVector adds the mean direction of those of some words that the vocabulary has.
func (f *features) addVector(which int, value float32, words ...string) {
	var sum [model.Meaning]float32
	var row [model.Fixed]float32
	for _, word := range words {
		if place := vocabulary().Find(word); place >= 0 {
			vocabulary().Describe(row[:], model.Word{Text: word}, place)
			kernel.Axpy(sum[:], row[:model.Meaning], 1)
		}
	}
	for i, x := range kernel.Unit(sum[:]) {
		if x != 0 {
			f.all = append(f.all, Feature{Row: int32(hashedRows + which*model.Meaning + i), Value: value * x})
		}
	}
}

// vectorScale lets a word vector, which is spread over many rows, be learned as readily as a word.
const vectorScale = 2

func (f *features) addWords(name string, value float32) {
	words := names.Words(name)
	if len(words) == 0 {
		return
	}
	last := words[len(words)-1]
	f.add(inName, value, words...)
	f.add(lastInName, value, strings.TrimSuffix(last, "s"))
	f.addVector(meanVector, vectorScale*value, words...)
	f.addVector(lastVector, vectorScale*value, last)
}

// NameFeatures returns what a name alone says.
func NameFeatures(name string) []Feature {
	var f features
	f.addName(name)
	return f.all
}

func (f *features) addName(name string) {
	key := names.Fold(name)
	var grams []string
	for padded := "<" + key + ">"; len(padded) >= gram; padded = padded[1:] {
		grams = append(grams, padded[:gram])
	}
	f.add(bias, 1, "")
	f.add(wholeName, 1, key)
	f.add(letters, 1, grams...)
	f.add(shape, 1, token.Shape(name))
	f.addVector(keyVector, vectorScale, key)
	f.addWords(name, 1)
}

// addContext adds the words around a mention, and what the paper does with it there.
func (f *features) addContext(name, sentence string, m *extract.Mention, value float32) {
	cited := "uncited"
	if len(m.Cites) > 0 {
		cited = "cited"
	}
	f.add(circumstance, value, "role "+m.Role, "place "+m.Place, "chapter "+m.Chapter, cited)
	head, tail, found := strings.Cut(sentence, name)
	if !found || m.Table > 0 {
		return
	}
	before, after := plainWords(head), plainWords(tail)
	f.add(justBefore, value, before[max(0, len(before)-1):]...)
	f.add(justAfter, value, after[:min(len(after), 1)]...)
	f.add(nearBefore, value, before[max(0, len(before)-nearWords):]...)
	f.add(nearAfter, value, after[:min(len(after), nearWords)]...)
	f.add(inSentence, value, append(before, after...)...)
}

// plainWords leaves out numbers, which are mostly citations.
func plainWords(text string) []string {
	text = strings.ToLower(text)
	const shortWord = 4 // bytes, with its space
	words, start := make([]string, 0, len(text)/shortWord), 0
	for end := range len(text) + 1 {
		if end == len(text) || text[end] < 'a' || text[end] > 'z' {
			if end > start {
				words = append(words, text[start:end])
			}
			start = end + 1
		}
	}
	return words
}
