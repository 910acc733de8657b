package main

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/output/table"
)

const atlasFile = "origins.atlas"

func atlasCommand() *cli.Command {
	return &cli.Command{
		Name: "atlas", Usage: "write your collection's origins into a small file, for --atlas", Category: looking,
		Description: "With it, cite answers on a machine that has no workspace.\n\n" +
			"Example:\n   markergraph atlas -o eeg.atlas\n   markergraph cite --atlas eeg.atlas EEGNet",
		Flags: []cli.Flag{outputFlag(atlasFile)}, Action: runAtlas,
	}
}

func atlasFlag() cli.Flag {
	return &cli.StringFlag{
		Name: "atlas", EnvVars: []string{"MARKERGRAPH_ATLAS"}, DefaultText: "the built-in one",
		Usage: "take further origins from the atlas in `FILE`, or from none",
	}
}

func runAtlas(c *cli.Context) error {
	file := cmp.Or(c.String("output"), atlasFile)
	var content []byte
	var names int
	err := consult(c, graph.Traced, func(q analysis.Questions) (err error) {
		content, names, err = q.MakeAtlas(c.Context)
		return err
	})
	if err == nil {
		err = disk.Write(file, content)
	}
	if err == nil {
		logOf(c).Printf("Wrote the origins of %s to %s, in %d bytes.", table.Count(names, "name"), file, len(content))
	}
	return err
}
