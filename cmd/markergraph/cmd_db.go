package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/graph"
)

func dbCommand() *cli.Command {
	return &cli.Command{
		Name: "db", Usage: "start, stop, inspect, back up or restore the database", Category: building,
		Subcommands: []*cli.Command{
			{Name: "start", Usage: "start the managed server", Action: func(c *cli.Context) error {
				return withDB(c, func(*graph.DB) error { return runStatus(c) })
			}},
			{Name: "stop", Usage: "stop the managed server", Action: runStop},
			{Name: "status", Usage: "show whether it runs, Browser's address and how to log in", Action: runStatus},
			{
				Name: "backup", Usage: "write the facts, metadata, corrections and removals to one file", ArgsUsage: "[FILE]", Action: runBackup,
				Flags: []cli.Flag{outputFlag("markergraph-DATE.backup")},
			},
			{Name: "restore", Usage: "check a backup, and replace everything with it", ArgsUsage: "FILE", Action: runRestore},
		},
	}
}

func runStop(c *cli.Context) error {
	if c.String("uri") != "" {
		return usagef("markergraph stops only its own server, not the one at --uri or NEO4J_URI")
	}
	w := workspace(c)
	wasRunning, err := w.Stop(c.Context)
	switch {
	case err != nil:
		return err
	case wasRunning:
		logOf(c).Printf("Neo4j has stopped.")
	case !w.Status().Exists:
		logOf(c).Printf("Neo4j was not running: %s has no database.", w.Dir)
	default:
		logOf(c).Printf("Neo4j was not running.")
	}
	return nil
}

func runStatus(c *cli.Context) (err error) {
	w, out := workspace(c), c.App.Writer
	if err := w.Find(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	switch s := w.Status(); {
	case w.URI != "":
		return withDB(c, func(*graph.DB) error {
			_, err := fmt.Fprintf(out, "The Neo4j at %s answers.\n", w.URI)
			return err
		})
	case s.Running:
		_, err = fmt.Fprintf(out, "Neo4j %s is running for %s, as process %d.\nBrowser:  %s\nBolt:     %s\n"+
			"Log in as neo4j, with the password in %s\n",
			s.Version, w.Dir, s.PID, s.Browser, s.URI, s.PasswordFile)
	case s.Exists:
		_, err = fmt.Fprintf(out, "Neo4j is stopped. The next command that needs it starts it, as does: %s\n", again(c, "db start"))
	default:
		_, err = fmt.Fprintf(out, "Neo4j is stopped: %s.\n", noDatabase(w))
	}
	return err
}

func runBackup(c *cli.Context) error {
	file := cmp.Or(c.String("output"), c.Args().First(), time.Now().Format("markergraph-2006-01-02-150405.backup"))
	return update(c, func(r *graph.Run) error {
		papers, err := r.Backup(c.Context, file)
		if err == nil {
			r.Logf("Wrote %s, with the facts of %d files.", file, papers)
		}
		return err
	})
}

func runRestore(c *cli.Context) error {
	if _, err := os.Stat(c.Args().First()); err != nil { // before a workspace is made for it
		return fmt.Errorf("cannot read the backup: %w", err)
	}
	return update(c, func(r *graph.Run) error {
		papers, err := r.Restore(c.Context, c.Args().First())
		if err != nil {
			return err
		}
		r.Logf("Restored the facts of %d files.", papers)
		return conclude(c, r)
	})
}
