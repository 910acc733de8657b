// Command entries prints random entries of an atlas, each above the references that it came from, for a judge to read.
//
//	go run ./tools/accuracy/entries -n 200 -seed 1 ATLAS WORKSPACE
//
// The workspace is the one that the atlas was made from.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/segmentio/encoding/json"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/bib"
)

func main() {
	log.SetFlags(0)
	n, seed := flag.Int("n", 200, "print so many entries"), flag.Uint64("seed", 1, "the same seed draws the same entries")
	shown := flag.Int("shown", 8, "print so many different references of each, the most common first")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("Usage: go run ./tools/accuracy/entries [-n N] [-seed N] [-shown N] ATLAS WORKSPACE")
	}
	entries, err := readEntries(flag.Arg(0))
	if err == nil {
		err = show(context.Background(), os.Stdout, draw(entries, *n, *seed), flag.Arg(1), *shown)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// readEntries returns the works of an atlas. Package atlas describes the file.
func readEntries(file string) (entries []bib.Entry, err error) {
	packed, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	decoder, err := zstd.NewReader(nil)
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	text, err := decoder.DecodeAll(packed, nil)
	if err != nil {
		return nil, fmt.Errorf("%s is no atlas: %w", file, err)
	}
	for line := range strings.Lines(string(text)) {
		_, rest, _ := strings.Cut(line, "\t")
		title, fields, _ := strings.Cut(rest, "\t")
		if title == "" {
			continue
		}
		var e bib.Entry
		if err := json.Unmarshal([]byte(fields), &e); err != nil {
			return nil, fmt.Errorf("%s: the entry of %q: %w", file, title, err)
		}
		e.Title = title
		entries = append(entries, e)
	}
	return entries, nil
}

func draw(entries []bib.Entry, n int, seed uint64) (drawn []bib.Entry) {
	for _, at := range rand.New(rand.NewPCG(seed, 0)).Perm(len(entries))[:max(0, min(n, len(entries)))] {
		drawn = append(drawn, entries[at])
	}
	return drawn
}

func show(ctx context.Context, out io.Writer, entries []bib.Entry, workspace string, shown int) (err error) {
	if _, err := os.Stat(workspace); err != nil { // opening it would make an empty one
		return err
	}
	db, err := graph.Open(ctx, graph.Config{Dir: workspace})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	sources, err := sourcesOf(ctx, db, entries)
	if err != nil {
		return err
	}
	for i, e := range entries {
		if _, err := fmt.Fprintf(out, "%d. %s\n%s\n", i+1, oneLine(e), sources[i].text(shown)); err != nil {
			return err
		}
	}
	return nil
}
