package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func lineageCommand() *cli.Command {
	return &cli.Command{
		Name: "lineage", Usage: "show what a method builds on, and what builds on it", ArgsUsage: "METHOD", Category: asking,
		Description: "Examples:\n   markergraph lineage BERT\n" +
			"   markergraph lineage \"Faster R-CNN\" --depth 2 --format svg > lineage.svg",
		Flags:  edgeFlags("40"),
		Action: runLineage,
	}
}

func runLineage(c *cli.Context) error {
	var edges *analysis.Edges
	var name string
	err := consult(c, graph.Traced, func(q analysis.Questions) (err error) {
		q.Depth, q.Limit = c.Int("depth"), edgeLimit(c, pictureEdges)
		edges, name, err = q.Lineage(c.Context, strings.Join(c.Args().Slice(), " "))
		return err
	})
	if err != nil {
		return err
	}
	if c.String("format") == "table" && len(edges.Rows) > 0 {
		edges.Notef("In brackets is the paper that shows the edge. --format csv gives every edge's sentence, and --format svg a picture.")
	}
	return showEdges(c, edges.Table(), analysis.LineageNetwork(edges), name)
}
