package server

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

// condition is what has become of the process that a workspace started last.
type condition int

const (
	ended condition = iota
	live
	stranded // it runs, but the workspace was renamed or moved under it, and it knows its files by their old paths
)

const homeFlag = "--home-dir="

// Running returns the last known instance, and whether it still runs.
func (s Server) Running() (Instance, bool) {
	i, now := s.inspect()
	return i, now != ended
}

// inspect knows the server by its working folder, which follows a rename. Its process id alone proves nothing:
// that may have been given to another program, and a workspace may be a copy of one whose server runs.
func (s Server) inspect() (i Instance, now condition) {
	data, _ := os.ReadFile(s.instanceFile())
	if json.Unmarshal(data, &i) != nil {
		return i, ended
	}
	server := &process.Process{Pid: i.PID}
	startedIn, isServer := homeOf(server)
	if !isServer {
		return i, ended
	}
	worksIn, err := server.Cwd()
	if err != nil { // another user's process does not tell
		worksIn = startedIn
	}
	switch {
	case s.isHome(worksIn) && s.isHome(startedIn):
		return i, live
	case s.isHome(worksIn):
		return i, stranded
	case isGone(worksIn) && isGone(startedIn): // a move to another disk copies, and then deletes
		return i, stranded
	}
	return i, ended
}

// homeOf returns the home that a Neo4j was started with.
func homeOf(server *process.Process) (string, bool) {
	args, _ := server.CmdlineSlice()
	for _, arg := range args {
		if dir, found := strings.CutPrefix(strings.Trim(arg, `"`), homeFlag); found {
			return dir, true
		}
	}
	return "", false
}

func (s Server) isHome(dir string) bool {
	own, ownErr := os.Stat(s.home())
	other, otherErr := os.Stat(dir)
	return ownErr == nil && otherErr == nil && os.SameFile(own, other)
}

func isGone(dir string) bool {
	_, err := os.Stat(dir)
	return errors.Is(err, fs.ErrNotExist)
}

const (
	stopPatience = time.Minute            // Neo4j writes its cache every minute, so an orderly end has little left to write
	releaseDelay = 200 * time.Millisecond // a process lets go of its files a moment after its arguments are gone
)

// Stop ends the server, and reports whether it was running.
func (s Server) Stop(ctx context.Context) (bool, error) { return s.stop(ctx, stopPatience) }

// stop kills a server that outlasts the patience, since on a full disk Neo4j tries for ever to write its cache.
// It kills a stranded one at once, since an orderly end would write to the old paths, where another workspace may now lie.
// What a server has committed is in its transaction log, from which the next start recovers.
func (s Server) stop(ctx context.Context, patience time.Duration) (bool, error) {
	if _, err := s.Exists(); err != nil {
		return false, err
	}
	i, now := s.inspect()
	if now == ended {
		return false, nil
	}
	server := &process.Process{Pid: i.PID}
	end := func() error { return askToStop(server) }
	if now == stranded {
		s.Log.Printf("The workspace was moved while Neo4j ran, so that server is killed. Neo4j recovers at its next start.")
		end = server.Kill
	}
	if err := end(); err != nil {
		return true, err
	}
	overdue := time.After(patience)
	for running := true; running && ctx.Err() == nil; _, running = s.Running() {
		select {
		case <-overdue:
			s.Log.Printf("Neo4j is killed, since it has not stopped in %v. It recovers at its next start.", patience)
			if err := server.Kill(); err != nil {
				return true, err
			}
		case <-time.After(pollInterval):
		}
	}
	time.Sleep(releaseDelay)
	return true, ctx.Err()
}
