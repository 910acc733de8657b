package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func influenceCommand() *cli.Command {
	return &cli.Command{
		Name: "influence", Usage: "how research scenes and methods influence other scenes", Category: measuring,
		Description: "Examples:\n   markergraph influence\n   markergraph influence --by method --from 2018\n" +
			"   markergraph influence --by year --format svg --draw rate > winners.svg",
		Flags:  periodFlags(choice("by", "a row for each", "scene", "method", "year"), drawFlag("degree", "rate")),
		Action: runInfluence,
	}
}

// figureYears is how many the paper's tables of winners have.
const figureYears = 15

func runInfluence(c *cli.Context) error {
	switch by, how := c.String("by"), drawing(c); {
	case by == "year":
		if !c.IsSet("limit") {
			how.Bars = figureYears
		}
		return study[analysis.Winner]{
			stage: graph.Analysed, ask: analysis.Questions.Winners, draw: analysis.DrawWinners,
		}.show(c, how)
	case c.IsSet("draw"):
		return usagef("--draw chooses between each year's two winners, so it needs --by year")
	case by == "method":
		return study[analysis.MethodInfluence]{
			stage: graph.Analysed, ask: analysis.Questions.MethodInfluence, draw: analysis.DrawMethodInfluence,
		}.show(c, how)
	default:
		return study[analysis.SceneInfluence]{
			stage: graph.Analysed, ask: analysis.Questions.SceneInfluence, draw: analysis.DrawSceneInfluence,
		}.show(c, how)
	}
}
