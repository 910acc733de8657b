package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/graph"
)

func removeCommand() *cli.Command {
	return &cli.Command{
		Name: "remove", Usage: "take papers out, with all that was concluded from them, and keep them out", ArgsUsage: "PAPER...", Category: building,
		Description: "Name a paper by its file, folder, title, DOI, arXiv id or id.\n\nExample:\n   markergraph remove ~/papers/retracted.pdf",
		Flags:       []cli.Flag{&cli.BoolFlag{Name: "undo", Usage: "let removed papers in again"}},
		Action: func(c *cli.Context) error {
			return update(c, func(r *graph.Run) error {
				change, verb := r.Remove, "Removed"
				if c.Bool("undo") {
					change, verb = r.Readmit, "Readmitted"
				}
				titles, err := change(c.Context, c.Args().Slice())
				if err != nil {
					return err
				}
				for _, title := range titles {
					r.Logf("%s: %s", verb, title)
				}
				return conclude(c, r)
			})
		},
	}
}

// conclude brings the analysis and the report up to date.
func conclude(c *cli.Context, r *graph.Run) error {
	if err := analyze(c, r); err != nil {
		return err
	}
	_, err := refreshReport(c, r)
	return err
}
