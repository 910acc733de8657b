package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
)

func topCommand() *cli.Command {
	return &cli.Command{
		Name: "top", Usage: "each year's ten most used methods and datasets, or what is used with a marker", Category: surveying,
		Description: "Examples:\n   markergraph top --kind dataset --from 2020 --format svg > datasets.svg\n" +
			"   markergraph top --with SQuAD --compared\n   markergraph top --task \"object detection\" --no-surveys\n" +
			"   markergraph top --type model --type technique",
		Flags: chooserFlags(figureFlags(kindFlag(),
			&cli.StringSliceFlag{Name: "type", Usage: "only methods of this `TYPE` (repeatable): " + strings.Join(marker.Types[:], ", ")},
			&cli.StringFlag{Name: "with", Usage: "what the papers that use `NAME` also use"},
			&cli.BoolFlag{Name: "compared", Usage: "only baselines: what papers compare their own results with"},
			&cli.BoolFlag{Name: "all", Usage: "also general terms, such as \"neural network\""},
			&cli.StringFlag{Name: "task", Usage: "count the papers that address `TASK`, or a task under it"},
			&cli.BoolFlag{Name: "overall", Usage: "with --task: its share in the ten most used datasets of all papers"},
		)),
		Action: runTop,
	}
}

func runTop(c *cli.Context) error {
	task, how := c.String("task"), drawing(c)
	if c.IsSet("task") {
		if err := refuseBlank("task")(c, []string{task}); err != nil {
			return err
		}
	}
	if c.Bool("overall") {
		return runTaskShare(c, task)
	}
	types, err := analysis.MethodTypes(c.String("kind"), c.StringSlice("type")...)
	if err != nil {
		return usagef("%v", err)
	}
	if len(types) > 0 {
		how.Scope = "Only methods of the type " + strings.Join(types, " or ") + "."
	}
	narrow := func(q *analysis.Questions) { q.General, q.Types, q.Filter.Task = c.Bool("all"), types, task }
	question := analysis.Questions.Top
	if c.Bool("compared") {
		question, how.Measure = analysis.Questions.Baselines, "baselines"
	}
	if !c.IsSet("with") {
		return study[analysis.Ranked]{stage: graph.Traced, narrow: narrow, ask: question, draw: analysis.DrawTop}.show(c, how)
	}
	how.Subject = c.String("with")
	with := func(q analysis.Questions, ctx context.Context) (*table.Answer[analysis.UsedWith], error) {
		return q.With(ctx, c.String("with"), c.Bool("compared"))
	}
	return study[analysis.UsedWith]{stage: graph.Traced, narrow: narrow, ask: with, draw: analysis.DrawWith}.show(c, how)
}

func runTaskShare(c *cli.Context, task string) error {
	if task == "" || c.IsSet("with") || c.IsSet("type") || c.Bool("compared") || c.IsSet("kind") && c.String("kind") != "dataset" {
		return usagef("--overall gives a task's share in the most used datasets, so it needs --task, and no --with, --type, --compared or --kind")
	}
	shares := func(q analysis.Questions, ctx context.Context) (*table.Answer[analysis.TaskShare], error) {
		return q.TaskShares(ctx, task)
	}
	how := drawing(c)
	how.Subject = task
	return study[analysis.TaskShare]{stage: graph.Traced, ask: shares, draw: analysis.DrawTaskShares}.show(c, how)
}
