package vectors

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/markergraph/markergraph/internal/ml/kernel"
	"github.com/markergraph/markergraph/internal/ml/model"
)

const (
	contexts  = 12000 // only frequent words are predicted, which keeps their vectors in the cache
	negatives = 4     // random words to tell each neighbour from; a few do for a large corpus

	// The nearest words on either side have weights of their own, as they tell a name's kind.
	// Those further off tell its subject, and share theirs.
	nearReach = 2
	farReach  = 6
	farSlot   = 0
	slots     = 1 + 2*nearReach

	// As in word2vec (Mikolov et al., 2013).
	commonShare = 2e-5 // a word with a larger share of the text is skipped now and then, since it tells little
	noisePower  = 0.75 // draws rare words as negatives more often than they occur
	firstRate   = 0.05
	lastShare   = 0.001 // of the first rate, to which it falls

	noiseUnit   = 30      // the weight of one entry in the table of negatives, which keeps the table small
	reportEvery = 1 << 20 // tokens
)

// skipGram is the state of training.
type skipGram struct {
	*Corpus
	random    *rand.Rand
	predicted int           // the number of words that are predicted
	vectors   kernel.Matrix // a row for each word
	weights   kernel.Matrix // a row for each slot and predicted word
	keep      []float32     // each word's chance of not being skipped
	noise     []uint16      // words to draw negatives from
	change    []float32     // gathers the step of the current word's vector
}

// Train learns vectors by predicting each word's neighbours. It runs on one core, so that a seed gives one result.
func (c *Corpus) Train(ctx context.Context, epochs int, random *rand.Rand, advance func(int)) (kernel.Matrix, error) {
	s := newSkipGram(c, random)
	for epoch := range epochs {
		for at, id := range c.stream {
			if at%reportEvery == 0 {
				advance(min(reportEvery, len(c.stream)-at))
				if ctx.Err() != nil {
					return s.vectors, ctx.Err()
				}
			}
			if id == sentenceEnd || int(id) == len(c.words) || random.Float32() > s.keep[id] {
				continue
			}
			done := (float32(epoch) + float32(at)/float32(len(c.stream))) / float32(epochs)
			s.learn(at, firstRate*(1+lastShare-done))
		}
	}
	return s.vectors, nil
}

func newSkipGram(c *Corpus, random *rand.Rand) *skipGram {
	predicted := min(contexts, len(c.words))
	s := &skipGram{
		Corpus:    c,
		random:    random,
		predicted: predicted,
		vectors:   kernel.New(len(c.words), model.Meaning),
		weights:   kernel.New(slots*predicted, model.Meaning),
		keep:      make([]float32, len(c.words)),
		change:    make([]float32, model.Meaning),
	}
	for i := range s.vectors.Data {
		s.vectors.Data[i] = (random.Float32() - 0.5) / 10 // small, so that training soon outweighs the start
	}
	for i, w := range c.words {
		s.keep[i] = float32(math.Sqrt(commonShare * float64(len(c.stream)) / float64(w.count)))
	}
	for i, w := range c.words[:predicted] {
		entries := int(math.Ceil(math.Pow(float64(w.count), noisePower) / noiseUnit))
		for range entries {
			s.noise = append(s.noise, uint16(i))
		}
	}
	return s
}

// learn moves the vector of the word at a place in the stream, by its neighbours within the sentence.
func (s *skipGram) learn(at int, rate float32) {
	const farBoost = 2 // common far neighbours are skipped too, but kept twice as often as the word itself
	vector := s.vectors.Row(int(s.stream[at]))
	clear(s.change)
	for side, direction := range [...]int{-1, 1} {
		for distance := 1; distance <= farReach; distance++ {
			place := at + distance*direction
			if place < 0 || s.stream[place] == sentenceEnd {
				break
			}
			switch neighbour := int(s.stream[place]); {
			case neighbour >= s.predicted:
			case distance <= nearReach:
				s.predict(vector, side*nearReach+distance, neighbour, rate)
			case s.random.Float32() < farBoost*s.keep[neighbour]:
				s.predict(vector, farSlot, neighbour, rate)
			}
		}
	}
	kernel.Axpy(vector, s.change, 1)
}

// predict takes one step of logistic regression for the neighbour, and one for each negative.
func (s *skipGram) predict(vector []float32, slot, neighbour int, rate float32) {
	const limit = 4 // there the cubic below reaches 0 and 1
	target := neighbour
	answer := float32(1)
	for range 1 + negatives {
		row := s.weights.Row(slot*s.predicted + target)
		score := max(-limit, min(limit, kernel.Dot(vector, row)))
		step := rate * (answer - 0.5 - score*(0.25-score*score/128)) // a cubic stands in for the logistic function
		kernel.Axpy(s.change, row, step)
		kernel.Axpy(row, vector, step)
		target = int(s.noise[s.random.IntN(len(s.noise))])
		answer = 0
	}
}

// Tokens returns the work of one epoch.
func (c *Corpus) Tokens() int { return len(c.stream) }
