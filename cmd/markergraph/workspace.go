package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func workspace(c *cli.Context) graph.Config {
	dir := c.String("data")
	if dir == "" {
		home, _ := os.UserHomeDir() // without one, the workspace is in the current folder
		dir = filepath.Join(home, ".markergraph")
	}
	return graph.Config{
		Dir: dir, URI: c.String("uri"), Log: c.App.ErrWriter, Memory: hostOf(c).memory,
		Username: os.Getenv("NEO4J_USERNAME"), Password: os.Getenv("NEO4J_PASSWORD"), Database: os.Getenv("NEO4J_DATABASE"),
	}
}

// host is what serve or schedule passes to the commands that it runs.
type host struct {
	memory       *graph.Memory
	writesReport bool // later, so the command need not
}

func (h host) runs(app *cli.App) { app.Metadata = map[string]any{"host": h} }

// hostOf returns zero for a command that the user has typed.
func hostOf(c *cli.Context) host {
	h, _ := c.App.Metadata["host"].(host)
	return h
}

// again returns how to call markergraph on the same graph.
func again(c *cli.Context, command string) string {
	for flag, variable := range map[string]string{"data": "MARKERGRAPH_DATA", "uri": "NEO4J_URI"} {
		if value := c.String(flag); value != "" && value != os.Getenv(variable) {
			command += fmt.Sprintf(" --%s %q", flag, value)
		}
	}
	return "markergraph " + command
}

// makeDatabase lists the commands that may make one. To any other, a workspace without one is most likely a mistyped --data.
var makeDatabase = []string{"build", "load", "add", "schedule", "start", "restore"}

func noDatabase(w graph.Config) string {
	return w.Dir + " has no database yet. Check --data, or make one with `markergraph build PATH`"
}

func withDB(c *cli.Context, use func(*graph.DB) error) error {
	return withWorkspace(c, workspace(c), use)
}

func withWorkspace(c *cli.Context, w graph.Config, use func(*graph.DB) error) error {
	if errors.Is(w.Find(), fs.ErrNotExist) && !slices.Contains(makeDatabase, c.Command.Name) {
		return errors.New(noDatabase(w))
	}
	db, err := graph.Open(c.Context, w)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

// update does work under the writer's lock, and then repeats what is wrong with the user's metadata and corrections.
func update(c *cli.Context, work func(*graph.Run) error) error {
	return updateWorkspace(c, workspace(c), work)
}

func updateWorkspace(c *cli.Context, w graph.Config, work func(*graph.Run) error) error {
	return withWorkspace(c, w, func(db *graph.DB) error {
		return db.Update(c.Context, c.Command.Name, func(r *graph.Run) error {
			if err := work(r); err != nil {
				return err
			}
			return errors.Join(logProblems(c, r), logOutdated(c, r.DB))
		})
	})
}

// maxProblems keeps a large library with many faults from pushing the run's own messages off the screen.
const maxProblems = 50

func logProblems(c *cli.Context, r *graph.Run) error {
	problems, err := r.Problems(c.Context)
	for _, problem := range problems[:min(maxProblems, len(problems))] {
		r.Logf("%s", problem)
	}
	if len(problems) > maxProblems {
		r.Logf("... and %d more; the report lists them all.", len(problems)-maxProblems)
	}
	return err
}

// logOutdated says so if the graph holds facts of an older release, since an answer may then be empty for that reason alone.
func logOutdated(c *cli.Context, db *graph.DB) error {
	note, err := db.Outdated(c.Context)
	if note != "" {
		logOf(c).Printf("%s", note)
	}
	return err
}

func periodFlags(more ...cli.Flag) []cli.Flag {
	from, to := yearFlags()
	return figureFlags(append(more, from, to)...)
}

// consult runs questions on a graph that has reached a stage.
func consult(c *cli.Context, stage graph.Stage, use func(analysis.Questions) error) error {
	if c.Int("to") > 0 && c.Int("from") > c.Int("to") {
		return usagef("--from %d is after --to %d", c.Int("from"), c.Int("to"))
	}
	return withDB(c, func(db *graph.DB) error {
		return db.Ask(c.Context, stage, func() error {
			if err := logOutdated(c, db); err != nil {
				return err
			}
			return use(analysis.Questions{
				DB: db, From: c.Int("from"), To: c.Int("to"), Kind: c.String("kind"), Filter: filter(c), Atlas: c.String("atlas"),
			})
		})
	})
}

// ask shows the answer to one question.
func ask(c *cli.Context, stage graph.Stage, question func(analysis.Questions) (*graph.Table, error)) error {
	var t *graph.Table
	err := consult(c, stage, func(q analysis.Questions) (err error) {
		t, err = question(q)
		return err
	})
	if err != nil {
		return err
	}
	return show(c, t)
}
