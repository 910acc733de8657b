package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func missingCommand() *cli.Command {
	return &cli.Command{
		Name: "missing", Usage: "list the origin papers that are most worth adding to your collection", Category: asking,
		Description: "These are the papers that introduced the methods and datasets which yours use, each with a link.",
		Flags:       chooserFlags(outputFlags(atlasFlag())),
		Action: func(c *cli.Context) error {
			return ask(c, graph.Analysed, func(q analysis.Questions) (*graph.Table, error) {
				t, err := q.Missing(c.Context)
				if err == nil && c.String("format") == "table" {
					t = narrowMissing(t)
				}
				return t, err
			})
		},
	}
}

// narrowMissing fits the answer to a terminal: methods and datasets share a column, and the link stands for the identifiers.
func narrowMissing(t *graph.Table) *graph.Table {
	const namesWidth = 30
	t.Columns = append(t.Columns, "introduced")
	for i, row := range t.Rows {
		names := slices.Concat(table.List(t.Cell(row, "methods")), table.List(t.Cell(row, "datasets")))
		t.Rows[i] = append(row, table.Shorten(table.Text(names), namesWidth))
	}
	return t.Select("title", "year", "compared", "papers", "introduced", "link")
}
