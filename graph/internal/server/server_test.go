//go:build unix

package server

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/markergraph/markergraph/internal/progress"
)

func TestAServerThatWillNotStopIsKilled(t *testing.T) {
	var log strings.Builder
	s := Server{Dir: t.TempDir(), Log: progress.Log{Out: &log}}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check(os.Mkdir(s.home(), 0o700))
	stuck := exec.CommandContext(t.Context(), "sh", "-c", "trap '' TERM; echo; while :; do sleep 1; done", "--home-dir="+s.home())
	ready, err := stuck.StdoutPipe()
	check(err)
	check(stuck.Start())
	_, err = ready.Read(make([]byte, 1))
	check(err)
	check(os.WriteFile(s.home("instance.json"), fmt.Appendf(nil, `{"pid": %d}`, stuck.Process.Pid), 0o600))

	wasRunning, err := s.stop(t.Context(), 10*time.Millisecond)
	check(err)
	if ended := fmt.Sprint(stuck.Wait()); !wasRunning || ended != "signal: killed" || !strings.Contains(log.String(), "is killed") {
		t.Errorf("was running: %v; ended with %s; logged %q", wasRunning, ended, log.String())
	}
}
