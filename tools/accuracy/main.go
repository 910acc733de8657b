// Command accuracy measures markergraph against reference data, and prints the figures of docs/results.md and docs/model.md.
//
//	go run ./tools/accuracy -recent RECENT DATA
//	go run ./tools/accuracy -work /tmp/accuracy -only origins,venues -errors DATA
//	go run ./tools/accuracy -work /tmp/accuracy -recent RECENT -diff DATA
//
// docs/results.md describes DATA, RECENT and the methods. The tool runs the markergraph binary as a user does,
// so -binary can measure any release. baseline.txt holds its output for the committed code.
//
// A measure is one file, measure_NAME.go, that calls register. measure_years.go is a short one to copy.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"syscall"
)

type options struct {
	data, binary, work, recent, facts, workspace, atlas string
	only                                                string
	listErrors, diff, update                            bool
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("accuracy: ")
	var o options
	flag.StringVar(&o.only, "only", "", "run only these measures, as `NAME,...`")
	flag.BoolVar(&o.listErrors, "errors", false, "list each measure's errors after its figures")
	flag.BoolVar(&o.diff, "diff", false, "print only the figures that differ from "+baselineFile)
	flag.BoolVar(&o.update, "update", false, "write the figures of these measures to "+baselineFile)
	flag.StringVar(&o.binary, "binary", "", "measure the markergraph in `FILE` (default: build it from this source)")
	flag.StringVar(&o.work, "work", "", "keep what is slow to make in `DIR`, for later runs (default: a temporary folder)")
	flag.StringVar(&o.recent, "recent", "", "find the recent papers in `DIR`, which holds work/ and blind/")
	flag.StringVar(&o.facts, "facts", "", "take extract's output from `DIR`, as far as it has corpus, real-pdfs, pdf-pairs, "+
		"recent-work and recent-blind, each .jsonl")
	flag.StringVar(&o.workspace, "workspace", "", "take the corpus's graph from `DIR`, built with no flags and no corrections")
	flag.StringVar(&o.atlas, "atlas", "", "take the atlas that is made without the blind part from `FILE`")
	flag.Usage = usage
	flag.Parse()
	if flag.NArg() != 1 {
		usage()
		os.Exit(2)
	}
	o.data = flag.Arg(0)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	signal.Ignore(syscall.SIGPIPE) // after `| head`, a write fails instead of killing the tool, so the servers are still stopped
	err := run(ctx, o, os.Stdout)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func usage() {
	out := flag.CommandLine.Output()
	fmt.Fprintln(out, "Usage: go run ./tools/accuracy [flags] DATA\n\nFlags, which stand before DATA:")
	flag.PrintDefaults()
	fmt.Fprintln(out, "\nMeasures:")
	for _, m := range allMeasures() {
		fmt.Fprintf(out, "  %-16s %s\n", m.name, m.about)
	}
}

// run prints the chosen measures. One that fails does not keep the others from running.
func run(ctx context.Context, o options, out io.Writer) (err error) {
	chosen, err := chooseMeasures(o.only)
	if err != nil {
		return err
	}
	if _, err := os.Stat(labelsFolder); err != nil {
		return fmt.Errorf("run this in the root of the repository: %w", err)
	}
	base, err := readBaseline(baselineFile)
	if err != nil {
		return err
	}
	l, err := openLab(ctx, o)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.close(context.WithoutCancel(ctx))) }()

	var failures []error
	for _, m := range chosen {
		r := report{listErrors: o.listErrors}
		failure := m.run(ctx, l, &r)
		if ctx.Err() != nil {
			return errors.Join(ctx.Err(), failure)
		}
		if failure != nil {
			failures = append(failures, fmt.Errorf("%s: %w", m.name, failure))
			continue
		}
		if err := o.publish(m, r, base, out); err != nil {
			return err
		}
	}
	return errors.Join(failures...)
}

// publish prints a measure's figures, or those that moved. The baseline is written after each measure, so that a run can be cut short.
func (o options) publish(m measure, r report, base baseline, out io.Writer) error {
	now := section{name: m.name, about: m.about, figures: r.figures}
	if o.diff {
		if r.figures = base.moved(m.name, now.figures); len(r.figures) == 0 {
			m.about = "nothing moved"
		}
	}
	if _, err := io.WriteString(out, r.text(m)); err != nil || !o.update {
		return err
	}
	base[m.name] = now
	return base.write(baselineFile)
}
