package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
)

func changesCommand() *cli.Command {
	limit := count("limit", "show the first `N` changes under each heading, or rows in json and csv; 0 shows all", 0)
	limit.DefaultText = fmt.Sprint(changesShown, " in a terminal's text; all otherwise")
	return &cli.Command{
		Name: "changes", Usage: "say what the last run changed: papers, records, origins and effective names", Category: building,
		Description: "Every run also keeps the feed changes.atom in the workspace.\n\n" +
			"Example:\n   markergraph changes --since 7d --format markdown",
		Flags: []cli.Flag{
			sinceFlag("take all runs from a `DATE` on, or after a run", ""),
			choice("format", "the form of the answer", "table", "text", "json", "csv", "markdown", "atom"), limit,
		},
		Action: runChanges,
	}
}

// How many changes stand under each heading.
const (
	changesAfterBuild = 3
	changesShown      = 20
	changesLogged     = 100 // in a schedule's log and in a feed's entry, where a first build would put thousands
)

// feedRuns is two months of daily news, for a feed reader that was away.
const feedRuns = 60

func runChanges(c *cli.Context) error {
	var a analysis.Account
	err := consult(c, graph.Analysed, func(q analysis.Questions) (err error) {
		if c.String("format") == "atom" && !c.IsSet("since") {
			a, err = q.News(c.Context, feedRuns)
		} else {
			a, err = q.Changes(c.Context, c.String("since"))
		}
		return err
	})
	if err != nil {
		return err
	}
	switch limit := c.Int("limit"); c.String("format") {
	case "json", "csv":
		return show(c, analysis.ChangeRows(a).Table())
	case "atom":
		return a.WriteAtom(c.App.Writer, feedName(c), limit)
	case "markdown":
		_, err = io.WriteString(c.App.Writer, a.Markdown(limit))
		return err
	default:
		if !c.IsSet("limit") {
			limit = changesShown
		}
		return showAccount(c, a, limit, "--limit 0")
	}
}

// showAccount ends with how to see all, if it leaves something out.
func showAccount(c *cli.Context, a analysis.Account, limit int, all string) error {
	lines := a.Lines(limit)
	for _, s := range a.Sections(limit) {
		if s.More > 0 {
			lines = append(lines, all+" shows all.")
			break
		}
	}
	_, err := fmt.Fprintln(c.App.Writer, strings.Join(lines, "\n"))
	return err
}

// showRunsChanges ends a build. A schedule has no stdout, and logs them.
func showRunsChanges(c *cli.Context, r *graph.Run) error {
	a, err := analysis.Questions{DB: r.DB}.Changes(c.Context, "")
	if err != nil {
		return err
	}
	if c.Command.Name == "schedule" {
		for _, line := range a.Lines(changesLogged) {
			r.Logf("%s", line)
		}
		return nil
	}
	if _, err := fmt.Fprintln(c.App.Writer); err != nil {
		return err
	}
	return showAccount(c, a, changesAfterBuild, "`"+again(c, "changes --limit 0")+"`")
}

// feedName is that of the workspace's folder. Its path stays out, since a feed may be served.
func feedName(c *cli.Context) string {
	dir, _ := filepath.Abs(workspace(c).Dir)
	return disk.Name(filepath.Base(dir))
}

// refreshFeed writes the workspace's feed, unless it has the latest run that changed something.
func refreshFeed(c *cli.Context, r *graph.Run) error {
	q, file := analysis.Questions{DB: r.DB}, filepath.Join(workspace(c).Dir, "changes.atom")
	latest, err := q.News(c.Context, 1)
	if err != nil {
		return err
	}
	if old, err := os.ReadFile(file); err == nil && (len(latest.Changes) == 0 || strings.Contains(string(old), latest.Changes[0].Run)) {
		return nil
	}
	a, err := q.News(c.Context, feedRuns)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil { // with --uri, the workspace may not exist yet
		return err
	}
	return disk.Stream(file, 0o644, func(w io.Writer) error { return a.WriteAtom(w, feedName(c), changesLogged) })
}
