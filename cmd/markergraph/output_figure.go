package main

import (
	"context"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

// figureFlags adds the flags that a study reads.
func figureFlags(more ...cli.Flag) []cli.Flag {
	limit := count("limit", "show the first `N` rows or bars; 0 shows all", 0)
	limit.DefaultText = "the top rows of a table or a figure; all in json and csv"
	return append(more, choice("format", "the form of the answer", "table", "json", "csv", "svg"), limit)
}

// drawFlag chooses among the figures of one answer.
func drawFlag(measures ...string) cli.Flag {
	return choice("draw", "what --format svg shows", measures...)
}

func drawn(c *cli.Context) bool { return c.String("format") == "svg" }

// figureBars is how many the paper's figures have.
const figureBars = 10

func drawing(c *cli.Context) analysis.Drawing {
	how := analysis.Drawing{Measure: c.String("draw"), Bars: figureBars}
	if c.IsSet("limit") {
		how.Bars = c.Int("limit")
	}
	return how
}

// study is a question whose answer can be drawn.
type study[Row any] struct {
	stage  graph.Stage
	narrow func(*analysis.Questions) // applies the command's own flags; may be nil
	ask    func(analysis.Questions, context.Context) (*table.Answer[Row], error)
	draw   func(*table.Answer[Row], analysis.Drawing) analysis.Figure
}

// show writes the answer as rows or, with --format svg, as a figure. The notes go to stderr either way.
func (s study[Row]) show(c *cli.Context, how analysis.Drawing) error {
	if c.IsSet("draw") && !drawn(c) {
		return usagef("--draw chooses a figure, so it needs --format svg")
	}
	var a *table.Answer[Row]
	err := consult(c, s.stage, func(q analysis.Questions) (err error) {
		if s.narrow != nil {
			s.narrow(&q)
		}
		how.Scope = q.Scope() + " " + how.Scope
		a, err = s.ask(q, c.Context)
		return err
	})
	if err != nil {
		return err
	}
	if !drawn(c) {
		return show(c, a.Table())
	}
	svg, err := s.draw(a, how).SVG()
	if err == nil {
		_, err = io.WriteString(c.App.Writer, svg)
	}
	showNotes(c, a.Table())
	return err
}
