package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func queryCommand() *cli.Command {
	return &cli.Command{
		Name: "query", Usage: "run any read-only Cypher", ArgsUsage: "CYPHER", Category: looking,
		Description: "Example:\n   markergraph query 'MATCH (d:Dataset) RETURN d.name, d.papers ORDER BY d.papers DESC LIMIT 5'",
		Flags:       outputFlags(&cli.BoolFlag{Name: "unfinished", Usage: "answer even while the graph is half written"}),
		Action:      runQuery,
	}
}

func runQuery(c *cli.Context) error {
	if c.NArg() > 1 {
		return usagef("put the query in quotes, as one argument")
	}
	if !c.Bool("unfinished") {
		return ask(c, graph.Linked, func(q analysis.Questions) (*graph.Table, error) { return rowsToShow(c, q.DB) })
	}
	return withDB(c, func(db *graph.DB) error {
		t, err := rowsToShow(c, db)
		if err != nil {
			return err
		}
		return show(c, t)
	})
}

// rowsToShow reads no more of the query's result than will be shown.
func rowsToShow(c *cli.Context, db *graph.DB) (*graph.Table, error) {
	limit := rowLimit(c, tableRows)
	t, more, err := db.QueryFirst(c.Context, c.Args().First(), limit)
	if more {
		t.Notef("There are more rows than the %d shown; --limit 0 shows all.", limit)
	}
	if err == nil {
		noteEmptyColumns(t)
	}
	return t, err
}

// noteEmptyColumns catches what Neo4j does not warn of: a property that exists, but on another label.
func noteEmptyColumns(t *graph.Table) {
	for i, column := range t.Columns {
		if len(t.Rows) > 0 && !slices.ContainsFunc(t.Rows, func(row []any) bool { return row[i] != nil }) {
			t.Notef("The column %s is null in every row. If that surprises you, check that its label has that property.", column)
		}
	}
}
