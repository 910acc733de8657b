package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/graph"
)

func removeCommand() *cli.Command {
	return &cli.Command{
		Name: "remove", Usage: "take papers out, with all that was concluded from them, and keep them out",
		ArgsUsage: "[PAPER...]", Category: building,
		Description: "Name a paper by its file, folder, title, DOI, arXiv id or id.\n\nExamples:\n" +
			"   markergraph remove ~/papers/retracted.pdf\n   markergraph remove --metadata library.csv",
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "undo", Usage: "let removed papers in again, or a file that was taken for no paper"},
			&cli.StringSliceFlag{Name: "metadata", Usage: "forget the metadata that came from `FILE`, which need not exist any more"},
		},
		Action: remove,
	}
}

func remove(c *cli.Context) error {
	change := removePapers
	switch forgets := c.IsSet("metadata"); {
	case forgets && c.Bool("undo"):
		return usagef("--undo is for papers; to bring metadata back, pass --metadata FILE to load or build")
	case forgets && c.NArg() > 0:
		return usagef("remove takes papers or --metadata, not both; write --metadata before each file")
	case forgets:
		change = forgetMetadata
	case c.NArg() == 0:
		return usagef("missing argument: %s PAPER..., or --metadata FILE", c.Command.HelpName)
	}
	return update(c, func(r *graph.Run) error {
		if err := change(c, r); err != nil {
			return err
		}
		return conclude(c, r)
	})
}

func removePapers(c *cli.Context, r *graph.Run) error {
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
	return nil
}

func forgetMetadata(c *cli.Context, r *graph.Run) error {
	files := c.StringSlice("metadata")
	if err := r.ForgetMetadata(c.Context, files); err != nil {
		return err
	}
	for _, file := range files {
		r.Logf("Forgot the metadata from %s.", file)
	}
	return nil
}
