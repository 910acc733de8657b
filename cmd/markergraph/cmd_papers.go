package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func papersCommand() *cli.Command {
	return &cli.Command{
		Name: "papers", Usage: "list the papers: all, or those that use a marker or are about a subject", Category: surveying,
		Description: "Examples:\n   markergraph papers --using BERT --using SQuAD --from 2020\n" +
			"   markergraph papers --about \"retrieval agent\" --in ~/papers/llm --no-surveys",
		Flags: chooserFlags(outputFlags(kindFlag())), Action: runPapers,
	}
}

func runPapers(c *cli.Context) error {
	if c.IsSet("kind") && !c.IsSet("using") {
		return usagef("--kind says which marker --using means, so it needs --using NAME")
	}
	return ask(c, graph.Linked, func(q analysis.Questions) (*graph.Table, error) {
		q.Limit = rowLimit(c, tableRows)
		t, err := table.Of(q.List(c.Context))
		switch {
		case err != nil || c.String("format") != "table":
			return t, err
		case c.IsSet("using"):
			return t.Select("title", "year", "venue", "role", "page", "evidence"), nil
		case c.IsSet("since"):
			return t.Select("title", "year", "venue", "added"), nil
		}
		return t.Select("title", "year", "venue", "file"), nil
	})
}
