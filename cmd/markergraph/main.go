// Command markergraph finds the methods, datasets and metrics in AI papers, traces each to the paper
// that introduced it, and keeps it all in Neo4j.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/memory"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// usageError is a command line that makes no sense.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errSkipped ends a command that did its work, but for the files that it has named.
var errSkipped = errors.New("some files were skipped")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit(memory.Available()))
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
	}
	os.Exit(run(ctx, os.Args, os.Stdin, os.Stdout, os.Stderr))
}

// garbagePercent saves a third of the collector's usual work, and keeps 10,000 papers within 1.5 GB.
const garbagePercent = 150

// softLimit is the size near which garbage is collected sooner. It leaves half of the memory to the database.
func softLimit(available uint64) int64 {
	const enough = 3400 << 20 // so that garbage does not pile up on a large machine
	return int64(min(available/2, enough))
}

func run(ctx context.Context, args []string, in io.Reader, out, messages io.Writer) int {
	app := newApp()
	app.Reader, app.Writer, app.ErrWriter = in, out, messages
	err := app.RunContext(ctx, flagsFirst(app.Commands, args))
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errSkipped):
		return exitSkipped
	case ctx.Err() != nil:
		err = errors.New("interrupted; the same command goes on from here")
	}
	for line := range strings.Lines("markergraph: " + err.Error()) {
		progress.Log{Out: messages}.Printf("%s", strings.TrimSuffix(line, "\n"))
	}
	return exitCode(err)
}

const (
	exitDone    = 0
	exitFailed  = 1
	exitUsage   = 2
	exitSkipped = 3
	exitLocked  = 4
)

func exitCode(err error) int {
	_, fromLibrary := errors.AsType[cli.ExitCoder](err)
	unknownTopic := fromLibrary && strings.HasPrefix(err.Error(), "No help topic")
	switch {
	case errors.As(err, new(usageError)) || unknownTopic:
		return exitUsage
	case errors.Is(err, graph.ErrLocked):
		return exitLocked
	}
	return exitFailed
}

func newApp() *cli.App {
	app := &cli.App{
		Name:  "markergraph",
		Usage: "trace the methods, datasets and metrics in AI papers to their origins",
		Description: "Start with:\n   markergraph cite ResNet Adam SQuAD\n   markergraph build ~/papers\n   markergraph trace ResNet\n\n" +
			"Exit codes: 0 done, 1 failed, 2 wrong usage, 3 done but some files were skipped, 4 another run holds the lock.",
		Version:                   version(),
		Commands:                  commands(),
		Action:                    noSuchCommand,
		OnUsageError:              wrongFlag,
		ExitErrHandler:            func(*cli.Context, error) {}, // only main ends the process
		EnableBashCompletion:      true,
		DisableSliceFlagSeparator: true, // names and paths may hold commas
	}
	prepare(app.Commands)
	return app
}

func commands() []*cli.Command {
	return []*cli.Command{
		buildCommand(), addCommand(), loadCommand(), analyzeCommand(), removeCommand(),
		scheduleCommand(), searchesCommand(), changesCommand(), runsCommand(), dbCommand(),
		citeCommand(), traceCommand(), papersCommand(), paperCommand(), compareCommand(), trendCommand(), topCommand(),
		leaderboardCommand(), benchmarksCommand(), baselinesCommand(), countriesCommand(), institutionsCommand(),
		venuesCommand(), spreadCommand(), clustersCommand(),
		lineageCommand(), roadmapCommand(), missingCommand(), influenceCommand(),
		queryCommand(), reportCommand(), serveCommand(), browseCommand(), exportCommand(),
		atlasCommand(), mcpCommand(), extractCommand(), tagCommand(), trainCommand(), evalCommand(), completionCommand(),
	}
}

// The groups of commands in the help, which lists them in the order of the alphabet.
const (
	building  = "Building the graph"
	asking    = "Names and their origins"
	surveying = "Papers, for a survey"
	measuring = "Research as a whole"
	looking   = "Seeing and sharing it"
	offline   = "Without a database"
)

func version() string {
	if info, found := debug.ReadBuildInfo(); found && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func logOf(c *cli.Context) progress.Log { return progress.Log{Out: c.App.ErrWriter} }
