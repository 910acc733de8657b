package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/cmd/markergraph/internal/collect"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/output/table"
)

// downloads is the part of a run of add or schedule that comes before the build. It holds no lock, since it may take hours.
type downloads struct {
	collector *collect.Collector
	folders   []collect.Folder // to be loaded
	outcomes  []collect.Outcome

	searches       []graph.Search // the followed ones, as far as they have got in this run
	newSearch      *graph.Search
	failedSearches []error
}

func timeoutFlag() cli.Flag {
	return &cli.DurationFlag{Name: "timeout", Value: collect.DefaultTimeout, Usage: "try a download again if the server is silent for `TIME`"}
}

// newClient is a variable so that tests can quicken the pace.
var newClient = collect.NewClient

// startDownloads reads what the graph holds, but makes no workspace for it. It asks nothing of the network.
func startDownloads(c *cli.Context) (*downloads, error) {
	if c.Duration("timeout") <= 0 {
		return nil, usagef("--timeout must be more than 0")
	}
	client, err := newClient(collect.Config{
		ArXiv: os.Getenv("MARKERGRAPH_ARXIV_URL"), Resolver: os.Getenv("MARKERGRAPH_DOI_URL"),
		Version: version(), Log: logOf(c), Timeout: c.Duration("timeout"),
	})
	if err != nil {
		return nil, err
	}
	d := &downloads{}
	var held []graph.Holding
	if !errors.Is(workspace(c).Find(), fs.ErrNotExist) {
		err = withDB(c, func(db *graph.DB) (err error) {
			if d.searches, err = db.Searches(c.Context); err == nil && (len(d.searches) > 0 || c.Command.Name == "add") {
				held, err = db.Holdings(c.Context)
			}
			return err
		})
	}
	d.collector = collect.NewCollector(client, held)
	d.collector.DryRun = c.Bool("dry-run")
	return d, err
}

func ownFolder(c *cli.Context) string { return filepath.Join(workspace(c).Dir, "papers") }

// folder returns the folder at a path, or the workspace's own for "", and has it loaded.
func (d *downloads) folder(c *cli.Context, path string) (collect.Folder, error) {
	path, err := filepath.Abs(cmp.Or(path, ownFolder(c)))
	if info, absent := os.Stat(path); absent == nil && !info.IsDir() {
		return "", fmt.Errorf("%s is no folder", path)
	}
	if !slices.Contains(d.folders, collect.Folder(path)) {
		d.folders = append(d.folders, collect.Folder(path))
	}
	return collect.Folder(path), err
}

func (d *downloads) note(outcomes []collect.Outcome, err error) error {
	d.outcomes = append(d.outcomes, outcomes...)
	return err
}

// follow has a search remembered. One that is followed already keeps its place, so that nothing since its last look is skipped.
func (d *downloads) follow(s graph.Search) {
	if at := indexOfSearch(d.searches, s.Query); at >= 0 {
		old := d.searches[at]
		maps.Copy(s.Waiting, old.Waiting)
		s.Newest, s.Seen = old.Newest, old.Seen
	}
	d.newSearch = &s
}

// catchUp goes on after a search that fails, which the next run catches up.
func (d *downloads) catchUp(c *cli.Context) {
	for i := range d.searches {
		s := &d.searches[i]
		if err := d.catchUpOn(c, s); err != nil && c.Err() == nil {
			d.failedSearches = append(d.failedSearches, fmt.Errorf("the search %q failed, and the next run catches up: %w", s.Query, err))
		}
	}
}

func (d *downloads) catchUpOn(c *cli.Context, s *graph.Search) error {
	if _, err := os.Stat(disk.Path(s.Folder)); s.Folder != "" && err != nil {
		return fmt.Errorf("its folder is gone; mount or make it, or follow the search again with another --to: %w", err)
	}
	into, err := d.folder(c, disk.Path(s.Folder))
	if err != nil {
		return err
	}
	outcomes, err := d.collector.CatchUp(c.Context, into, s)
	if n := countOf(outcomes, collect.Added, collect.Updated); err == nil && !d.collector.DryRun {
		logOf(c).Printf("The search %q brought %s.", s.Query, table.Count(n, "paper"))
	}
	return d.note(outcomes, err)
}

func countOf(outcomes []collect.Outcome, statuses ...collect.Status) (n int) {
	for _, o := range outcomes {
		if slices.Contains(statuses, o.Status) {
			n++
		}
	}
	return n
}

// failure returns the error that the command ends with, if a search or a paper has failed.
func (d *downloads) failure() error {
	switch failed := countOf(d.outcomes, collect.Failed); {
	case len(d.failedSearches) > 0:
		return errors.Join(d.failedSearches...)
	case failed > 0 && failed == len(d.outcomes):
		return errors.New("no paper was added")
	case failed > 0:
		return errSkipped
	}
	return nil
}

// build builds the downloads with some other paths, and stores how far the searches have got.
// If it fails, the next run lists the same papers again, and finds them downloaded.
func (d *downloads) build(c *cli.Context, paths []string) error {
	for _, folder := range d.folders {
		own, err := folder.Paths()
		if err != nil {
			return err
		}
		paths = append(paths, own...)
	}
	var err error
	switch store := func(r *graph.Run) error { return d.storeSearches(c, r) }; {
	case len(paths) > 0:
		err = buildAfter(c, paths, store)
	case d.newSearch != nil || !errors.Is(workspace(c).Find(), fs.ErrNotExist):
		err = update(c, func(r *graph.Run) error {
			if err := errors.Join(store(r), conclude(c, r)); err != nil {
				return err
			}
			return showRunsChanges(c, r)
		})
	}
	if err == nil || errors.Is(err, errSkipped) {
		return cmp.Or(d.failure(), err)
	}
	return err
}

// storeSearches brings back no search that another process has forgotten meanwhile.
func (d *downloads) storeSearches(c *cli.Context, r *graph.Run) error {
	stored, err := r.Searches(c.Context)
	if err != nil {
		return err
	}
	for _, s := range d.searches {
		if at := indexOfSearch(stored, s.Query); at >= 0 && s.Checked.After(stored[at].Checked) {
			stored[at] = s
		}
	}
	if s := d.newSearch; s != nil {
		stored = append(slices.DeleteFunc(stored, func(old graph.Search) bool { return sameQuery(old.Query, s.Query) }), *s)
		r.Logf("Following %q. `markergraph schedule` or `markergraph add --followed` adds what is new to it.", s.Query)
	}
	return r.SetSearches(c.Context, stored)
}

// fileCell gives a terminal the name alone, since a table would cut a path short at its wrong end.
func fileCell(c *cli.Context, path string) string {
	if path != "" && c.String("format") == "table" {
		path = filepath.Base(path)
	}
	return disk.Name(path)
}
