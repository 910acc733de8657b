package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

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
	return buildAfter(c, paths, func(*graph.Run) error { return nil })
}

// buildAfter calls loaded once the papers are, under the same lock.
func buildAfter(c *cli.Context, paths []string, loaded func(*graph.Run) error) error {
	return load(c, paths, func(r *graph.Run) error {
		if err := loaded(r); err != nil {
			return err
		}
		if err := conclude(c, r); err != nil {
			return err
		}
		q := analysis.Questions{DB: r.DB}
		size, err := q.Size(c.Context)
		if err != nil {
			return err
		}
		if err := showSize(c.App.Writer, size); err != nil {
			return err
		}
		if err := showFirstSteps(c, q); err != nil {
			return err
		}
		if err := showWarnings(c, r); err != nil {
			return err
		}
		return showRunsChanges(c, r)
	})
}

// shownWarnings is how many papers' warnings fit under the summary.
const shownWarnings = 5

// showWarnings counts the papers whose reading looks wrong, and names the first.
func showWarnings(c *cli.Context, r *graph.Run) error {
	warned, err := analysis.Questions{DB: r.DB}.Warnings(c.Context)
	papers := warned.Rows
	if err != nil || len(papers) == 0 {
		return err
	}
	r.Logf("")
	r.Logf("The reading of %s looks wrong. The report lists all warnings under Data quality.", table.Count(len(papers), "paper"))
	for _, p := range papers[:min(len(papers), shownWarnings)] {
		r.Logf("  %s: %s", filepath.Base(p.File), strings.Join(p.Warnings, " "))
	}
	return nil
}

func showSize(out io.Writer, n analysis.Size) error {
	_, err := fmt.Fprintf(out, "\nThe graph has %s, and %d with the cited works.\n"+
		"They use %d methods, %d datasets, %d metrics and %d tasks; %d are effective, and %d of those have a clear origin.\n\n",
		table.Count(n.Papers, "paper"), n.Works, n.Methods, n.Datasets, n.Metrics, n.Tasks, n.Effective, n.Traced)
	return err
}

// showFirstSteps lists the best-known origins, and commands to try on them.
func showFirstSteps(c *cli.Context, q analysis.Questions) error {
	origins, err := q.BestAttested(c.Context)
	if err != nil {
		return err
	}
	example := "NAME"
	if len(origins.Rows) > 0 {
		example = table.Printable(origins.Rows[0].Name)
		if err := origins.Table().WriteText(c.App.Writer); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintf(c.App.Writer, "\nOpen %s, or try:\n  %s\n  %s\n  %s\n"+
		"To see each score in its table, and correct it there:\n  %s\n", table.Printable(reportFile(c)),
		again(c, fmt.Sprintf("trace %q", example)), again(c, "top"), again(c, "browse"), again(c, "serve"))
	return err
}
