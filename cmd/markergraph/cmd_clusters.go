package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func clustersCommand() *cli.Command {
	return &cli.Command{
		Name: "clusters", Usage: "list the clusters, or show one by its id or by a member", ArgsUsage: "[NAME]", Category: measuring,
		Description: "Examples:\n   markergraph clusters --kind scene\n   markergraph clusters TransE",
		Flags:       outputFlags(choice("kind", "the kind of cluster", "", "method", "metric", "scene")),
		Action: func(c *cli.Context) error {
			return ask(c, graph.Analysed, func(q analysis.Questions) (*graph.Table, error) {
				if c.NArg() > 0 {
					return table.Of(q.Cluster(c.Context, strings.Join(c.Args().Slice(), " ")))
				}
				t, err := table.Of(q.Clusters(c.Context))
				if err == nil && c.String("format") == "table" {
					t = t.Select("kind", "name", "size", "papers", "id")
				}
				return t, err
			})
		},
	}
}
