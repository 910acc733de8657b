package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/input"
)

func extractCommand() *cli.Command {
	return &cli.Command{
		Name: "extract", Usage: "print each paper's facts as a JSON line, with no database", ArgsUsage: "PATH...", Category: offline,
		Description: "Examples:\n   markergraph extract paper.pdf\n   markergraph extract ~/papers --shard 0/8 -o part-0.jsonl",
		Flags: append(readerFlags(),
			&cli.StringFlag{Name: "shard", Usage: "read only share `I/N` of the papers, with I from 0 to N-1"},
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write `FILE`, which appears only once it is complete"},
		),
		Action: runExtract,
	}
}

func runExtract(c *cli.Context) error {
	reader := input.Reader[*extract.Paper]{
		Parse: extract.ParsePaper,
		Fatal: func(err error) bool { return errors.Is(err, extract.ErrUnavailable) },
	}
	if shard := c.String("shard"); shard != "" {
		var i, n uint32
		if _, err := fmt.Sscanf(shard+"\n", "%d/%d\n", &i, &n); err != nil || i >= n {
			return usagef("--shard must be I/N with I from 0 to N-1, such as 0/8, not %q", shard)
		}
		// By the last part of the name, so that machines may mount the papers anywhere.
		reader.Take = func(name string) bool { return crc32.ChecksumIEEE([]byte(filepath.Base(name)))%n == i }
	}
	extractor, err := newExtractor(c)
	if err != nil {
		return err
	}
	defer extractor.Close()
	defer collectSooner()()
	reader.Extract = extractor.Read
	reader.Workers = extractor.Concurrency()
	return eachPaper(c, reader)
}

// eachPaper writes a JSON line for each paper under the command's paths, and names those that it skips.
func eachPaper[P any](c *cli.Context, reader input.Reader[P]) error {
	listing, err := input.List(c.Args().Slice())
	if err != nil {
		return err
	}
	if len(listing.Files)+len(listing.Skipped) == 0 {
		return listing.Empty()
	}
	log := logOf(c)
	skipped := len(listing.Skipped)
	for _, s := range listing.Skipped {
		log.Printf("Skipped %s: %s", s.File, s.Reason)
	}
	step := log.Start("Reading", input.Size(listing.Files), true)
	defer step.End()
	reader.Progress = step.Add
	write := func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		return reader.Read(c.Context, listing.Files, func(r input.Result[P]) error {
			if r.Skip != nil {
				log.Printf("Skipped %s: %s", r.Skip.File, r.Skip.Reason)
				skipped++
			}
			if r.Skip != nil || r.Last {
				return nil
			}
			return encoder.Encode(r.Paper)
		})
	}
	if err := toOutput(c, write); err != nil || skipped == 0 {
		return err
	}
	return errSkipped
}

// toOutput writes the file that --output names, or stdout.
func toOutput(c *cli.Context, write func(io.Writer) error) error {
	if file := c.String("output"); file != "" && file != "-" {
		return disk.Stream(file, 0o644, write)
	}
	return write(c.App.Writer)
}
