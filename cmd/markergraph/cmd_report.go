package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
)

func reportCommand() *cli.Command {
	return &cli.Command{
		Name: "report", Usage: "write everything into one HTML file that works offline", Category: looking,
		Description: "Example:\n   markergraph report -o survey.html",
		Flags:       []cli.Flag{outputFlag("report.html in the workspace")},
		Action: func(c *cli.Context) error {
			return consult(c, graph.Analysed, func(q analysis.Questions) error {
				file := cmp.Or(c.String("output"), reportFile(c))
				if err := writeReport(c, q, file); err != nil {
					return err
				}
				logOf(c).Printf("Wrote %s.", file)
				return nil
			})
		},
	}
}

func reportFile(c *cli.Context) string { return filepath.Join(workspace(c).Dir, "report.html") }

func writeReport(c *cli.Context, q analysis.Questions, file string) error {
	if file == reportFile(c) {
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return err
		}
	}
	return disk.Stream(file, 0o644, func(w io.Writer) error { return q.Report(c.Context, w, version()) })
}

// refreshReport writes the workspace's report, unless it shows the graph as it is.
func refreshReport(c *cli.Context, r *graph.Run) error {
	file := reportFile(c)
	q := analysis.Questions{DB: r.DB}
	if current, err := q.ReportIsCurrent(c.Context, file, version()); err != nil || current {
		return err
	}
	r.Logf("Writing the report...")
	return writeReport(c, q, file)
}
