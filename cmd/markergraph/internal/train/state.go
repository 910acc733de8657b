package train

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"sync"

	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// state is all that the optimiser knows, and the content of a checkpoint.
type state struct {
	Run                      [sha256.Size]byte // tells this run's checkpoint from another's
	Step                     int
	Weights, Means, Variance [][]float32
}

func (s *state) save(file string) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(s); err != nil {
		return err
	}
	return disk.Write(file, data.Bytes())
}

// resume returns the checkpoint's state, or the first one if there is none. Its Weights are the memory of the given ones.
func (o Options) resume(weights []nn.Matrix, run []byte) (*state, error) {
	s := &state{Run: sha256.Sum256(run)}
	for _, w := range weights {
		s.Weights = append(s.Weights, w.Data)
		s.Means = append(s.Means, make([]float32, len(w.Data)))
		s.Variance = append(s.Variance, make([]float32, len(w.Data)))
	}
	data, err := os.ReadFile(o.Checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	var saved state
	if err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(&saved) != nil || saved.Run != s.Run {
		return nil, fmt.Errorf("%s is not a checkpoint of this run: delete it to start afresh", o.Checkpoint)
	}
	for i, w := range saved.Weights {
		copy(s.Weights[i], w)
	}
	saved.Weights = s.Weights
	o.Log.Printf("Resuming after step %d.", saved.Step)
	return &saved, nil
}

// adam takes one step of AdamW (Loshchilov and Hutter, 2019). Gorgonia's solver cannot save its moments, which resuming needs.
// Weights without a gradient, the vectors of absent words, are left alone.
func (s *state) adam(gradients [shards][]nn.Matrix, rate float64) {
	const (
		beta1   = 0.9  // the mean remembers about 10 steps,
		beta2   = 0.99 // and the variance about 100
		decay   = 0.02 // draws weights towards 0, against overfitting
		epsilon = 1e-6 // keeps the divisor from 0
	)
	step := float32(rate * math.Sqrt(1-math.Pow(beta2, float64(s.Step))) / (1 - math.Pow(beta1, float64(s.Step))))
	shrink := float32(1 - rate*decay)
	var group sync.WaitGroup
	for i, weights := range s.Weights {
		group.Go(func() {
			n := len(weights)
			first, second := gradients[0][i].Data[:n], gradients[1][i].Data[:n]
			means, variance := s.Means[i][:n], s.Variance[i][:n]
			for j, w := range weights {
				if g := first[j] + second[j]; g != 0 {
					means[j] = beta1*means[j] + (1-beta1)*g
					variance[j] = beta2*variance[j] + (1-beta2)*g*g
					weights[j] = w*shrink - step*means[j]/(float32(math.Sqrt(float64(variance[j])))+epsilon)
				}
			}
		})
	}
	group.Wait()
}
