package main

import (
	"context"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func spreadCommand() *cli.Command {
	return &cli.Command{
		Name: "spread", Usage: "how methods spread over datasets, or between countries", ArgsUsage: "[METHOD]", Category: measuring,
		Description: "Examples:\n   markergraph spread --by dataset\n   markergraph spread Transformer --format svg > rings.svg\n" +
			"   markergraph spread --by country --from 2015 --to 2019",
		Flags:  periodFlags(choice("by", "what they spread over", "dataset", "country")),
		Action: runSpread,
	}
}

func runSpread(c *cli.Context) error {
	switch byCountry := c.String("by") == "country"; {
	case c.NArg() > 1 || c.NArg() == 1 && byCountry:
		return usagef("spread takes one method, and only with --by dataset")
	case byCountry:
		return study[analysis.Route]{
			stage: graph.Traced, ask: analysis.Questions.SpreadBetweenCountries, draw: analysis.DrawRoutes,
		}.show(c, drawing(c))
	case c.NArg() == 0:
		return study[analysis.SpreadRate]{
			stage: graph.Traced, ask: analysis.Questions.SpreadOverDatasets, draw: analysis.DrawSpreadRates,
		}.show(c, drawing(c))
	}
	firstUses := func(q analysis.Questions, ctx context.Context) (*table.Answer[analysis.FirstUses], error) {
		a, err := q.SpreadOf(ctx, c.Args().First())
		if err == nil && c.String("format") == "table" {
			nameFewDatasets(a)
		}
		return a, err
	}
	stage := graph.Traced
	if drawn(c) {
		stage = graph.Analysed // for the colours of the scenes
	}
	return study[analysis.FirstUses]{stage: stage, ask: firstUses, draw: analysis.DrawFirstUses}.show(c, drawing(c))
}

// datasetsInRow is how many names fit a line of a terminal.
const datasetsInRow = 5

func nameFewDatasets(a *table.Answer[analysis.FirstUses]) {
	cut := false
	for i, year := range a.Rows {
		a.Rows[i].Datasets, cut = []string{table.FirstOf(year.Datasets, datasetsInRow)}, cut || year.New > datasetsInRow
	}
	if cut {
		a.Notef("Each year names its %d most used datasets. JSON and CSV have all.", datasetsInRow)
	}
}
