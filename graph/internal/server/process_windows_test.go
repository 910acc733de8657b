package server

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

func TestAServerIsAskedToStopAndNotKilled(t *testing.T) {
	const asServer = "MARKERGRAPH_TEST_AS_SERVER"
	if os.Getenv(asServer) != "" {
		interrupted := make(chan os.Signal, 1)
		signal.Notify(interrupted, os.Interrupt)
		fmt.Println()
		select {
		case <-interrupted:
		case <-time.After(time.Minute):
			t.Fatal("no Ctrl-C came")
		}
		return
	}
	standIn := exec.Command(os.Args[0], "-test.run", t.Name())
	standIn.Env, standIn.SysProcAttr = append(os.Environ(), asServer+"=1"), detached()
	ready, err := standIn.StdoutPipe()
	if err == nil {
		err = standIn.Start()
	}
	if err == nil {
		_, err = ready.Read(make([]byte, 1))
	}
	if err == nil {
		err = askToStop(&process.Process{Pid: int32(standIn.Process.Pid)})
	}
	if err != nil {
		t.Fatal(err)
	}
	if err := standIn.Wait(); err != nil {
		t.Errorf("the server did not end in order: %v", err)
	}
}
