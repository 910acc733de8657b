package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func buildFlags() []cli.Flag { return slices.Concat(loadFlags(), analyzeFlags()) }

func buildCommand() *cli.Command {
	return &cli.Command{
		Name: "build", Usage: "the main job: load, analyze and report", ArgsUsage: "PATH...", Category: building, Flags: buildFlags(),
		Description: "Run again, it does only what has changed.\n\nExamples:\n   markergraph build ~/papers\n" +
			"   markergraph build chapter.bib --data chapter\n   markergraph build tei.tar.xz --metadata venues.csv",
		Action: func(c *cli.Context) error { return build(c, c.Args().Slice()) },
	}
}

func build(c *cli.Context, paths []string) error {
	return load(c, paths, func(r *graph.Run) error {
		if err := analyze(c, r); err != nil {
			return err
		}
		q := analysis.Questions{DB: r.DB}
		report, err := refreshReport(c, r)
		if err != nil {
			return err
		}
		size, origins, err := q.Summary(c.Context)
		if err != nil {
			return err
		}
		noun := "papers"
		if table.Int(size.Rows[0][0]) == 1 {
			noun = "paper"
		}
		_, err = fmt.Fprintf(c.App.Writer, "\nThe graph has %d "+noun+", and %d with the cited works.\n"+
			"They use %d methods, %d datasets, %d metrics and %d tasks; %d are effective, and %d of those have a clear origin.\n\n", size.Rows[0]...)
		example := "NAME"
		if err == nil && len(origins.Rows) > 0 {
			example, err = table.Printable(table.String(origins.Rows[0][0])), origins.WriteText(c.App.Writer)
		}
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(c.App.Writer, "\nOpen %s, or try:\n  %s\n  %s\n  %s\n", table.Printable(report),
			again(c, fmt.Sprintf("trace %q", example)), again(c, "top"), again(c, "browse"))
		return err
	})
}
