// Package server runs a Neo4j of the workspace's own, on loopback ports, detached from the command that starts it.
package server

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/shirou/gopsutil/v4/process"

	"github.com/markergraph/markergraph/internal/progress"
)

// Server is the managed server of the workspace in Dir.
type Server struct {
	Dir string
	Log progress.Log
}

// Instance is where a server listens.
type Instance struct {
	PID  int32 `json:"pid"`
	Bolt int   `json:"bolt"`
	HTTP int   `json:"http"`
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

// Exists reports whether the workspace has a database.
func (s Server) Exists() bool {
	_, err := os.Stat(s.home("data", "databases"))
	return err == nil
}

// Running returns the last known instance, and whether it still runs. A process id may have been
// given to another program, and a workspace may be a copy, so the process must name this home.
func (s Server) Running() (i Instance, running bool) {
	data, _ := os.ReadFile(s.home("instance.json"))
	if json.Unmarshal(data, &i) != nil {
		return i, false
	}
	args, _ := (&process.Process{Pid: i.PID}).CmdlineSlice()
	own, err := os.Stat(s.home())
	return i, err == nil && slices.ContainsFunc(args, func(arg string) bool {
		dir, found := strings.CutPrefix(strings.Trim(arg, `"`), "--home-dir=")
		other, err := os.Stat(dir)
		return found && err == nil && os.SameFile(own, other)
	})
}

func (s Server) lock(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(s.home("conf"), 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the workspace: %w", err)
	}
	lock := flock.New(s.home("start.lock"))
	_, err := lock.TryLockContext(ctx, 100*time.Millisecond)
	return lock, err
}

// Stop ends the server, and reports whether it was running.
func (s Server) Stop(ctx context.Context) (bool, error) { return s.stop(ctx, time.Minute) }

// stop kills a server that outlasts the patience. On a full disk Neo4j tries for ever to write its cache;
// what it has committed is in its transaction log, from which the next start recovers.
func (s Server) stop(ctx context.Context, patience time.Duration) (bool, error) {
	i, running := s.Running()
	if !running {
		return false, nil
	}
	server := &process.Process{Pid: i.PID}
	if err := server.Terminate(); err != nil {
		return true, err
	}
	for overdue := time.After(patience); running && ctx.Err() == nil; _, running = s.Running() {
		select {
		case <-overdue:
			s.Log.Printf("Neo4j is killed, since it has not stopped in %v. It recovers at its next start.", patience)
			if err := server.Kill(); err != nil {
				return true, err
			}
		case <-time.After(100 * time.Millisecond):
		}
	}
	time.Sleep(200 * time.Millisecond) // its files are released a moment after its arguments are
	return true, ctx.Err()
}
