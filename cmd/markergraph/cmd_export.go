package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name: "export", Usage: "write CSV tables, GraphML or VOSviewer JSON", Category: looking,
		Description: "CSV makes a folder of tables; the other formats make one file, or write to stdout.\n\n" +
			"Examples:\n   markergraph export -o tables\n" +
			"   markergraph export --format vosviewer --co-use -o co-use.json\n" +
			"   markergraph export --format graphml --roadmap TransE -o transe.graphml",
		Flags: []cli.Flag{
			choice("format", "the file format, if the output's name does not tell it", "csv", "graphml", "vosviewer"),
			&cli.StringFlag{
				Name: "output", Aliases: []string{"o"}, Usage: "write the folder or file `PATH`", DefaultText: "markergraph-export for CSV",
			},
			&cli.BoolFlag{Name: "co-use", Usage: "only the network of markers that papers use together"},
			&cli.StringFlag{Name: "roadmap", Usage: "only the roadmap of `METHOD`"},
		},
		Action: runExport,
	}
}

// formatsByEnding tells the format from the output's name.
var formatsByEnding = map[string]string{".graphml": "graphml", ".json": "vosviewer"}

func runExport(c *cli.Context) error {
	if c.Bool("co-use") && c.IsSet("roadmap") {
		return usagef("choose --co-use or --roadmap, not both")
	}
	format := c.String("format")
	if !c.IsSet("format") {
		format = cmp.Or(formatsByEnding[strings.ToLower(filepath.Ext(c.String("output")))], format)
	}
	if format == "csv" && !c.Bool("co-use") && !c.IsSet("roadmap") {
		return exportTables(c, func(write func(string, *graph.Table) error) error {
			return consult(c, graph.Analysed, func(q analysis.Questions) error { return q.Tables(c.Context, write) })
		})
	}
	var n *analysis.Network
	err := consult(c, graph.Analysed, func(q analysis.Questions) (err error) {
		n, err = chosenNetwork(c, q)
		return err
	})
	if err != nil {
		return err
	}
	return exportNetwork(c, n, format)
}

func chosenNetwork(c *cli.Context, q analysis.Questions) (*analysis.Network, error) {
	switch {
	case c.IsSet("roadmap"):
		edges, _, err := q.Roadmap(c.Context, c.String("roadmap"), false)
		if err != nil {
			return nil, err
		}
		showNotes(c, edges.Table())
		return analysis.RoadmapNetwork(edges), nil
	case c.Bool("co-use"):
		return q.CoUse(c.Context)
	}
	return q.Whole(c.Context)
}

func exportNetwork(c *cli.Context, n *analysis.Network, format string) error {
	switch format {
	case "graphml":
		return toOutput(c, n.WriteGraphML)
	case "vosviewer":
		if warning := n.VOSviewerWarning(); warning != "" {
			logOf(c).Printf("%s", warning)
		}
		return toOutput(c, n.WriteVOSviewer)
	}
	return exportTables(c, n.Tables)
}

// exportTables writes all tables or, if each fails, none.
func exportTables(c *cli.Context, each func(write func(name string, t *graph.Table) error) error) error {
	dir := cmp.Or(c.String("output"), "markergraph-export")
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		defer os.Remove(dir) // which succeeds only if it has stayed empty
	}
	var batch disk.Batch
	defer batch.Discard()
	var files []string
	err := each(func(name string, t *graph.Table) error {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return err
		}
		file := filepath.Join(dir, name+".csv")
		if slices.Contains(files, file) { // a run has changed the graph, and the tables begin anew
			batch.Discard()
			files = nil
		}
		files = append(files, file)
		return batch.Stream(file, 0o644, t.WriteCSV)
	})
	if err != nil {
		return err
	}
	if err := batch.Commit(); err != nil {
		return err
	}
	for _, file := range files {
		logOf(c).Printf("Wrote %s.", file)
	}
	return nil
}
