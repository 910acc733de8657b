package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func missingCommand() *cli.Command {
	return &cli.Command{
		Name: "missing", Usage: "list the origin papers that are most worth adding to your collection", Category: asking, Flags: outputFlags(),
		Action: func(c *cli.Context) error {
			return ask(c, graph.Analysed, func(q analysis.Questions) (*graph.Table, error) { return q.Missing(c.Context) })
		},
	}
}
