package main

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/markergraph/markergraph/graph"
)

// cost is what one command took. The program's figures include its readers of PDFs, which are processes of their own.
type cost struct {
	seconds          float64
	cpu, serverCPU   float64 // seconds
	peak, serverPeak uint64  // resident bytes
}

func quickerFirst(a, b cost) int { return cmp.Compare(a.seconds, b.seconds) }

const (
	sampleEvery = 50 * time.Millisecond
	// Finding a process's children reads the list of all processes, so that is done only at every so many samples.
	listEvery   = 10
	exitSkipped = 3 // the command did its work, but for some files
)

func (t *trial) measure(args ...string) (c cost, err error) {
	var messages strings.Builder
	command := t.command(args...)
	command.Stderr = &messages
	before, began := cpuOf(t.server()), time.Now()
	if err := command.Start(); err != nil {
		return c, err
	}
	ended := make(chan error, 1)
	go func() {
		err := command.Wait()
		c.seconds = time.Since(began).Seconds()
		ended <- err
	}()
	c.peak, c.serverPeak = t.watch(&process.Process{Pid: int32(command.Process.Pid)}, func() bool { return len(ended) > 0 })
	err = <-ended
	failed := err != nil && command.ProcessState.ExitCode() != exitSkipped
	if failed || strings.Contains(messages.String(), graph.CorrectionsFile+" line") {
		return c, fmt.Errorf("%s %q has failed, or refused a correction:\n%s", t.program, args, &messages)
	}
	c.cpu, c.serverCPU = (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), cpuOf(t.server())-before
	return c, nil
}

// watch returns the peaks of memory, once the program has ended.
func (t *trial) watch(program *process.Process, ended func() bool) (peak, serverPeak uint64) {
	var server *process.Process
	var children []*process.Process
	for sample := 0; !ended(); sample++ {
		if sample%listEvery == 0 {
			children, _ = program.Children() // it may have none
			server = t.server()
		}
		sum := residentOf(program)
		for _, child := range children {
			if name, _ := child.Name(); !strings.HasPrefix(name, "java") {
				sum += residentOf(child)
			}
		}
		peak, serverPeak = max(peak, sum), max(serverPeak, residentOf(server))
		time.Sleep(sampleEvery)
	}
	return peak, serverPeak
}

// server returns a process with the id 0, which has no figures, while none runs.
func (t *trial) server() *process.Process {
	return &process.Process{Pid: int32(t.workspace.Status().PID)}
}

func residentOf(p *process.Process) uint64 {
	if memory, err := p.MemoryInfo(); err == nil {
		return memory.RSS
	}
	return 0
}

func cpuOf(p *process.Process) float64 {
	if times, err := p.Times(); err == nil {
		return times.User + times.System
	}
	return 0
}
