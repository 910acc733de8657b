package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func benchmarksCommand() *cli.Command {
	return &cli.Command{
		Name: "benchmarks", Usage: "list the contests that the papers' tables hold, by task", ArgsUsage: "[DATASET]", Category: surveying,
		Description: "Examples:\n   markergraph benchmarks\n   markergraph benchmarks COCO\n   markergraph benchmarks --task forecasting",
		Flags:       outputFlags(&cli.StringFlag{Name: "task", Usage: "only those for `TASK`, or for a task under it"}),
		Action: func(c *cli.Context) error {
			if c.NArg() > 1 {
				return usagef("benchmarks takes one dataset; put a name with spaces in quotes")
			}
			return ask(c, graph.Traced, func(q analysis.Questions) (*graph.Table, error) {
				return table.Of(q.Benchmarks(c.Context, c.Args().First(), c.String("task")))
			})
		},
	}
}
