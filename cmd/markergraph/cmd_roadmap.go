package main

import (
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func roadmapCommand() *cli.Command {
	return &cli.Command{
		Name: "roadmap", Usage: "show how the methods of a cluster descend from each other", ArgsUsage: "METHOD", Category: asking,
		Description: "Examples:\n   markergraph roadmap TransE\n" +
			"   markergraph roadmap \"Faster R-CNN\" --lineage --format dot | dot -Tsvg > lineage.svg",
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "lineage", Usage: "its ancestors and descendants, in any cluster"},
			choice("format", "the form of the answer", "table", "json", "csv", "mermaid", "dot"), limitFlag(),
		},
		Action: runRoadmap,
	}
}

// treeLines is how much of a tree is shown by default: two screens.
const treeLines = 100

func runRoadmap(c *cli.Context) error {
	var t *graph.Table
	var name string
	err := consult(c, graph.Analysed, func(q analysis.Questions) (err error) {
		t, name, err = q.Roadmap(c.Context, strings.Join(c.Args().Slice(), " "), c.Bool("lineage"))
		return err
	})
	if err != nil {
		return err
	}
	switch n := analysis.RoadmapNetwork(t); c.String("format") {
	case "mermaid":
		if warning := n.MermaidWarning(); warning != "" {
			t.Notef("%s", warning)
		}
		err = n.WriteMermaid(c.App.Writer)
	case "dot":
		err = n.WriteDOT(c.App.Writer)
	case "table":
		lines := n.Tree(name)
		if limit := rowLimit(c, treeLines); limit > 0 && len(lines) > limit {
			t.Notef("Showing %d of %d lines; --limit 0 shows all.", limit, len(lines))
			lines = lines[:limit]
		}
		_, err = io.WriteString(c.App.Writer, strings.Join(lines, ""))
	default:
		return show(c, t)
	}
	showNotes(c, t)
	return err
}
