package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func rateFlags(more ...cli.Flag) []cli.Flag {
	return periodFlags(append(more,
		&cli.BoolFlag{Name: "no-self", Usage: "leave out authors' use of their own markers"},
		&cli.StringFlag{Name: "explain", Usage: "list the papers and markers behind `ROW`"},
	)...)
}

func counting(c *cli.Context) analysis.Counting {
	return analysis.Counting{Authors: c.String("count"), Independent: c.Bool("no-self")}
}

func countriesCommand() *cli.Command {
	return &cli.Command{
		Name: "countries", Usage: "effective methods and datasets that each country introduced, and their rates", Category: measuring,
		Description: "Examples:\n   markergraph countries --from 2018 --count fractional --no-self\n   markergraph countries --explain SG",
		Flags:       rateFlags(choice("count", "whose countries a paper counts for", "first", "all", "fractional")),
		Action: func(c *cli.Context) error {
			return ask(c, graph.Traced, func(q analysis.Questions) (*graph.Table, error) {
				if row := c.String("explain"); row != "" {
					return table.Of(q.CountryPapers(c.Context, row, counting(c)))
				}
				return table.Of(q.Countries(c.Context, counting(c)))
			})
		},
	}
}

func venuesCommand() *cli.Command {
	return &cli.Command{
		Name: "venues", Usage: "effective methods and datasets that each venue introduced, and their rates", Category: measuring,
		Description: "Example:\n   markergraph venues --explain CVPR", Flags: rateFlags(),
		Action: func(c *cli.Context) error {
			return ask(c, graph.Traced, func(q analysis.Questions) (*graph.Table, error) {
				if row := c.String("explain"); row != "" {
					return table.Of(q.VenuePapers(c.Context, row, counting(c)))
				}
				return table.Of(q.Venues(c.Context, counting(c)))
			})
		},
	}
}
