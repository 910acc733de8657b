package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func influenceCommand() *cli.Command {
	return &cli.Command{
		Name: "influence", Usage: "how research scenes and methods influence other scenes", Category: measuring,
		Description: "Examples:\n   markergraph influence\n   markergraph influence --by method --from 2018\n" +
			"   markergraph influence --by year",
		Flags: periodFlags(choice("by", "a row for each", "scene", "method", "year")),
		Action: func(c *cli.Context) error {
			if c.String("by") == "scene" && c.Int("from")+c.Int("to") > 0 {
				return usagef("--from and --to choose methods by their year, so they need --by method or --by year")
			}
			return ask(c, graph.Analysed, func(q analysis.Questions) (*graph.Table, error) {
				switch c.String("by") {
				case "method":
					return table.Of(q.MethodInfluence(c.Context))
				case "year":
					return table.Of(q.Winners(c.Context))
				}
				return table.Of(q.SceneInfluence(c.Context))
			})
		},
	}
}
