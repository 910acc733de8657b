package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func topCommand() *cli.Command {
	return &cli.Command{
		Name: "top", Usage: "each year's ten most used methods and datasets, or what is used with a marker", Category: asking,
		Description: "Examples:\n   markergraph top --kind dataset --from 2020\n   markergraph top --with SQuAD --compared",
		Flags: periodFlags(kindFlag(),
			&cli.StringFlag{Name: "with", Usage: "what the papers that use `NAME` also use"},
			&cli.BoolFlag{Name: "compared", Usage: "with --with: only the baselines that those papers compare with"},
		),
		Action: func(c *cli.Context) error {
			if c.Bool("compared") && !c.IsSet("with") {
				return usagef("--compared needs --with NAME")
			}
			return ask(c, graph.Analysed, func(q analysis.Questions) (*graph.Table, error) {
				if c.IsSet("with") {
					return q.With(c.Context, c.String("with"), c.Bool("compared"))
				}
				return q.Top(c.Context)
			})
		},
	}
}
