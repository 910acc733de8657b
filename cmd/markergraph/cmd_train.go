package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/cmd/markergraph/internal/train"
	"github.com/markergraph/markergraph/cmd/markergraph/internal/vectors"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/nn"
)

// The tagger starts from a trained model, so a few small steps teach it new labels without making it forget.
// The chapter classifier and the word vectors start from nothing.
const (
	taggerSteps  = 300
	taggerRate   = 0.0005
	chapterSteps = 6000
	chapterRate  = 0.004
	vectorEpochs = 4
)

const (
	usualDropout           = 0.2
	minDropout, maxDropout = 0.01, 0.9 // outside these, a network drops next to nothing, or nearly all that it reads
)

func seedFlag() cli.Flag { return count("seed", "the random `SEED`", 1) }

func fitFlags(steps int, rate float64) []cli.Flag {
	return []cli.Flag{
		outputFlag(""), seedFlag(), modelFlag(), count("steps", "train for `N` steps of about 2,000 tokens", steps),
		&cli.Float64Flag{Name: "rate", Value: rate, Usage: "the peak learning `RATE`"},
		&cli.Float64Flag{Name: "dropout", Value: usualDropout, Usage: "the `SHARE` of values to drop"},
	}
}

func trainCommand() *cli.Command {
	return &cli.Command{
		Name: "train", Usage: "teach the tagger your own labels, or make a model from nothing", ArgsUsage: "[LABELS.jsonl...]", Category: offline,
		Description: "It starts from the built-in model or --model, and keeps a checkpoint beside the output: run it again to resume.\n\n" +
			"Example:\n   markergraph train my-labels.jsonl -o my.model\n   markergraph build ~/papers --model my.model",
		Flags: append(fitFlags(taggerSteps, taggerRate),
			&cli.StringFlag{Name: "silver", Usage: "mix in the teacher's labels in `FILE`"},
			&cli.Float64Flag{Name: "share", Value: 0.5, Usage: "the `SHARE` of sentences that is not silver"},
		),
		Action: runTrain,
		Subcommands: []*cli.Command{
			{
				Name: "text", Usage: "write the prose of papers, for the next steps", ArgsUsage: "PATH...", Action: runTrainText,
				Flags: []cli.Flag{outputFlag("")},
			},
			{
				Name: "vectors", Usage: "start a model: word vectors, and untrained networks", ArgsUsage: "TEXT.jsonl", Action: runTrainVectors,
				Flags: []cli.Flag{
					outputFlag(""), seedFlag(), count("epochs", "read the text `N` times", vectorEpochs),
					&cli.StringFlag{Name: "glove", Usage: "take the vectors from a GloVe text `FILE`"},
				},
			},
			{
				Name: "chapters", Usage: "train the chapter classifier", ArgsUsage: "TEXT.jsonl", Action: runTrainChapters,
				Flags: fitFlags(chapterSteps, chapterRate),
			},
		},
	}
}

func runTrain(c *cli.Context) error {
	if c.NArg() == 0 && c.String("silver") == "" {
		return usagef("name a file of labels: markergraph train LABELS.jsonl -o FILE")
	}
	labelled, err := labels.Read(c.Args().Slice()...)
	var silver []labels.Document
	if file := c.String("silver"); err == nil && file != "" {
		silver, err = labels.Read(file)
	}
	if err != nil {
		return err
	}
	return fit(c, func(m *model.Model, o train.Options) error { return train.Tagger(c.Context, m, labelled, silver, o) })
}

func runTrainChapters(c *cli.Context) error {
	return fit(c, func(m *model.Model, o train.Options) error { return train.Chapters(c.Context, m, c.Args().First(), o) })
}

var errNoOutput = usagef("name the model file to write with -o FILE")

func fit(c *cli.Context, teach func(*model.Model, train.Options) error) error {
	file := c.String("output")
	o := train.Options{
		Steps: c.Int("steps"), Rate: c.Float64("rate"), Dropout: c.Float64("dropout"), Share: c.Float64("share"),
		Seed: uint64(c.Int("seed")), Checkpoint: file + ".checkpoint", Log: logOf(c),
	}
	if file == "" {
		return errNoOutput
	}
	inRange := o.Rate > 0 && o.Rate < 1 && o.Dropout >= minDropout && o.Dropout <= maxDropout // NaN is not
	if !inRange {
		return usagef("--rate must lie between 0 and 1, and --dropout between %v and %v", minDropout, maxDropout)
	}
	m, _, err := model.Load(c.String("model"))
	if err != nil {
		return err
	}
	if err := teach(m, o); err != nil {
		return err
	}
	if err := disk.Write(file, m.Encode()); err != nil {
		return err
	}
	if err := os.Remove(o.Checkpoint); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func runTrainText(c *cli.Context) error {
	extractor, err := newExtractor(c)
	if err != nil {
		return err
	}
	defer extractor.Close()
	reader := input.Reader[labels.Text]{Extract: func(ctx context.Context, name string, data []byte) (labels.Text, error) {
		prose, err := extractor.Prose(ctx, name, data)
		return train.Text(name, prose), err
	}}
	return eachPaper(c, reader)
}

func runTrainVectors(c *cli.Context) error {
	if c.String("output") == "" {
		return errNoOutput
	}
	corpus, err := vectors.Read(c.Args().First())
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(uint64(c.Int("seed")), 0))
	epochs := cmp.Or(c.Int("epochs"), 1)
	var learned nn.Matrix
	if file := c.String("glove"); file != "" {
		learned, err = corpus.GloVe(file)
	} else {
		step := logOf(c).Start("Learning word vectors", int64(epochs*corpus.Tokens()), false)
		learned, err = corpus.Train(c.Context, epochs, random, step.Add)
		step.End()
	}
	if err != nil {
		return err
	}
	return disk.Write(c.String("output"), model.New(corpus.Vocabulary(learned), random).Encode())
}
