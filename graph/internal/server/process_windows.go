package server

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"github.com/shirou/gopsutil/v4/process"
	"golang.org/x/sys/windows"
)

// detached gives the server a hidden console of its own. That keeps the user's Ctrl-C and closing from it, and lets askToStop reach it.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// interruptVariable tells a copy of this program which process to interrupt.
const interruptVariable = "MARKERGRAPH_INTERRUPT"

// askToStop sends the server a Ctrl-C, which is the only way to have Java on Windows end in order. The sender must give up its own
// console for the server's, so a copy of this program does it. A server that has no console can only be killed.
func askToStop(server *process.Process) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	sender := exec.Command(program)
	sender.Env = append(os.Environ(), fmt.Sprint(interruptVariable, "=", server.Pid))
	sender.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
	if sender.Run() != nil {
		return server.Kill()
	}
	return nil
}

func init() {
	pid, err := strconv.Atoi(os.Getenv(interruptVariable))
	if err != nil {
		return
	}
	if interrupt(pid) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func interrupt(pid int) error {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	if ok, _, err := kernel.NewProc("AttachConsole").Call(uintptr(pid)); ok == 0 {
		return err
	}
	const ignoreOwnCopy = 1 // the event goes to every process on the console
	if ok, _, err := kernel.NewProc("SetConsoleCtrlHandler").Call(0, ignoreOwnCopy); ok == 0 {
		return err
	}
	return windows.GenerateConsoleCtrlEvent(windows.CTRL_C_EVENT, 0)
}
