package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/typeset"
	"github.com/markergraph/markergraph/internal/vocab"
)

// usualBaselines is about as many methods as a paper compares with.
const usualBaselines = 15

func baselinesCommand() *cli.Command {
	return &cli.Command{
		Name: "baselines", Usage: "make a table of methods by benchmarks, under one protocol", ArgsUsage: "[DATASET...]", Category: surveying,
		Description: "Examples:\n" +
			"   markergraph baselines ETTh1 Weather Traffic --metric MSE --metric MAE --where 96 --format latex > table.tex\n" +
			"   markergraph cite --papers > papers.bib   # the entries that the table cites",
		Flags: chooserFlags([]cli.Flag{
			&cli.StringSliceFlag{Name: "metric", Usage: "give each dataset a column by `METRIC`; may be repeated"},
			&cli.StringSliceFlag{Name: "where", Usage: "only scores under `CONDITION`, such as 96, 5-shot or x4; may be repeated"},
			&cli.StringFlag{Name: "task", Usage: "only scores for `TASK`"},
			&cli.StringFlag{Name: "split", Usage: "only scores on `SPLIT`"},
			&cli.StringSliceFlag{Name: "benchmark", Usage: "add a column for the benchmark with this `KEY`; may be repeated"},
			&cli.StringSliceFlag{Name: "method", Usage: "only the method called `NAME`; may be repeated"},
			choice("format", "the form of the answer", "table", "json", "csv", "markdown", "latex"), limitFlag(),
		}),
		Action: runBaselines,
	}
}

func runBaselines(c *cli.Context) error {
	what := analysis.Tabling{
		Datasets: c.Args().Slice(), Metrics: c.StringSlice("metric"), Benchmarks: c.StringSlice("benchmark"), Methods: c.StringSlice("method"),
		Ranking: analysis.Ranking{Where: c.StringSlice("where"), Task: c.String("task"), Split: c.String("split")},
	}
	if len(what.Datasets)+len(what.Benchmarks) == 0 {
		return usagef("missing argument: %s DATASET...", c.Command.HelpName)
	}
	var grid *analysis.BaselineTable
	err := consult(c, graph.Linked, func(q analysis.Questions) (err error) {
		q.Limit = c.Int("limit")
		if format := c.String("format"); !c.IsSet("limit") && !c.IsSet("method") && format != "json" && format != "csv" {
			q.Limit = usualBaselines
		}
		grid, err = q.BaselineTable(c.Context, what)
		return err
	})
	if err != nil {
		return err
	}
	t, sheet := grid.Table(), scoreSheet(grid)
	switch c.String("format") {
	case "json", "csv":
		return showRows(c, t, 0) // the limit is on methods
	case "markdown":
		err = sheet.WriteMarkdown(c.App.Writer)
	case "latex":
		t.Notef("`markergraph cite --papers` writes the entries that this table cites.")
		err = sheet.WriteLaTeX(c.App.Writer)
	default:
		text := sheet.Text()
		text.Notes = append(t.Notes, text.Notes...)
		return showRows(c, text, 0)
	}
	showNotes(c, t)
	return err
}

// scoreSheet words a table of baselines. What all its benchmarks have in common goes into the caption, and the rest into the headings.
func scoreSheet(grid *analysis.BaselineTable) (sheet typeset.Scores) {
	remarks := func(b analysis.Benchmark) []string {
		all := append([]string{b.Task, b.Split}, b.Conditions...)
		return slices.DeleteFunc(all, func(text string) bool { return text == "" || text == vocab.Test }) // that goes without saying
	}
	common := remarks(grid.Benchmarks[0])
	for _, b := range grid.Benchmarks {
		common = slices.DeleteFunc(common, func(text string) bool { return !slices.Contains(remarks(b), text) })
	}
	if sheet.Caption = "Published scores."; len(common) > 0 {
		sheet.Caption = "Published scores: " + strings.Join(common, ", ") + "."
	}
	for _, b := range grid.Benchmarks {
		dataset := strings.TrimSpace(b.Dataset + " " + b.Version)
		if own := slices.DeleteFunc(remarks(b), func(text string) bool { return slices.Contains(common, text) }); len(own) > 0 {
			dataset += " (" + strings.Join(own, ", ") + ")"
		}
		sheet.Columns = append(sheet.Columns, typeset.ScoreColumn{Dataset: dataset, Metric: b.Metric, Lower: b.Lower})
	}
	for _, m := range grid.Methods {
		row := typeset.ScoreRow{Method: m.Name}
		row.Copied = !slices.ContainsFunc(m.Cells, func(cell *analysis.BaselineCell) bool { return cell != nil && cell.Own })
		for i, cell := range m.Cells {
			row.Cells = append(row.Cells, sheetCell(grid, i, cell))
			if cell != nil && (cell.Own || row.Copied) && !slices.Contains(row.Keys, cell.Key) {
				row.Keys = append(row.Keys, cell.Key)
			}
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

func sheetCell(grid *analysis.BaselineTable, column int, cell *analysis.BaselineCell) typeset.Score {
	if cell == nil {
		return typeset.Score{}
	}
	s := typeset.Score{Value: cell.Printed, Disputed: cell.Disputed, Checked: cell.Checked, Source: cell.Paper}
	if cell.Scaled != cell.Value { // a column has one scale
		s.Value = strconv.FormatFloat(cell.Scaled, 'f', max(0, cell.Decimals), 64)
	}
	better := map[int]bool{} // equal values share a place, and the next is the second
	for _, m := range grid.Methods {
		if other := m.Cells[column]; other != nil && other.Rank < cell.Rank {
			better[other.Rank] = true
		}
	}
	if s.Place = len(better) + 1; cell.Table != "" {
		s.Source += ", Table " + cell.Table
	}
	if cell.Page > 0 {
		s.Source += fmt.Sprint(", page ", cell.Page)
	}
	if cell.Disputed {
		s.Source += "; others give " + strings.Join(cell.Others, ", ")
	}
	return s
}
