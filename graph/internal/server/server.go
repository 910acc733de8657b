// Package server runs a Neo4j of the workspace's own, on loopback ports, detached from the command that starts it.
package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/markergraph/markergraph/internal/output/progress"
)

// pollInterval is how often a lock, a port or a process is looked at: too short for a user to notice, and next to no work.
const pollInterval = 100 * time.Millisecond

// Server is the managed server of the workspace in Dir.
type Server struct {
	Dir string
	Log progress.Log

	Coming int // about how many papers are to be loaded; 0 if none are, or it is not known
}

// Instance is where a server listens.
type Instance struct {
	PID   int32 `json:"pid"`
	Bolt  int   `json:"bolt"`
	HTTP  int   `json:"http"`
	Small bool  `json:"small"` // it was started for a small collection

	Java string `json:"java"` // the program that ran it
}

// URI returns the address for drivers.
func (i Instance) URI() string { return fmt.Sprintf("bolt://127.0.0.1:%d", i.Bolt) }

// Browser returns the address of Neo4j Browser.
func (i Instance) Browser() string { return fmt.Sprintf("http://localhost:%d/browser/", i.HTTP) }

func (s Server) home(parts ...string) string {
	return filepath.Join(append([]string{s.Dir, "neo4j"}, parts...)...)
}

// PasswordFile returns the file with the password of the user neo4j.
func (s Server) PasswordFile() string { return filepath.Join(s.Dir, "password") }

// Password reads the password.
func (s Server) Password() (string, error) {
	data, err := os.ReadFile(s.PasswordFile())
	return strings.TrimSpace(string(data)), err
}

func (s Server) instanceFile() string { return s.home("instance.json") }

// Exists reports whether the workspace has a database, and fails if that cannot be told.
func (s Server) Exists() (bool, error) {
	_, err := os.Stat(s.home("data", "databases"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, fmt.Errorf("cannot read the workspace %s: %w", s.Dir, errors.Unwrap(err))
	}
	return err == nil, nil
}

func (s Server) lock(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(s.home("conf"), 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the workspace: %w", err)
	}
	lock := flock.New(s.home("start.lock"))
	_, err := lock.TryLockContext(ctx, pollInterval)
	return lock, err
}
