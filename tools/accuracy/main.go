// Command accuracy measures markergraph against reference data, and prints the figures of docs/results.md and docs/model.md.
//
//	go run ./tools/accuracy DATA
//	go run ./tools/accuracy -work /tmp/accuracy -only origins,venues -errors DATA
//
// docs/results.md describes DATA and the methods. The tool runs the markergraph binary as a user does and imports none of its code,
// so -binary can measure any release.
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
	data, binary, work, facts, workspace string
	only                                 string
	listErrors                           bool
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("accuracy: ")
	var o options
	flag.StringVar(&o.only, "only", "", "run only these measures, as `NAME,...`")
	flag.BoolVar(&o.listErrors, "errors", false, "list each measure's errors after its figures")
	flag.StringVar(&o.binary, "binary", "", "measure the markergraph in `FILE` (default: build it from this source)")
	flag.StringVar(&o.work, "work", "", "keep what is slow to make in `DIR`, for later runs (default: a temporary folder)")
	flag.StringVar(&o.facts, "facts", "", "take the corpus's facts from `FILE`, written by markergraph extract")
	flag.StringVar(&o.workspace, "workspace", "", "take the corpus's graph from `DIR`, built with no flags and no corrections")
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
		if _, err := io.WriteString(out, r.text(m)); err != nil {
			return err
		}
	}
	return errors.Join(failures...)
}
