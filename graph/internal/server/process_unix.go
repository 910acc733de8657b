//go:build unix

package server

import (
	"syscall"

	"github.com/shirou/gopsutil/v4/process"
)

// detached keeps the terminal's Ctrl-C and hang-up from the server.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// askToStop has the server end in order.
func askToStop(server *process.Process) error { return server.Terminate() }
