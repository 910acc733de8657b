package main

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func reportCommand() *cli.Command {
	return &cli.Command{
		Name: "report", Usage: "write everything into one HTML file that works offline", Category: looking,
		Description: "Beyond 2,000 papers, the details go into a folder beside the file.\n\n" +
			"Example:\n   markergraph report --no-files -o survey.html   # to pass on",
		Flags: []cli.Flag{
			outputFlag("report.html in the workspace"), atlasFlag(),
			&cli.BoolFlag{Name: "no-files", Usage: "leave out the paths and names of your files, for sharing"},
		},
		Action: func(c *cli.Context) error {
			return consult(c, graph.Analysed, func(q analysis.Questions) error {
				file := cmp.Or(c.String("output"), reportFile(c))
				if err := writeReport(c, q, file, analysis.Reporting{NoFiles: c.Bool("no-files")}); err != nil {
					return err
				}
				logOf(c).Printf("Wrote %s.", file)
				return nil
			})
		},
	}
}

func reportFile(c *cli.Context) string { return filepath.Join(workspace(c).Dir, "report.html") }

func writeReport(c *cli.Context, q analysis.Questions, file string, how analysis.Reporting) error {
	if file == reportFile(c) {
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return err
		}
	}
	how.Version = version()
	folder, err := analysis.SaveReport(c.Context, q, file, how)
	if err == nil && folder != "" {
		logOf(c).Printf("The report's details are in %s. Keep that folder beside it.", folder)
	}
	return err
}

// refreshReport writes the workspace's report, unless it shows the graph as it is.
func refreshReport(c *cli.Context, r *graph.Run) error {
	file := reportFile(c)
	q := analysis.Questions{DB: r.DB}
	if current, err := analysis.ReportIsCurrent(c.Context, q, file, version()); err != nil || current {
		return err
	}
	r.Logf("Writing the report...")
	return writeReport(c, q, file, analysis.Reporting{Brief: true})
}
