//go:build unix

package server

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/markergraph/markergraph/internal/output/progress"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stuckServer starts a stand-in for the workspace's Neo4j, which only a kill ends.
func stuckServer(t *testing.T, s Server) *exec.Cmd {
	check(t, os.MkdirAll(s.home(), 0o700))
	stuck := exec.CommandContext(t.Context(), "sh", "-c", "trap '' TERM; echo; while :; do sleep 1; done", homeFlag+s.home())
	stuck.Dir = s.home()
	ready, err := stuck.StdoutPipe()
	check(t, err)
	check(t, stuck.Start())
	_, err = ready.Read(make([]byte, 1))
	check(t, err)
	check(t, os.WriteFile(s.instanceFile(), fmt.Appendf(nil, `{"pid": %d}`, stuck.Process.Pid), 0o600))
	return stuck
}

func TestAServerThatWillNotStopIsKilled(t *testing.T) {
	var log strings.Builder
	s := Server{Dir: t.TempDir(), Log: progress.Log{Out: &log}}
	stuck := stuckServer(t, s)
	wasRunning, err := s.stop(t.Context(), 10*time.Millisecond)
	check(t, err)
	if exit := fmt.Sprint(stuck.Wait()); !wasRunning || exit != "signal: killed" || !strings.Contains(log.String(), "is killed") {
		t.Errorf("was running: %v; ended with %s; logged %q", wasRunning, exit, log.String())
	}
}

func TestAServerFollowsItsWorkspaceButNoCopy(t *testing.T) {
	root := t.TempDir()
	first, renamed, copied := Server{Dir: root + "/first"}, Server{Dir: root + "/renamed"}, Server{Dir: root + "/copied"}
	expect := func(what string, s Server, want condition) {
		t.Helper()
		if _, got := s.inspect(); got != want {
			t.Errorf("%s: condition %d, want %d", what, got, want)
		}
	}
	stuck := stuckServer(t, first)
	check(t, os.CopyFS(copied.Dir, os.DirFS(first.Dir)))
	expect("the workspace", first, live)
	expect("a copy", copied, ended)

	check(t, os.Rename(first.Dir, renamed.Dir))
	expect("the renamed workspace", renamed, stranded)
	expect("a copy of the renamed workspace", copied, ended)
	check(t, os.CopyFS(first.Dir, os.DirFS(copied.Dir)))
	expect("a copy under the old name", first, ended)

	check(t, os.RemoveAll(first.Dir))
	check(t, os.RemoveAll(renamed.Dir))
	expect("a move by copy and delete", copied, stranded)
	wasRunning, err := copied.Stop(t.Context())
	check(t, err)
	if exit := fmt.Sprint(stuck.Wait()); !wasRunning || exit != "signal: killed" {
		t.Errorf("was running: %v; ended with %s", wasRunning, exit)
	}
}
