package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/output/table"
)

func searchesCommand() *cli.Command {
	return &cli.Command{
		Name: "searches", Usage: "list the searches that add --follow has remembered, or forget one", Category: building,
		Description: "Example:\n   markergraph searches --forget \"time series forecasting\"",
		Flags:       outputFlags(&cli.StringSliceFlag{Name: "forget", Usage: "stop following `QUERY`; its papers stay"}),
		Action: func(c *cli.Context) error {
			if c.IsSet("forget") {
				return update(c, func(r *graph.Run) error { return forgetSearches(c, r) })
			}
			return withDB(c, func(db *graph.DB) error { return showSearches(c, db) })
		},
	}
}

const noSearches = "No search is followed. `markergraph add --search QUERY --follow` follows one."

func showSearches(c *cli.Context, db *graph.DB) error {
	searches, err := db.Searches(c.Context)
	if err != nil {
		return err
	}
	type row struct {
		Query, Folder, Checked string
		Waiting                []string
	}
	var a table.Answer[row]
	for _, s := range searches {
		a.Rows = append(a.Rows, row{
			Query: s.Query, Folder: cmp.Or(s.Folder, disk.Name(ownFolder(c))),
			Checked: s.Checked.Format(time.RFC3339), Waiting: slices.Sorted(maps.Keys(s.Waiting)),
		})
	}
	if len(searches) == 0 {
		a.Notef(noSearches)
	}
	return show(c, a.Table())
}

func forgetSearches(c *cli.Context, r *graph.Run) error {
	searches, err := r.Searches(c.Context)
	if err != nil {
		return err
	}
	queries := c.StringSlice("forget")
	for _, query := range queries {
		at := indexOfSearch(searches, query)
		if at < 0 {
			return fmt.Errorf("the search %q is not followed; `markergraph searches` lists those that are. Nothing was changed", query)
		}
		searches = slices.Delete(searches, at, at+1)
	}
	if err := r.SetSearches(c.Context, searches); err != nil {
		return err
	}
	for _, query := range queries {
		r.Logf("Forgot the search %q. Its papers stay.", query)
	}
	return nil
}

func indexOfSearch(searches []graph.Search, query string) int {
	return slices.IndexFunc(searches, func(s graph.Search) bool { return sameQuery(s.Query, query) })
}

func sameQuery(a, b string) bool {
	return slices.EqualFunc(strings.Fields(a), strings.Fields(b), strings.EqualFold)
}
