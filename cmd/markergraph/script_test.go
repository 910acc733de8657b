package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// runScripts runs the scripts in a folder of testdata. They know three commands beside testscript's own:
//
//	[!] markergraph ARG...    runs the program in this process, and adds all that it says to the file "transcript"
//	input FILE                gives the next run its stdin
//	mask PATTERN REPLACEMENT  hides a part of the transcript that differs from run to run
//
// A script ends with `cmp transcript want`, and -update writes "want" anew. In a transcript, the lines of stderr start with "! ".
func runScripts(t *testing.T, folder string) {
	papers, err := filepath.Abs(sample)
	check(t, err)
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("testdata", folder),
		UpdateScripts: *updateGolden,
		Setup: func(env *testscript.Env) error {
			env.Setenv("SAMPLE", papers)
			env.Setenv("DATA", testdb.Config.Dir)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"markergraph": scriptRun, "input": scriptInput, "mask": scriptMask},
	})
}

// oneRun makes the scripts take turns, since the runs of a process share the library's --help flag.
var oneRun sync.Mutex

// toldWhenSlow matches the lines of progress, which only a slow machine prints.
var toldWhenSlow = regexp.MustCompile(`( took \w+\.|, about \w+ left)\n`)

func scriptRun(ts *testscript.TestScript, mustFail bool, args []string) {
	oneRun.Lock()
	defer oneRun.Unlock()
	code, out, messages := call(context.Background(), ts.Getenv("INPUT"), args...)
	ts.Setenv("INPUT", "")
	if failed := code != 0; failed != mustFail {
		ts.Fatalf("exit %d:\n%s%s", code, out, messages)
	}
	var said strings.Builder
	fmt.Fprintf(&said, "$ markergraph %s\n%s", strings.Join(args, " "), out)
	for line := range strings.Lines(messages) {
		if !toldWhenSlow.MatchString(line) {
			said.WriteString("! " + line)
		}
	}
	if code != 0 {
		fmt.Fprintf(&said, "[exit %d]\n", code)
	}
	paths := strings.NewReplacer(ts.Getenv("WORK"), "$WORK", ts.Getenv("SAMPLE"), "$SAMPLE", ts.Getenv("DATA"), "$DATA")
	editTranscript(ts, func(before string) string {
		if before != "" {
			before += "\n"
		}
		return before + paths.Replace(said.String())
	})
}

func scriptInput(ts *testscript.TestScript, _ bool, args []string) {
	if len(args) != 1 {
		ts.Fatalf("usage: input FILE")
	}
	ts.Setenv("INPUT", ts.ReadFile(args[0]))
}

func scriptMask(ts *testscript.TestScript, _ bool, args []string) {
	if len(args) != 2 {
		ts.Fatalf("usage: mask PATTERN REPLACEMENT")
	}
	pattern, err := regexp.Compile("(?m)" + args[0])
	ts.Check(err)
	editTranscript(ts, func(before string) string { return pattern.ReplaceAllString(before, args[1]) })
}

func editTranscript(ts *testscript.TestScript, edit func(string) string) {
	file := ts.MkAbs("transcript")
	before, err := os.ReadFile(file)
	if !errors.Is(err, fs.ErrNotExist) {
		ts.Check(err)
	}
	ts.Check(os.WriteFile(file, []byte(edit(string(before))), 0o600))
}

func TestGoldenScriptsWithoutADatabase(t *testing.T) { runScripts(t, "offline") }

// The sample is built once, by the one script in testdata/build. The scripts in testdata/sample only ask.
func TestGoldenScriptsOnTheSample(t *testing.T) {
	testdb.Empty(t)
	t.Run("build", func(t *testing.T) { runScripts(t, "build") })
	t.Run("ask", func(t *testing.T) { runScripts(t, "sample") })
	t.Run("assistant", expectTools)
	t.Run("survey", expectWalkThrough)
	t.Run("study", expectStudy)
	t.Run("other figures", expectOtherFigures)
	t.Run("Browser's queries", func(t *testing.T) {
		files, err := filepath.Glob("../../cypher/browser/*.cypher")
		check(t, err)
		var queries []string
		for _, file := range files {
			query, err := os.ReadFile(file)
			check(t, err)
			queries = append(queries, string(query))
		}
		expectRows(t, queries)
	})
	t.Run("cookbook", func(t *testing.T) {
		cookbook, err := os.ReadFile("../../docs/graph.md")
		check(t, err)
		var queries []string
		for _, block := range strings.Split(string(cookbook), "```cypher\n")[1:] {
			query, _, _ := strings.Cut(block, "```")
			queries = append(queries, query)
		}
		expectRows(t, queries)
	})
}

// expectRows checks that there are queries, and that each finds something.
func expectRows(t *testing.T, queries []string) {
	t.Helper()
	if len(queries) == 0 {
		t.Fatal("there are no queries")
	}
	for _, query := range queries {
		expect(t, 0, `^\[\n\{`, "query", query, "--format", "json")
	}
}
