package main

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

var (
	loaderFaults = flag.Int("kill-loader", 4, "how often TestKilledRunsAreRepaired kills the loader")
	serverFaults = flag.Int("kill-neo4j", 1, "how often it then kills Neo4j")
)

// The kills fall in load and in analyze by turns, at a random share of the time that the command takes undisturbed.
func TestKilledRunsAreRepaired(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	papers := invent.Corpus(random, 300)
	before, all := invent.Write(t, papers[100:200]...), invent.Write(t, papers...)
	commands := [][]string{{"load", all}, {"analyze"}}
	prepare := func() {
		testdb.Empty(t)
		expect(t, 0, "100 read", "build", before)
	}
	var took [2]time.Duration
	for range 2 { // the first time, the server is still cold
		prepare()
		for i, command := range commands {
			began := time.Now()
			check(t, asProcess(command...).Run())
			took[i] = time.Since(began)
		}
	}
	want := testdb.Dump(t, testdb.Open(t))
	for i := 0; i < *loaderFaults+*serverFaults; {
		turn := i % len(commands)
		prepare()
		for _, earlier := range commands[:turn] {
			expect(t, 0, "", earlier...)
		}
		delay := time.Duration(random.Float64() * float64(took[turn]))
		began := time.Now()
		killed, ended := killAfter(t, asProcess(commands[turn]...), delay, i >= *loaderFaults)
		if !killed {
			check(t, ended)
			took[turn] = time.Since(began)
			continue
		}
		t.Logf("%s, killed after %v, ended with: %v", commands[turn][0], delay, ended)
		expect(t, 0, "has 300 papers", "build", all)
		testdb.Same(t, "after a kill", testdb.Dump(t, testdb.Open(t)), want)
		if ended != nil { // a kill counts only if it hits: a command that finds Neo4j dead starts it again
			i++
		}
	}
}

// killAfter starts a program and, unless it ends within the delay, kills it or its Neo4j. It returns how the program ended.
func killAfter(t *testing.T, program *exec.Cmd, delay time.Duration, killServer bool) (killed bool, ended error) {
	check(t, program.Start())
	victim := program.Process
	if killServer {
		var err error
		victim, err = os.FindProcess(testdb.Config.Status().PID)
		check(t, err)
	}
	exit := make(chan error, 1)
	go func() { exit <- program.Wait() }()
	select {
	case err := <-exit:
		return false, err
	case <-time.After(delay):
	}
	if err := victim.Kill(); !errors.Is(err, os.ErrProcessDone) {
		check(t, err)
	}
	return true, <-exit
}

// A full disk leaves part of a transaction at the end of Neo4j's log.
func TestATornLogIsRepaired(t *testing.T) {
	papers := invent.Write(t, invent.Corpus(rand.New(rand.NewPCG(3, 4)), 20)...)
	testdb.Empty(t)
	expect(t, 0, "20 read", "build", papers)
	want := testdb.Dump(t, testdb.Open(t))
	expect(t, 0, "", "db", "stop")
	logs, err := filepath.Glob(filepath.Join(testdb.Config.Dir, "neo4j/data/transactions/neo4j/neostore.transaction.db.*"))
	check(t, err)
	log, err := os.OpenFile(logs[len(logs)-1], os.O_APPEND|os.O_WRONLY, 0)
	check(t, err)
	_, err = log.WriteString(strings.Repeat("half a transaction", 1000))
	check(t, errors.Join(err, log.Close()))
	expect(t, 0, "was cut short", "build", papers)
	testdb.Same(t, "after a torn write", testdb.Dump(t, testdb.Open(t)), want)
}

// asProcess runs the test binary as markergraph, on the tests' workspace.
func asProcess(args ...string) *exec.Cmd {
	program := exec.Command(os.Args[0], append(args, "--data", testdb.Config.Dir)...)
	program.Env = append(os.Environ(), asProgram+"=1")
	return program
}
