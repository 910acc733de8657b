package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func runsCommand() *cli.Command {
	return &cli.Command{
		Name: "runs", Usage: "list past runs, and what each changed", Category: building, Flags: outputFlags(),
		Action: func(c *cli.Context) error {
			return withDB(c, func(db *graph.DB) error {
				t, err := table.Of(analysis.Questions{DB: db}.Runs(c.Context))
				if err != nil {
					return err
				}
				return show(c, t)
			})
		},
	}
}
