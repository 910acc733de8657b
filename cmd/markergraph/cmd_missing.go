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
			return ask(c, graph.Traced, func(q analysis.Questions) (*graph.Table, error) {
				missing, err := q.Missing(c.Context)
				if err == nil && c.String("format") == "table" {
					return narrowMissing(missing), nil
				}
				return table.Of(missing, err)
			})
		},
	}
}

// narrowMissing fits the answer to a terminal: methods and datasets share a column, and the link stands for the identifiers.
func narrowMissing(missing *table.Answer[analysis.MissingPaper]) *graph.Table {
	const namesWidth = 30
	type row struct {
		analysis.MissingPaper
		Introduced string
	}
	narrow := table.Answer[row]{Notes: missing.Notes}
	for _, p := range missing.Rows {
		narrow.Rows = append(narrow.Rows, row{p, table.Shorten(table.Text(slices.Concat(p.Methods, p.Datasets)), namesWidth)})
	}
	return narrow.Select("title", "year", "compared", "papers", "introduced", "link")
}
