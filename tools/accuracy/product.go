package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// product is the path of a markergraph binary.
type product string

// userSettings would change what is measured, or aim a build at the user's own database.
var userSettings = []string{"NEO4J_URI", "GROBID_URL", "MARKERGRAPH_MODEL", "MARKERGRAPH_DATA"}

const (
	exitUnknownName  = 1 // also any other failure, but then there are no rows
	exitFilesSkipped = 3
)

func (p product) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, string(p), args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains(userSettings, name)
	})
	cmd.Env = append(cmd.Env, "MARKERGRAPH_ATLAS=none")                   // the built-in one is made of the very papers that are measured
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that it releases its lock
	return cmd
}

// do runs a slow command, with its progress on stderr. Skipped files are no failure: the measures count them.
func (p product) do(ctx context.Context, args ...string) error {
	return p.doTelling(ctx, os.Stderr, args...)
}

func (p product) doTelling(ctx context.Context, progress io.Writer, args ...string) error {
	cmd := p.command(ctx, args...)
	cmd.Stdout, cmd.Stderr = progress, progress
	if err := cmd.Run(); err != nil && exitCode(err) != exitFilesSkipped {
		return fmt.Errorf("markergraph %s: %w", args[0], err)
	}
	return nil
}

// output runs a command and returns what it printed, even if it failed.
func (p product) output(ctx context.Context, args ...string) ([]byte, error) {
	var messages bytes.Buffer
	cmd := p.command(ctx, args...)
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("markergraph %s: %w: %s", args[0], err, bytes.TrimSpace(messages.Bytes()))
	}
	return out, err
}

// ask runs a command with --format json, and decodes its rows by column name.
func ask[Row any](ctx context.Context, p product, command string, args ...string) ([]Row, error) {
	out, err := p.output(ctx, slices.Concat([]string{command, "--format", "json"}, args)...)
	othersAnswered := (command == "trace" || command == "cite") && exitCode(err) == exitUnknownName && json.Valid(out)
	if err != nil && !othersAnswered {
		return nil, err
	}
	var rows []Row
	if err := json.Unmarshal(out, &rows); err != nil {
		return nil, fmt.Errorf("the output of markergraph %s: %w", command, err)
	}
	return rows, nil
}

func exitCode(err error) int {
	var exit *exec.ExitError
	if errors.As(err, &exit) {
		return exit.ExitCode()
	}
	return 0
}
