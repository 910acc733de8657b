package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func reportCommand() *cli.Command {
	return &cli.Command{
		Name: "report", Usage: "write everything into one HTML file that works offline", Category: looking,
		Description: "Beyond 2,000 papers, the details go into a folder beside the file.\n\n" +
			"Example:\n   markergraph report -o survey.html   # to pass on; it names none of your files",
		Flags: []cli.Flag{
			outputFlag("report.html in the workspace"), atlasFlag(),
			&cli.BoolFlag{Name: "files", Usage: "name your files and link to them, as only the workspace's own report does by default"},
			&cli.BoolFlag{Name: "no-files", Usage: "leave out the paths and names of your files, even in the workspace's own report"},
		},
		Action: runReport,
	}
}

func runReport(c *cli.Context) error {
	if c.Bool("files") && c.Bool("no-files") {
		return usagef("choose --files or --no-files, not both")
	}
	files := ownReports(c)
	file := cmp.Or(c.String("output"), files[0])
	own := samePath(file, files[0])
	if !own {
		files = []string{file}
	}
	how := analysis.Reporting{Version: version(), NoFiles: c.Bool("no-files") || !own && !c.Bool("files")}
	var report *analysis.Report
	err := consult(c, graph.Analysed, func(q analysis.Questions) (err error) {
		report, err = analysis.MakeReport(c.Context, q, how)
		return err
	})
	if err == nil {
		err = saveReport(c, report, files)
	}
	if err == nil {
		logOf(c).Printf("Wrote %s.", strings.Join(files, " and "))
	}
	return err
}

func samePath(a, b string) bool {
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b
}

// ownReports returns the workspace's report and, where the user's browser could not open that, the place of a copy that it can.
func ownReports(c *cli.Context) []string {
	dir := workspace(c).Dir
	files := []string{filepath.Join(dir, "report.html")}
	home, err := os.UserHomeDir()
	dir, _ = filepath.Abs(dir)
	if hidden, found := strings.CutPrefix(dir, home+"/."); err == nil && found && hasSnapBrowser(home) {
		files = append(files, filepath.Join(home, strings.ReplaceAll(hidden, "/", "-")+"-report.html"))
	}
	return files
}

// hasSnapBrowser reports whether a browser is installed as a snap, as on Ubuntu. A snap may not read the hidden folders of a home.
func hasSnapBrowser(home string) bool {
	for _, dir := range []string{"/snap/bin", filepath.Join(home, "snap")} {
		for _, browser := range []string{"firefox", "chromium", "brave", "opera", "vivaldi"} {
			if _, err := os.Stat(filepath.Join(dir, browser)); err == nil {
				return true
			}
		}
	}
	return false
}

// reportFile returns the workspace's report as the user should open it.
func reportFile(c *cli.Context) string {
	files := ownReports(c)
	return files[len(files)-1]
}

func saveReport(c *cli.Context, report *analysis.Report, files []string) error {
	if files[0] == ownReports(c)[0] { // with --uri, the workspace may not exist yet
		if err := os.MkdirAll(filepath.Dir(files[0]), 0o700); err != nil {
			return err
		}
	}
	for _, file := range files {
		folder, err := report.Save(file)
		if err != nil {
			return err
		}
		if folder != "" {
			logOf(c).Printf("The report's details are in %s. Keep that folder beside it.", folder)
		}
	}
	return nil
}

// refreshReport writes the workspace's report, unless it shows the graph as it is.
func refreshReport(ctx context.Context, c *cli.Context, db *graph.DB) error {
	q, stale := analysis.Questions{DB: db}, false
	for _, file := range ownReports(c) {
		current, err := analysis.ReportIsCurrent(ctx, q, file, version())
		if err != nil {
			return err
		}
		stale = stale || !current
	}
	if !stale {
		return nil
	}
	q.Log().Printf("Writing the report...")
	defer collectSooner()()
	var report *analysis.Report
	err := db.AskNow(ctx, graph.Analysed, func() (err error) {
		report, err = analysis.MakeReport(ctx, q, analysis.Reporting{Version: version(), Brief: true})
		return err
	})
	if err != nil {
		return err
	}
	return saveReport(c, report, ownReports(c))
}
