package main

import (
	"context"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func rateFlags(more ...cli.Flag) []cli.Flag {
	return periodFlags(append(more,
		&cli.BoolFlag{Name: "no-self", Usage: "leave out authors' use of their own markers"},
		&cli.StringFlag{Name: "explain", Usage: "list the papers and markers behind `ROW`"},
		drawFlag("share", "methods", "datasets", "rates"),
	)...)
}

func counting(c *cli.Context) analysis.Counting {
	return analysis.Counting{Authors: c.String("count"), Independent: c.Bool("no-self")}
}

// rating is the two questions of a command that gives rates.
type rating struct {
	by     string
	rates  func(analysis.Questions, context.Context, analysis.Counting) (*table.Answer[analysis.Rate], error)
	papers func(analysis.Questions, context.Context, string, analysis.Counting) (*table.Answer[analysis.RatedPaper], error)
}

func (r rating) run(c *cli.Context) error {
	if row := c.String("explain"); row != "" {
		if drawn(c) || c.IsSet("draw") {
			return usagef("--explain lists papers, which cannot be drawn")
		}
		return ask(c, graph.Traced, func(q analysis.Questions) (*graph.Table, error) {
			return table.Of(r.papers(q, c.Context, row, counting(c)))
		})
	}
	rates := func(q analysis.Questions, ctx context.Context) (*table.Answer[analysis.Rate], error) {
		return r.rates(q, ctx, counting(c))
	}
	how := drawing(c)
	how.Subject, how.Scope = r.by, counting(c).Scope(r.by)
	return study[analysis.Rate]{stage: graph.Traced, ask: rates, draw: analysis.DrawRates}.show(c, how)
}

func countriesCommand() *cli.Command {
	return &cli.Command{
		Name: "countries", Usage: "effective methods and datasets that each country introduced, and their rates", Category: measuring,
		Description: "Examples:\n   markergraph countries --from 2018 --count fractional --no-self\n   markergraph countries --explain SG\n" +
			"   markergraph countries --format svg > countries.svg",
		Flags:  rateFlags(choice("count", "whose countries a paper counts for", "first", "all", "fractional")),
		Action: rating{by: "country", rates: analysis.Questions.Countries, papers: analysis.Questions.CountryPapers}.run,
	}
}

func institutionsCommand() *cli.Command {
	return &cli.Command{
		Name: "institutions", Usage: "effective methods and datasets that each institution or sector introduced, and their rates",
		Category:    measuring,
		Description: "Examples:\n   markergraph institutions --by sector --from 2018\n   markergraph institutions --explain MIT",
		Flags: rateFlags(
			choice("by", "what a row is", "institution", "sector"),
			choice("count", "whose institutions a paper counts for", "first", "all", "fractional"),
		),
		Action: func(c *cli.Context) error {
			if c.String("by") == "sector" {
				return rating{by: "sector", rates: analysis.Questions.Sectors, papers: analysis.Questions.SectorPapers}.run(c)
			}
			return rating{by: "institution", rates: analysis.Questions.Institutions, papers: analysis.Questions.InstitutionPapers}.run(c)
		},
	}
}

func venuesCommand() *cli.Command {
	return &cli.Command{
		Name: "venues", Usage: "effective methods and datasets that each venue introduced, and their rates", Category: measuring,
		Description: "Examples:\n   markergraph venues --explain CVPR\n   markergraph venues --format svg --draw rates > venues.svg",
		Flags:       rateFlags(),
		Action:      rating{by: "venue", rates: analysis.Questions.Venues, papers: analysis.Questions.VenuePapers}.run,
	}
}
