package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
)

func traceCommand() *cli.Command {
	return &cli.Command{
		Name: "trace", Usage: "find the paper that introduced a method, dataset or metric", ArgsUsage: "NAME...", Category: asking,
		Description: "A name with several senses gets a row for each, the most used first.\n\nExample:\n   markergraph trace ResNet \"Faster R-CNN\" SQuAD",
		Flags:       outputFlags(kindFlag()), Action: runTrace,
	}
}

func runTrace(c *cli.Context) error {
	var t *graph.Table
	var unknown error
	err := consult(c, graph.Analysed, func(q analysis.Questions) error {
		if t, unknown = q.Trace(c.Context, c.Args().Slice()...); t == nil {
			return unknown
		}
		return nil
	})
	if err != nil {
		return err
	}
	if c.String("format") != "table" {
		return errors.Join(show(c, t), unknown)
	}
	var out strings.Builder
	senses := 0
	for i, row := range t.Rows {
		if senses++; i > 0 && row[0] != t.Rows[i-1][0] {
			senses = 1
		}
		if limit := c.Int("limit"); senses <= limit || limit == 0 && (c.IsSet("limit") || senses <= 3) {
			describeOrigin(&out, func(column string) any { return t.Cell(row, column) })
		} else if i+1 == len(t.Rows) || row[0] != t.Rows[i+1][0] {
			fmt.Fprintf(&out, "%s has %d senses; --limit 0 shows all.\n\n", table.Printable(table.String(row[0])), senses)
		}
	}
	_, err = io.WriteString(c.App.Writer, out.String())
	return errors.Join(err, unknown)
}

func describeOrigin(out *strings.Builder, cell func(string) any) {
	line := func(head, format string, args ...any) {
		fmt.Fprintf(out, "  %-9s %s\n", head, table.Printable(fmt.Sprintf(format, args...)))
	}
	dated := func(title, year any) string {
		if year == nil {
			return table.String(title)
		}
		return fmt.Sprintf("%s (%d)", title, year)
	}
	fmt.Fprintf(out, "%s (%s), used by %s\n", table.Printable(table.String(cell("name"))), cell("kind"), table.Count(cell("papers"), "paper"))
	doubt := marker.Doubts[table.String(cell("status"))]
	if cell("origin_title") == nil {
		line("Origin", "unknown: %s", doubt)
	} else {
		line("Origin", "%s", dated(cell("origin_title"), cell("origin_year")))
		if authors := table.Strings(cell("origin_authors")); len(authors) > 0 {
			line("", "by %s", table.Shorten(strings.Join(authors, ", "), 90))
		}
		line("Votes", "%s", strings.TrimSuffix(fmt.Sprintf("%d, %.0f%% of all; %s", cell("votes"), 100*table.Float(cell("share")), doubt), "; "))
	}
	for _, rival := range table.List(cell("rivals")) {
		r := rival.(map[string]any)
		line("Rival", "%s, %s", dated(r["title"], r["year"]), table.Count(r["votes"], "vote"))
	}
	for _, evidence := range table.List(cell("evidence")) {
		e := evidence.(map[string]any)
		line("Evidence", "“%s”", e["sentence"])
		line("", "in %s", dated(e["paper"], e["year"]))
	}
	if aliases := table.Strings(cell("aliases")); len(aliases) > 1 {
		line("Spelled", "%s", strings.Join(aliases[:min(len(aliases), 8)], ", "))
	}
	out.WriteString("\n")
}
