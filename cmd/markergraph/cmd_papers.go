package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func papersCommand() *cli.Command {
	return &cli.Command{
		Name: "papers", Usage: "list the papers that use a marker", Category: asking,
		Description: "Example:\n   markergraph papers --using BERT --using SQuAD --from 2020",
		Flags: periodFlags(kindFlag(),
			&cli.StringSliceFlag{Name: "using", Usage: "the marker's `NAME`; given twice, papers must use both"},
		),
		Action: func(c *cli.Context) error {
			names := c.StringSlice("using")
			if len(names) == 0 {
				return usagef("name a marker: markergraph papers --using NAME")
			}
			return ask(c, graph.Linked, func(q analysis.Questions) (*graph.Table, error) {
				q.Limit = rowLimit(c, tableRows)
				t, err := q.Papers(c.Context, names[0], names[1:]...)
				if err == nil && c.String("format") == "table" {
					t = t.Select("title", "year", "venue", "role", "page", "evidence")
				}
				return t, err
			})
		},
	}
}
