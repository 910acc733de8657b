package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/output/typeset"
)

// These fit the width of a page.
const (
	namesInCell   = 5
	matrixColumns = 12
)

func compareCommand() *cli.Command {
	return &cli.Command{
		Name: "compare", Usage: "make a table of papers: what they propose, their baselines, datasets and metrics",
		ArgsUsage: "[PAPER...]", Category: surveying,
		Description: "Name each paper by its file, its title or a part of it, its DOI or its arXiv id, or choose them with flags.\n\n" +
			"Examples:\n   markergraph compare Reflexion Toolformer 2305.10601\n" +
			"   markergraph compare --about agent --matrix dataset --format latex > table.tex\n" +
			"   markergraph cite --papers > papers.bib   # the entries that the table cites",
		Flags: chooserFlags([]cli.Flag{
			choice("matrix", "tick which papers use which markers of a kind", "", "dataset", "method", "metric", "task"),
			count("columns", "give a matrix the `N` most used markers; 0 gives all", matrixColumns),
			count("names", "list the `N` most mentioned names in a cell, but in json and csv all; 0 lists all", namesInCell),
			&cli.BoolFlag{Name: "all", Usage: "also general terms, such as \"neural network\""},
			choice("format", "the form of the answer", "table", "json", "csv", "markdown", "latex"), limitFlag(),
		}),
		Action: runCompare,
	}
}

func runCompare(c *cli.Context) error {
	kind := c.String("matrix")
	if c.IsSet("columns") && kind == "" {
		return usagef("--columns is for a matrix; add --matrix dataset, method or metric")
	}
	var t *graph.Table
	err := consult(c, graph.Traced, func(q analysis.Questions) (err error) {
		q.General, q.Limit = c.Bool("all"), rowLimit(c, tableRows)
		if kind == "" {
			t, err = table.Of(q.Compare(c.Context, c.Args().Slice()...))
		} else {
			t, err = q.Matrix(c.Context, kind, c.Int("columns"), c.Args().Slice()...)
		}
		return err
	})
	if err != nil {
		return err
	}
	sheet := comparison(t, kind, c.Int("names"))
	if kind == "" {
		wordCode(&sheet, c.String("format") == "latex")
	}
	switch c.String("format") {
	case "json", "csv":
		return show(c, t)
	case "markdown":
		err = sheet.WriteMarkdown(c.App.Writer)
	case "latex":
		t.Notef("`markergraph cite --papers` writes the entries that this table cites.")
		err = sheet.WriteLaTeX(c.App.Writer)
	default:
		err = sheet.WriteText(c.App.Writer)
	}
	cutRows(t, len(t.Rows)) // the question has left the rest out, and this says so
	showNotes(c, t)
	return err
}

// comparison words the answer of Compare, or of Matrix for a kind of marker, with at most so many names in a cell.
func comparison(t *graph.Table, kind string, names int) typeset.Comparison {
	const before, after = 2, 2 // the paper and its year; its key and its id
	sheet := typeset.Comparison{Caption: "What each paper proposes, and its baselines, datasets and metrics."}
	for _, column := range t.Columns[before : len(t.Columns)-after] {
		if kind == "" {
			column = strings.ToUpper(column[:1]) + column[1:]
		}
		sheet.Headings = append(sheet.Headings, column)
	}
	if kind != "" {
		sheet.Caption, sheet.Ticks = "Which of the most used "+kind+"s each paper uses.", true
	}
	for _, row := range t.Rows {
		r := typeset.Row{Title: table.Text(t.Cell(row, "paper")), Year: table.Text(t.Cell(row, "year")), Key: table.Text(t.Cell(row, "key"))}
		for _, cell := range row[before : len(row)-after] {
			text := table.FirstOf(table.Strings(cell), names)
			if cell == true {
				text = typeset.Tick
			}
			r.Cells = append(r.Cells, text)
		}
		sheet.Rows = append(sheet.Rows, r)
	}
	return sheet
}

// wordCode drops the last column, which holds the addresses of code, if it is empty. A printed page has no room for them, so it says "yes".
func wordCode(sheet *typeset.Comparison, forPrint bool) {
	last := len(sheet.Headings) - 1
	needed := slices.ContainsFunc(sheet.Rows, func(r typeset.Row) bool { return r.Cells[last] != "" })
	if !needed {
		sheet.Headings = sheet.Headings[:last]
	}
	for i, r := range sheet.Rows {
		if forPrint && r.Cells[last] != "" {
			r.Cells[last] = "yes"
		}
		sheet.Rows[i].Cells = r.Cells[:len(sheet.Headings)]
	}
}
