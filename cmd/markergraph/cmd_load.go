package main

import (
	"context"
	"errors"
	"io/fs"
	"sync"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/output/table"
)

func loadFlags() []cli.Flag {
	return append(readerFlags(),
		&cli.StringSliceFlag{Name: "metadata", Usage: "remember years, venues, authors and countries from `FILE` (CSV, BibTeX, RIS, CSL JSON)"},
		&cli.BoolFlag{Name: "prune", Usage: "drop the papers whose files have vanished from under the paths"},
	)
}

func loadCommand() *cli.Command {
	return &cli.Command{
		Name: "load", Usage: "read new and changed papers into the graph", ArgsUsage: "PATH...", Category: building, Flags: loadFlags(),
		Description: "A path is a PDF, a GROBID TEI file, a folder, a tar or zip archive, a BibTeX or RIS file with attachments,\n" +
			"or the output of extract.\n\nExample:\n   markergraph load ~/papers --metadata library.csv",
		Action: func(c *cli.Context) error { return load(c, c.Args().Slice(), nil) },
	}
}

// load loads papers, and calls next under the same lock. That is nil, or ends with a report.
func load(c *cli.Context, paths []string, next func(*graph.Run) error) error {
	choice, err := workspaceReaders(c)
	if err != nil {
		return err
	}
	extractor, err := choice.extractor()
	if err != nil {
		return err
	}
	o := graph.LoadOptions{
		Paths: paths, Metadata: c.StringSlice("metadata"), Prune: c.Bool("prune"),
		Extractor: extractor, WithoutGrobid: c.String("grobid") == none, WithoutModel: c.String("model") == none,
	}
	collectAsUsual := collectSooner()
	o.AfterReading = sync.OnceFunc(func() {
		o.Extractor.Close()
		o.Extractor = nil
		collectAsUsual()
	})
	defer o.AfterReading()
	if err := o.Check(); err != nil {
		return err
	}
	w := workspace(c)
	if listing, err := input.List(paths); err == nil { // Load reports a failure
		w.Coming = input.Papers(listing.Files)
	}
	if errors.Is(w.Find(), fs.ErrNotExist) { // so no paper is known
		reading, cancel := context.WithCancel(c.Context)
		defer cancel()
		o.ReadAhead(reading)
	}
	var loaded *graph.Loaded
	err = updateWorkspace(c, w, func(r *graph.Run) error {
		if err := choice.remember(c); err != nil {
			return err
		}
		if next != nil && !hostOf(c).writesReport {
			o.BesideReading = func() { analysis.PrepareNewReport(r.DB) }
		}
		if loaded, err = r.Load(c.Context, o); err != nil {
			return err
		}
		logLoaded(r, loaded, o.Prune)
		if logLeftOut(r, loaded); next == nil {
			return nil
		}
		return next(r)
	})
	if err == nil && len(loaded.Skipped) > 0 {
		return errSkipped
	}
	return err
}

func logLoaded(r *graph.Run, loaded *graph.Loaded, pruned bool) {
	r.Logf("Papers: %d read, %d unchanged, %d skipped.", loaded.Read, loaded.Unchanged, len(loaded.Skipped))
	if loaded.SkippedBefore > 0 {
		r.Logf("Still unreadable since an earlier run: %d. The report names them.", loaded.SkippedBefore)
	}
	if loaded.PassedOver > 0 {
		r.Logf("Files of other types, passed over: %d.", loaded.PassedOver)
	}
	if loaded.KeptGrobid > 0 {
		r.Logf("Kept GROBID's facts of %s. To read them again, pass --grobid URL, or --grobid none.", table.Count(loaded.KeptGrobid, "paper"))
	}
	if loaded.KeptModel > 0 {
		r.Logf("Kept your model's facts of %s. To read them again, pass --model FILE, or --model none.", table.Count(loaded.KeptModel, "paper"))
	}
	fate := "kept in the graph until you pass --prune"
	if pruned {
		fate = "pruned"
	}
	for _, path := range loaded.Vanished {
		r.Logf("%s has vanished; %s.", path, fate)
	}
}

func logLeftOut(r *graph.Run, loaded *graph.Loaded) {
	if loaded.Removed > 0 {
		r.Logf("Kept out, since you removed them: %d. `markergraph remove --undo FILE` lets one in.", loaded.Removed)
	}
	if n := len(loaded.NotPapers); n > 0 {
		r.Logf("Left out of the graph, since they are no papers: %d. `markergraph remove --undo FILE` lets one in.", n)
	}
	for _, file := range loaded.NotPapers[:min(len(loaded.NotPapers), shownWarnings)] {
		r.Logf("  %s: %s", file.File, file.Reason)
	}
}
