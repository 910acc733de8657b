// Package train teaches the tagger and the chapter classifier, in gorgonia, and scores them.
package train

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// Options steer a run. The same options and data give the same model, resumed or not.
type Options struct {
	Steps      int // each reads about 2,000 tokens
	Rate       float64
	Dropout    float64
	Share      float64 // of the sentences that come from the real labels, where there are silver ones too
	Seed       uint64
	Checkpoint string
	Log        progress.Log
}

// Tagger trains m's tagger on real and silver labels.
func Tagger(ctx context.Context, m *model.Model, labelled, silver []labels.Document, o Options) error {
	first, second := sentences(labelled), sentences(silver)
	if len(first)+len(second) == 0 {
		return errors.New("the label files hold no text")
	}
	return o.fit(ctx, m, m.Tagger(), taggerNetwork, first, second)
}

// Chapters trains m's chapter classifier on the output of `markergraph train text`.
func Chapters(ctx context.Context, m *model.Model, textFile string, o Options) error {
	examples, err := paragraphs(textFile, rand.New(rand.NewPCG(o.Seed, 0)))
	if err != nil {
		return err
	}
	if len(examples) == 0 {
		return fmt.Errorf("%s holds no paragraphs under chapter headings", textFile)
	}
	return o.fit(ctx, m, m.Chapters(), chapterNetwork, examples, nil)
}

// state is a checkpoint.
type state struct {
	Run                      [sha256.Size]byte // tells this run's checkpoint from another's
	Step                     int
	Weights, Means, Variance [][]float32
}

const (
	shards          = 2 // batches read at once, whatever the number of cores
	checkpointEvery = 500
)

func (o Options) fit(ctx context.Context, m *model.Model, weights []nn.Matrix, build func(*model.Model) (*network, error), first, second []example) error {
	s, err := o.resume(weights, fmt.Append(m.Encode(), o.Steps, o.Rate, o.Dropout, o.Share, o.Seed, len(first), len(second)))
	if err != nil {
		return err
	}
	var networks [shards]*network
	for i := range networks {
		if networks[i], err = build(m); err != nil {
			return err
		}
	}
	for loss, steps := 0.0, 1; s.Step < o.Steps; steps++ {
		var group errgroup.Group
		var gradients [shards][]nn.Matrix
		for i, n := range networks {
			group.Go(func() (err error) {
				n.random, n.dropout = rand.New(rand.NewPCG(o.Seed, uint64(s.Step*shards+i))), float32(o.Dropout)
				gradients[i], err = n.run(draw(n.random, first, second, o.Share))
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		s.Step++
		done := float64(s.Step) / float64(o.Steps)
		s.adam(gradients, o.Rate*min(done/0.02, 1.02-done))
		if loss += networks[0].loss; s.Step%checkpointEvery == 0 || ctx.Err() != nil {
			o.Log.Printf("step %d of %d: loss %.2f", s.Step, o.Steps, loss/float64(steps))
			var saved bytes.Buffer
			if err := errors.Join(gob.NewEncoder(&saved).Encode(s), disk.Write(o.Checkpoint, saved.Bytes()), ctx.Err()); err != nil {
				return err
			}
			loss, steps = 0, 0
		}
	}
	return nil
}

func (o Options) resume(weights []nn.Matrix, run []byte) (*state, error) {
	s := &state{Run: sha256.Sum256(run)}
	for _, w := range weights {
		s.Weights = append(s.Weights, w.Data)
		s.Means, s.Variance = append(s.Means, make([]float32, len(w.Data))), append(s.Variance, make([]float32, len(w.Data)))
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

// adam takes one step of AdamW. Gorgonia's solver cannot save its moments, which resuming needs.
// Weights without a gradient, the vectors of absent words, are left alone.
func (s *state) adam(gradients [shards][]nn.Matrix, rate float64) {
	const beta1, beta2, decay = 0.9, 0.99, 0.02
	step := float32(rate * math.Sqrt(1-math.Pow(beta2, float64(s.Step))) / (1 - math.Pow(beta1, float64(s.Step))))
	shrink := float32(1 - rate*decay)
	var group errgroup.Group
	for i, all := range s.Weights {
		group.Go(func() error {
			a, b, means, variance := gradients[0][i].Data[:len(all)], gradients[1][i].Data[:len(all)], s.Means[i][:len(all)], s.Variance[i][:len(all)]
			for j, w := range all {
				if g := a[j] + b[j]; g != 0 {
					means[j], variance[j] = beta1*means[j]+(1-beta1)*g, beta2*variance[j]+(1-beta2)*g*g
					all[j] = w*shrink - step*means[j]/(float32(math.Sqrt(float64(variance[j])))+1e-6)
				}
			}
			return nil
		})
	}
	_ = group.Wait()
}
