package main

import (
	"errors"
	"io"
	"log/slog"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/cmd/markergraph/internal/crontab"
	"github.com/markergraph/markergraph/graph"
)

func scheduleCommand() *cli.Command {
	return &cli.Command{
		Name: "schedule", Usage: "on a schedule, add what is new to the followed searches, build, and log JSON lines",
		ArgsUsage: "CRON [PATH...]", Category: building,
		Description: "CRON has five fields in local time, or is a word such as @daily or \"@every 2h\". A time that falls within\n" +
			"a run is passed over, and a failed run does not end the schedule. A time of day that the clocks\n" +
			"skip or repeat runs once.\n\nExample:\n   markergraph schedule \"30 4 * * *\" ~/papers",
		Flags: append(buildFlags(), timeoutFlag(), &cli.BoolFlag{Name: "now", Usage: "also run once at the start"}), Action: runSchedule,
	}
}

// logLines turns each line of progress into a record.
type logLines struct{ *slog.Logger }

func (l logLines) Write(line []byte) (int, error) {
	l.Info(strings.TrimSpace(string(line)))
	return len(line), nil
}

// clockCheck is the most that a run starts late, or a stop is kept waiting.
const clockCheck = 200 * time.Millisecond

func runSchedule(c *cli.Context) error {
	spec := c.Args().First()
	schedule, err := crontab.Parse(spec)
	if err != nil {
		return usagef("%q is no schedule (%v); put its five fields in quotes", spec, err)
	}
	if schedule.Next(time.Now()).IsZero() {
		return usagef("the schedule %q never comes", spec)
	}
	if err := checkScheduled(c); err != nil {
		return err
	}
	log := slog.New(slog.NewJSONHandler(c.App.Writer, nil))
	out, messages := c.App.Writer, c.App.ErrWriter
	c.App.Writer, c.App.ErrWriter = io.Discard, logLines{log}
	defer func() { c.App.Writer, c.App.ErrWriter = out, messages }()
	memory := workspace(c).Lasting().Memory
	host{memory: memory}.runs(c.App)
	for due := c.Bool("now"); c.Err() == nil; due = true {
		if due {
			runScheduled(c, log)
			memory.Save()
		}
		next := schedule.Next(time.Now()).Round(0)
		log.Info("waiting", "next", next)
		for time.Now().Before(next) && c.Err() == nil { // by the wall clock, which goes on while a laptop sleeps
			time.Sleep(clockCheck)
		}
	}
	log.Info("stopped")
	return nil
}

// checkScheduled refuses a schedule that has nothing to build.
func checkScheduled(c *cli.Context) error {
	if c.NArg() > 1 {
		return nil
	}
	d, err := startDownloads(c)
	if err == nil && len(d.searches) == 0 {
		return usagef("give a schedule and a path, as in: markergraph schedule \"30 4 * * *\" ~/papers; or follow a search with add --follow")
	}
	return err
}

func catchUpAndBuild(c *cli.Context) error {
	d, err := startDownloads(c)
	if err != nil {
		return err
	}
	defer d.collector.Close()
	if _, err := d.folder(c, ""); err != nil {
		return err
	}
	d.catchUp(c)
	return d.build(c, c.Args().Tail())
}

func runScheduled(c *cli.Context, log *slog.Logger) {
	began := time.Now()
	log.Info("run started")
	err := catchUpAndBuild(c)
	log = log.With("seconds", time.Since(began).Round(time.Millisecond).Seconds())
	switch {
	case err == nil:
		log.Info("run ended", "status", "done")
	case errors.Is(err, errSkipped):
		log.Warn("run ended", "status", "skipped files")
	case errors.Is(err, graph.ErrLocked):
		log.Warn("run ended", "status", "locked", "error", err)
	default:
		log.Error("run ended", "status", "failed", "error", err)
	}
}
