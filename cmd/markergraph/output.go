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
func show(c *cli.Context, t *table.Table) error { return showRows(c, t, rowLimit(c, tableRows)) }

// showRows is like show, with at most so many rows, or all if that is 0.
func showRows(c *cli.Context, t *table.Table, limit int) (err error) {
	cutRows(t, limit)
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

func cutRows(t *table.Table, limit int) {
	if total := len(t.Rows) + t.Omitted; limit > 0 && total > limit {
		t.Notef("Showing %d of %d rows; --limit 0 shows all.", limit, total)
		t.Rows = t.Rows[:limit]
	}
}

func showNotes(c *cli.Context, t *table.Table) {
	for _, note := range t.Notes {
		logOf(c).Printf("%s", note)
	}
}

// narrowed cuts the texts in some columns short.
func narrowed(t *table.Table, widths map[string]int) *table.Table {
	for i, column := range t.Columns {
		for _, row := range t.Rows {
			if text, is := row[i].(string); is && widths[column] > 0 {
				row[i] = table.Shorten(text, widths[column])
			}
		}
	}
	return t
}
