package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func roadmapCommand() *cli.Command {
	return &cli.Command{
		Name: "roadmap", Usage: "show which methods of a cluster were compared with which older ones", ArgsUsage: "METHOD", Category: asking,
		Description: "An edge is a comparison, which need not be descent; for that, see lineage.\n\n" +
			"Examples:\n   markergraph roadmap TransE\n" +
			"   markergraph roadmap \"Faster R-CNN\" --lineage --depth 2 --format svg > roadmap.svg",
		Flags: append(edgeFlags("100 in a table, 40 in svg, and otherwise all"),
			&cli.BoolFlag{Name: "lineage", Usage: "the comparisons that lead to it and from it, in any cluster"}),
		Action: runRoadmap,
	}
}

// treeEdges is how much of a tree is shown by default: two screens.
const treeEdges = 100

func runRoadmap(c *cli.Context) error {
	usual := map[string]int{"table": treeEdges, "svg": pictureEdges}[c.String("format")]
	var edges *analysis.Edges
	var name string
	err := consult(c, graph.Analysed, func(q analysis.Questions) (err error) {
		q.Depth, q.Limit = c.Int("depth"), edgeLimit(c, usual)
		edges, name, err = q.Roadmap(c.Context, strings.Join(c.Args().Slice(), " "), c.Bool("lineage"))
		return err
	})
	if err != nil {
		return err
	}
	return showEdges(c, edges.Table(), analysis.RoadmapNetwork(edges), name)
}
