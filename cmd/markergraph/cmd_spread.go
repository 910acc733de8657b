package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func spreadCommand() *cli.Command {
	return &cli.Command{
		Name: "spread", Usage: "how methods spread over datasets, or between countries", ArgsUsage: "[METHOD]", Category: measuring,
		Description: "Examples:\n   markergraph spread --by dataset\n   markergraph spread Transformer\n" +
			"   markergraph spread --by country --from 2015 --to 2019",
		Flags: periodFlags(choice("by", "what they spread over", "dataset", "country")),
		Action: func(c *cli.Context) error {
			if c.NArg() > 1 || c.NArg() == 1 && c.String("by") == "country" {
				return usagef("spread takes one method, and only with --by dataset")
			}
			return ask(c, graph.Traced, func(q analysis.Questions) (*graph.Table, error) {
				switch {
				case c.NArg() == 1:
					return table.Of(q.SpreadOf(c.Context, c.Args().First()))
				case c.String("by") == "country":
					return table.Of(q.SpreadBetweenCountries(c.Context))
				}
				return table.Of(q.SpreadOverDatasets(c.Context))
			})
		},
	}
}
