package main

import (
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

// pictureEdges is about what a figure on one page can show.
const pictureEdges = 40

// edgeFlags are those of a command that answers with edges between methods. The help gives usualLimit as the default.
func edgeFlags(usualLimit string) []cli.Flag {
	depth := count("depth", "go at most `N` steps back from the method, and N forward", 0)
	limit := count("limit", "show `N` edges, for the nearest and most used methods; 0 shows all", 0)
	depth.DefaultText, limit.DefaultText = "no limit", usualLimit
	return []cli.Flag{depth, limit, choice("format", "the form of the answer", "table", "json", "csv", "mermaid", "dot", "svg")}
}

func edgeLimit(c *cli.Context, usual int) int {
	if c.IsSet("limit") {
		return c.Int("limit")
	}
	return usual
}

// showEdges writes edges to stdout as rows, or their network as a drawing with a method in focus. The notes go to stderr.
func showEdges(c *cli.Context, t *graph.Table, n *analysis.Network, focus string) (err error) {
	if t.Omitted > 0 {
		t.Notef("Showing %d of %d edges; --limit 0 adds the other %d.", len(t.Rows), len(t.Rows)+t.Omitted, t.Omitted)
	}
	switch out := c.App.Writer; c.String("format") {
	case "json":
		err = t.WriteJSON(out)
	case "csv":
		err = t.WriteCSV(out)
	case "mermaid":
		if warning := n.MermaidWarning(); warning != "" {
			t.Notef("%s", warning)
		}
		err = n.WriteMermaid(out)
	case "dot":
		err = n.WriteDOT(out)
	case "svg":
		err = n.WriteSVG(c.Context, out, focus)
	default:
		_, err = io.WriteString(out, strings.Join(n.Tree(focus), ""))
	}
	showNotes(c, t)
	return err
}
