// Package train teaches the tagger and the chapter classifier, in gorgonia, and scores them.
package train

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"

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
	c := course{weights: m.Tagger(), build: taggerNetwork, labelled: sentences(labelled), silver: sentences(silver)}
	if len(c.labelled)+len(c.silver) == 0 {
		return errors.New("the label files hold no text")
	}
	return o.fit(ctx, m, c)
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
	return o.fit(ctx, m, course{weights: m.Chapters(), build: chapterNetwork, labelled: examples})
}

// course is a network to train, and its examples.
type course struct {
	weights          []nn.Matrix
	build            func(*model.Model) (*network, error)
	labelled, silver []example
}

const (
	shards          = 2   // batches read at once, whatever the number of cores, so that a seed gives one result
	checkpointEvery = 500 // steps, which is the most that a crash can cost
)

func (o Options) fit(ctx context.Context, m *model.Model, c course) error {
	run := fmt.Append(m.Encode(), o.Steps, o.Rate, o.Dropout, o.Share, o.Seed, len(c.labelled), len(c.silver))
	s, err := o.resume(c.weights, run)
	if err != nil {
		return err
	}
	var networks [shards]*network
	for i := range networks {
		if networks[i], err = c.build(m); err != nil {
			return err
		}
	}
	loss, loggedAt := 0.0, s.Step
	for s.Step < o.Steps {
		gradients, err := o.gradients(networks, c, s.Step)
		if err != nil {
			return err
		}
		s.Step++
		s.adam(gradients, o.rate(s.Step))
		loss += networks[0].loss
		if s.Step%checkpointEvery == 0 || ctx.Err() != nil {
			o.Log.Printf("step %d of %d: loss %.2f", s.Step, o.Steps, loss/float64(s.Step-loggedAt))
			if err := errors.Join(s.save(o.Checkpoint), ctx.Err()); err != nil {
				return err
			}
			loss, loggedAt = 0, s.Step
		}
	}
	return nil
}

// gradients has each network read a batch. The draws depend on the seed and the step alone, so a run can resume anywhere.
func (o Options) gradients(networks [shards]*network, c course, step int) ([shards][]nn.Matrix, error) {
	var gradients [shards][]nn.Matrix
	var group errgroup.Group
	for i, n := range networks {
		group.Go(func() (err error) {
			n.random = rand.New(rand.NewPCG(o.Seed, uint64(step*shards+i)))
			n.dropout = float32(o.Dropout)
			gradients[i], err = n.run(draw(n.random, c.labelled, c.silver, o.Share))
			return err
		})
	}
	err := group.Wait()
	return gradients, err
}

// rate rises while Adam's moments are still rough, and then falls evenly to almost 0, so that the weights come to rest.
func (o Options) rate(step int) float64 {
	const warmUp = 0.02 // of the steps
	done := float64(step) / float64(o.Steps)
	return o.Rate * min(done/warmUp, 1+warmUp-done)
}
