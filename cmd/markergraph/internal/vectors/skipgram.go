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
	negatives = 4
	reach     = 6
)

// Train learns vectors by predicting each word's neighbours. The two nearest on either side have
// weights of their own, as they tell a name's kind; those further off share theirs.
// It runs on one core, so that a seed gives one result.
func (c *Corpus) Train(ctx context.Context, epochs int, random *rand.Rand, advance func(int)) (kernel.Matrix, error) {
	known := min(contexts, len(c.words))
	vectors, weights := kernel.New(len(c.words), model.Meaning), kernel.New(5*known, model.Meaning)
	for i := range vectors.Data {
		vectors.Data[i] = (random.Float32() - 0.5) / 10
	}
	keep := make([]float32, len(c.words))
	var noise []uint16
	for i, w := range c.words {
		keep[i] = float32(math.Sqrt(2e-5 * float64(len(c.stream)) / float64(w.count)))
		for n := math.Pow(float64(w.count), 0.75) / 30; n > 0 && i < known; n-- {
			noise = append(noise, uint16(i))
		}
	}
	change := make([]float32, model.Meaning)
	predict := func(vector []float32, side int, neighbour int32, rate float32) {
		for n, answer := 0, float32(1); n <= negatives; n, answer = n+1, 0 {
			row := weights.Row(side*known + int(neighbour))
			score := max(-4, min(4, kernel.Dot(vector, row)))
			step := rate * (answer - 0.5 - score*(0.25-score*score/128)) // a cubic stands in for the logistic function
			kernel.Axpy(change, row, step)
			kernel.Axpy(row, vector, step)
			neighbour = int32(noise[random.IntN(len(noise))])
		}
	}
	for epoch := range epochs {
		for at, id := range c.stream {
			if at%(1<<20) == 0 {
				if advance(min(1<<20, len(c.stream)-at)); ctx.Err() != nil {
					return vectors, ctx.Err()
				}
			}
			if id < 0 || int(id) == len(c.words) || random.Float32() > keep[id] {
				continue
			}
			rate := 0.05 * (1.001 - (float32(epoch)+float32(at)/float32(len(c.stream)))/float32(epochs))
			clear(change)
			for _, direction := range [...]int{-1, 1} {
				for d := 1; d <= reach && at+d*direction >= 0 && c.stream[at+d*direction] >= 0; d++ {
					switch neighbour := c.stream[at+d*direction]; {
					case int(neighbour) >= known:
					case d <= 2:
						predict(vectors.Row(int(id)), d+direction+1, neighbour, rate)
					case random.Float32() < 2*keep[neighbour]:
						predict(vectors.Row(int(id)), 0, neighbour, rate)
					}
				}
			}
			kernel.Axpy(vectors.Row(int(id)), change, 1)
		}
	}
	return vectors, nil
}

// Tokens returns the work of one epoch.
func (c *Corpus) Tokens() int { return len(c.stream) }
