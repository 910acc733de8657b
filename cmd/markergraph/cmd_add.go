package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/cmd/markergraph/internal/collect"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func addCommand() *cli.Command {
	return &cli.Command{
		Name: "add", Usage: "download papers by arXiv id, DOI, link or search, and build",
		ArgsUsage: "[ID_OR_LINK_OR_FILE...]", Category: building,
		Description: "A file lists ids, DOIs and links, and - reads them from stdin. A paper that is loaded is not downloaded again,\n" +
			"unless arXiv has a newer version.\n\nExamples:\n" +
			"   markergraph add 2305.18290 10.18653/v1/N19-1423 reading-list.txt\n" +
			"   markergraph add --search \"time series forecasting\" --limit 50 --follow\n" +
			"   markergraph add --search 'cat:cs.CL AND ti:\"tool use\"' --sort newest --dry-run\n" +
			"   markergraph add --missing 20",
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "search", Usage: "add what arXiv finds for `QUERY`: plain words, or arXiv's own syntax"},
			count("limit", "take the search's first `N` results; 0 takes all", defaultResults),
			choice("sort", "which of the search's results come first", "relevance", "newest"),
			&cli.BoolFlag{Name: "follow", Usage: "remember the search, so that schedule adds what is new to it"},
			&cli.BoolFlag{Name: "followed", Usage: "add what is new to the followed searches, as schedule does"},
			count("missing", "add the first `N` papers that the command missing lists with an id", 0),
			&cli.StringFlag{Name: "to", Usage: "keep the PDFs in `FOLDER`", DefaultText: "papers in the workspace"},
			&cli.BoolFlag{Name: "dry-run", Usage: "show what would come, and download and change nothing"},
			choice("format", "the form of the list of papers", "table", "json", "csv"), timeoutFlag(), atlasFlag(),
		}, readerFlags(), analyzeFlags()),
		Action: runAdd,
	}
}

// defaultResults takes about three minutes at arXiv's pace.
const defaultResults = 50

func checkAddFlags(c *cli.Context) error {
	for _, flag := range []string{"limit", "sort", "follow"} {
		if c.IsSet(flag) && !c.IsSet("search") {
			return usagef("--%s needs --search QUERY", flag)
		}
	}
	switch {
	case c.IsSet("search") && strings.TrimSpace(c.String("search")) == "":
		return usagef("--search cannot be empty")
	case c.NArg() == 0 && !c.IsSet("search") && c.Int("missing") == 0 && !c.Bool("followed"):
		return usagef("give an arXiv id, a DOI, a link or a file of them, or --search QUERY, --missing N or --followed")
	}
	return nil
}

func runAdd(c *cli.Context) error {
	if err := checkAddFlags(c); err != nil {
		return err
	}
	d, err := startDownloads(c)
	if err != nil {
		return err
	}
	defer d.collector.Close()
	if err := d.addAll(c); err != nil {
		return err
	}
	if err := showOutcomes(c, d.outcomes); err != nil {
		return err
	}
	if c.Bool("dry-run") {
		return d.failure()
	}
	if out := c.App.Writer; c.String("format") != "table" { // so that stdout holds nothing but the list
		c.App.Writer = c.App.ErrWriter
		defer func() { c.App.Writer = out }()
	}
	return d.build(c, nil)
}

// addAll downloads what the arguments and flags ask for.
func (d *downloads) addAll(c *cli.Context) error {
	requests, err := d.collector.Parse(c.Args().Slice(), c.App.Reader)
	if err != nil {
		return err
	}
	if c.NArg() > 0 && len(requests) == 0 {
		return fmt.Errorf("found no arXiv id, DOI or link in %s", strings.Join(c.Args().Slice(), ", "))
	}
	missing, err := missingRequests(c)
	if err != nil {
		return err
	}
	into, err := d.folder(c, c.String("to"))
	if err != nil {
		return err
	}
	if err := d.note(d.collector.Add(c.Context, into, append(requests, missing...))); err != nil {
		return err
	}
	if c.Bool("followed") {
		if len(d.searches) == 0 {
			logOf(c).Printf(noSearches)
		}
		d.catchUp(c)
	}
	if c.IsSet("search") {
		return d.search(c, into)
	}
	return c.Err()
}

func (d *downloads) search(c *cli.Context, into collect.Folder) error {
	s := collect.Search{Query: c.String("search"), Limit: c.Int("limit"), Newest: c.String("sort") == "newest"}
	if !c.Bool("follow") {
		return d.note(d.collector.Search(c.Context, into, s))
	}
	followed, outcomes, err := d.collector.Follow(c.Context, into, s)
	if err != nil {
		return err
	}
	if c.String("to") == "" {
		followed.Folder = "" // so that it moves with the workspace
	} else if !c.Bool("dry-run") {
		err = os.MkdirAll(string(into), 0o700) // even if nothing has come yet, since a later run takes its absence for a failure
	}
	d.follow(followed)
	return d.note(outcomes, err)
}

// missingRequests passes over the papers that have no id, and names them.
func missingRequests(c *cli.Context) (requests []collect.Request, err error) {
	n := c.Int("missing")
	if n == 0 {
		return nil, nil
	}
	if w := workspace(c); errors.Is(w.Find(), fs.ErrNotExist) {
		return nil, errors.New(noDatabase(w))
	}
	var missing *table.Answer[analysis.MissingPaper]
	err = withDB(c, func(db *graph.DB) error {
		return db.Ask(c.Context, graph.Traced, func() (err error) {
			missing, err = analysis.Questions{DB: db, Atlas: c.String("atlas")}.Missing(c.Context)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	if len(missing.Rows) == 0 {
		logOf(c).Printf("No origin is missing.")
	}
	for _, p := range missing.Rows {
		if len(requests) == n {
			break
		}
		if r := collect.Known(p.Title, p.Arxiv, p.DOI); r.Err() != nil {
			logOf(c).Printf("Passed over “%s”: %v.", p.Title, r.Err())
		} else {
			requests = append(requests, r)
		}
	}
	return requests, nil
}

func showOutcomes(c *cli.Context, outcomes []collect.Outcome) error {
	type row struct{ Query, Title, File, Status, Reason string }
	var a table.Answer[row]
	for _, o := range outcomes {
		a.Rows = append(a.Rows, row{Query: o.Query, Title: o.Title, File: fileCell(c, o.File), Status: string(o.Status), Reason: o.Reason})
	}
	switch {
	case c.String("format") != "table":
	case len(outcomes) == 0:
		return nil
	case c.IsSet("search") && c.NArg() == 0:
		a.Hide("query", "reason")
	default:
		a.Hide("reason") // the log has given each in full
	}
	return showRows(c, a.Table(), 0)
}
