package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func paperCommand() *cli.Command {
	return &cli.Command{
		Name: "paper", Usage: "show what one paper proposes, compares with, uses and scores", ArgsUsage: "PAPER", Category: surveying,
		Description: "Name the paper by its file, its title or a part of it, its DOI or its arXiv id.\n" +
			"JSON and CSV give its markers, or another --part.\n\n" +
			"Examples:\n   markergraph paper Reflexion\n   markergraph paper 2303.11366 --part markers   # with the sentences",
		Flags: outputFlags(kindFlag(), atlasFlag(),
			choice("part", "show only one part, in full", "", "header", "markers", "scores", "similar"),
			&cli.BoolFlag{Name: "all", Usage: "also general terms, such as \"neural network\""},
		),
		Action: runPaper,
	}
}

func runPaper(c *cli.Context) error {
	var card *analysis.Card
	err := consult(c, graph.Traced, func(q analysis.Questions) (err error) {
		q.General = c.Bool("all")
		card, err = q.Paper(c.Context, strings.Join(c.Args().Slice(), " "))
		return err
	})
	if err != nil {
		return err
	}
	inTerminal := c.String("format") == "table"
	switch part := c.String("part"); {
	case part == "" && inTerminal:
		return writeCard(c.App.Writer, card, rowLimit(c, cardRows))
	case part == "header" && inTerminal:
		return writeHeader(c.App.Writer, card.Header.Rows[0])
	case part == "header":
		return show(c, card.Header.Table())
	case part == "scores" && inTerminal:
		return show(c, scoresForTerminal(card.Scores))
	case part == "scores":
		return show(c, card.Scores.Table())
	case part == "similar" && inTerminal:
		return show(c, similarForTerminal(card.Similar))
	case part == "similar":
		return show(c, card.Similar.Table())
	case inTerminal:
		return show(c, card.Markers.Select("kind", "name", "role", "page", "evidence"))
	}
	return show(c, card.Markers.Table())
}
