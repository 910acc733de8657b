package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func topCommand() *cli.Command {
	return &cli.Command{
		Name: "top", Usage: "each year's ten most used methods and datasets, or what is used with a marker", Category: surveying,
		Description: "Examples:\n   markergraph top --kind dataset --from 2020\n   markergraph top --with SQuAD --compared\n" +
			"   markergraph top --about retrieval --no-surveys",
		Flags: chooserFlags(outputFlags(kindFlag(),
			&cli.StringFlag{Name: "with", Usage: "what the papers that use `NAME` also use"},
			&cli.BoolFlag{Name: "compared", Usage: "only baselines: what papers compare their own results with"},
			&cli.BoolFlag{Name: "all", Usage: "also general terms, such as \"neural network\""},
		)),
		Action: func(c *cli.Context) error {
			return ask(c, graph.Traced, func(q analysis.Questions) (*graph.Table, error) {
				q.General = c.Bool("all")
				switch {
				case c.IsSet("with"):
					return table.Of(q.With(c.Context, c.String("with"), c.Bool("compared")))
				case c.Bool("compared"):
					return table.Of(q.Baselines(c.Context))
				}
				return table.Of(q.Top(c.Context))
			})
		},
	}
}
