package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/internal/output/table"
)

// outputFlags adds the flags that show reads.
func outputFlags(more ...cli.Flag) []cli.Flag {
	return append(more, choice("format", "the form of the answer", "table", "json", "csv"), limitFlag())
}

func limitFlag() cli.Flag {
	limit := count("limit", "show the first `N` rows; 0 shows all", 0)
	limit.DefaultText = "the top rows of a table; all in json and csv"
	return limit
}

// tableRows is about what a terminal shows at once.
const tableRows = 40

func rowLimit(c *cli.Context, inTable int) int {
	if c.IsSet("limit") || c.String("format") != "table" {
		return c.Int("limit")
	}
	return inTable
}

// show writes an answer to stdout, and its notes to stderr.
func show(c *cli.Context, t *table.Table) (err error) {
	if limit, total := rowLimit(c, tableRows), len(t.Rows)+t.Omitted; limit > 0 && total > limit {
		t.Notef("Showing %d of %d rows; --limit 0 shows all.", limit, total)
		t.Rows = t.Rows[:limit]
	}
	switch c.String("format") {
	case "json":
		err = t.WriteJSON(c.App.Writer)
	case "csv":
		err = t.WriteCSV(c.App.Writer)
	default:
		err = t.WriteText(c.App.Writer)
	}
	showNotes(c, t)
	return err
}

func showNotes(c *cli.Context, t *table.Table) {
	for _, note := range t.Notes {
		logOf(c).Printf("%s", note)
	}
}
