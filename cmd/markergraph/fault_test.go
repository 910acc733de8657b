package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/markergraph/markergraph/internal/invent"
	"github.com/markergraph/markergraph/internal/testdb"
)

var faults = flag.Int("faults", 4, "how often TestKilledRunsAreRepaired kills; every fourth time it kills Neo4j too")

func TestKilledRunsAreRepaired(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	papers := invent.Corpus(random, 300)
	before, all := invent.Write(t, papers[100:200]...), invent.Write(t, papers...)
	start := func() (*exec.Cmd, time.Time) {
		testdb.Empty(t)
		expect(t, 0, "100 read", "build", before)
		program := exec.Command(os.Args[0], "build", all, "--data", testdb.Config.Dir)
		program.Env = append(os.Environ(), asProgram+"=1")
		check(t, program.Start())
		return program, time.Now()
	}
	program, began := start()
	check(t, program.Wait())
	took, want := time.Since(began), testdb.Dump(t, testdb.Open(t))
	for i := range *faults {
		program, _ := start()
		time.Sleep(time.Duration(random.Float64() * 0.7 * float64(took)))
		if i%4 == 3 {
			server, err := os.FindProcess(testdb.Config.Status().PID)
			check(t, err)
			check(t, server.Kill())
			time.Sleep(500 * time.Millisecond)
		}
		_ = program.Process.Kill() // it may have ended already
		t.Log("the run ended with:", program.Wait())
		expect(t, 0, "has 300 papers", "build", all)
		testdb.Same(t, "after a kill", testdb.Dump(t, testdb.Open(t)), want)
	}
}
