package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/cmd/markergraph/internal/train"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/tagger"
	"github.com/markergraph/markergraph/internal/output/table"
)

func evalCommand() *cli.Command {
	return &cli.Command{
		Name: "eval", Usage: "score a model against labels", ArgsUsage: "LABELS.jsonl...", Category: offline,
		Description: "Example:\n   markergraph eval held-out.jsonl --model my.model --errors",
		Flags: outputFlags(modelFlag(),
			&cli.BoolFlag{Name: "errors", Usage: "list the errors instead of the scores"},
			&cli.BoolFlag{Name: "lower", Usage: "put the text in lower case first"},
			&cli.StringSliceFlag{Name: "unseen", Usage: "score only names that the labels in `FILE` lack, with the white list off"},
			&cli.BoolFlag{Name: "chapters", Usage: "the file labels chapters, not names"},
		),
		Action: runEval,
	}
}

func runEval(c *cli.Context) error {
	t, err := newTagger(c)
	if err != nil {
		return err
	}
	var scores, mistakes *table.Table
	if c.Bool("chapters") {
		scores, mistakes, err = train.ScoreChapters(t, c.Args().First())
	} else {
		scores, mistakes, err = scoreNames(c, t)
	}
	if err != nil {
		return err
	}
	if c.Bool("errors") {
		return show(c, mistakes)
	}
	return show(c, scores)
}

func scoreNames(c *cli.Context, t *tagger.Tagger) (scores, mistakes *table.Table, err error) {
	documents, err := labels.Read(c.Args().Slice()...)
	if err != nil {
		return nil, nil, err
	}
	seen, err := labels.Read(c.StringSlice("unseen")...)
	if err != nil {
		return nil, nil, err
	}
	if c.Bool("lower") {
		for i, d := range documents {
			documents[i] = d.Lower()
		}
	}
	t.NoWhiteList = c.IsSet("unseen")
	scores, mistakes = train.Score(t, documents, seen)
	return scores, mistakes, nil
}
