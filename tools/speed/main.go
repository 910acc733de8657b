// Command speed times a first build, one more paper, a corrected score and a rename, each with its report, for one or more programs.
//
//	go run ./tools/speed -papers ~/papers -n 400 ./markergraph-old ./markergraph
//
// Each program gets a workspace and a Neo4j of its own, and they take turns. Leave the machine idle meanwhile.
package main

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph"
)

var (
	folder   = flag.String("papers", "", "the `FOLDER` with the PDF or TEI files")
	count    = flag.Int("n", 0, "take so many of them, evenly spread; 0 takes all")
	rounds   = flag.Int("rounds", 3, "how often each small change is made; the median counts")
	metadata = flag.String("metadata", "", "a `FILE` for the --metadata of the first build")
	keep     = flag.String("keep", "", "leave the papers and workspaces in this new `FOLDER`, as for BenchmarkEverything")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if *folder == "" || flag.NArg() == 0 || *rounds < 1 {
		return errors.New("usage: speed -papers FOLDER [flags] PROGRAM [PROGRAM]; -help lists the flags")
	}
	files, err := choose(*folder, *count, *rounds)
	if err != nil {
		return err
	}
	root := *keep
	if root == "" {
		if root, err = os.MkdirTemp("", "markergraph-speed"); err != nil {
			return err
		}
		defer os.RemoveAll(root)
	}
	fmt.Printf("%d papers\n%-24s %-16s %8s %6s %8s %8s %8s %8s\n", len(files)-*rounds,
		"program", "step", "seconds", "ratio", "cpu", "neo4j", "MB", "neo4j-MB")
	var all trials
	for i, program := range flag.Args() {
		dir := filepath.Join(root, fmt.Sprint(i+1))
		t := &trial{program: program, papers: filepath.Join(dir, "papers"), workspace: graph.Config{Dir: filepath.Join(dir, "workspace")}}
		all = append(all, t)
	}
	err = all.run(files[:*rounds], files[*rounds:])
	for _, t := range all {
		err = errors.Join(err, t.command("db", "stop").Run())
	}
	return err
}

// choose returns some spare files, to be added one by one, and then those of the first build.
func choose(folder string, n, spare int) (chosen []string, err error) {
	var all []string
	err = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if slices.Contains([]string{".pdf", ".xml"}, strings.ToLower(filepath.Ext(path))) {
			path, _ = filepath.Abs(path)
			all = append(all, path)
		}
		return err
	})
	if err != nil || len(all) <= spare {
		return nil, errors.Join(err, fmt.Errorf("%s has too few papers", folder))
	}
	if n += spare; n == spare || n > len(all) {
		n = len(all)
	}
	for i := range n {
		chosen = append(chosen, all[i*len(all)/n])
	}
	for i := range spare { // from all over the list, since neighbours may be of one field
		from := (2*i + 1) * n / (2 * spare)
		chosen[i], chosen[from] = chosen[from], chosen[i]
	}
	return chosen, nil
}

// trial is the runs of one program.
type trial struct {
	program, papers string
	workspace       graph.Config
	corrections     string // so far
}

func (t *trial) command(args ...string) *exec.Cmd {
	return exec.Command(t.program, append(args, "--data", t.workspace.Dir)...)
}

// The queries for lines that every release takes: the scores on the datasets that most papers use, and the most used methods.
const (
	scoreLines = `MATCH (p:Paper)-[r:REPORTS]->(d) WHERE r.method =~ '[A-Za-z]\\w+'
		WITH p, toLower(r.method) AS method, r.value AS value, collect(d) AS datasets WHERE size(datasets) = 1
		RETURN 'score ' + p.id + ' | ' + method + ' | ' + value + ' => value: ' + (value + 0.5)
		ORDER BY datasets[0].papers DESC, p.id, method, value LIMIT %d`
	renameLines = `MATCH (m:Method) WHERE m.name =~ '\\w+' RETURN 'rename method: ' + m.name + ' => ' + m.name + ' Renamed'
		ORDER BY m.papers DESC, m.key LIMIT %d`
)

// trials take turns at each change, since a shared machine's speed drifts from one minute to the next.
type trials []*trial

func (all trials) run(spare, first []string) error {
	var flags []string
	if *metadata != "" {
		flags = []string{"--metadata", *metadata}
	}
	if err := all.step("first build", 1, func(t *trial, _ int) error { return t.add(first...) }, flags...); err != nil {
		return err
	}
	if err := all.step("one more paper", len(spare), func(t *trial, round int) error { return t.add(spare[round]) }); err != nil {
		return err
	}
	for _, step := range []struct{ name, query string }{{"corrected score", scoreLines}, {"rename", renameLines}} {
		lines := map[*trial][]string{}
		for _, t := range all {
			own, err := t.column(fmt.Sprintf(step.query, *rounds))
			if lines[t] = own; err != nil || len(own) < *rounds {
				return errors.Join(err, errors.New("the graph has too little to correct"))
			}
		}
		if err := all.step(step.name, *rounds, func(t *trial, round int) error { return t.correct(lines[t][round]) }); err != nil {
			return err
		}
	}
	return nil
}

// step builds after a change in each of some rounds, and prints each program's median.
func (all trials) step(name string, rounds int, change func(t *trial, round int) error, flags ...string) error {
	costs := map[*trial][]cost{}
	for round := range rounds {
		for _, t := range all {
			if err := change(t, round); err != nil {
				return err
			}
			c, err := t.measure(append([]string{"build", t.papers}, flags...)...) // the analyze of older releases writes no report
			if err != nil {
				return err
			}
			costs[t] = append(costs[t], c)
		}
	}
	for _, t := range all {
		slices.SortFunc(costs[t], quickerFirst)
		c, first := costs[t][rounds/2], costs[all[0]][rounds/2]
		fmt.Printf("%-24s %-16s %8.1f %6.2f %8.1f %8.1f %8d %8d\n", filepath.Base(t.program), name,
			c.seconds, c.seconds/first.seconds, c.cpu, c.serverCPU, c.peak>>20, c.serverPeak>>20)
	}
	return nil
}

// add puts links to some files among the papers, under their own names, which may tell a year or an id.
func (t *trial) add(files ...string) error {
	for _, file := range files {
		dir := filepath.Join(t.papers, filepath.Base(filepath.Dir(file)))
		if err := errors.Join(os.MkdirAll(dir, 0o700), os.Symlink(file, filepath.Join(dir, filepath.Base(file)))); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) correct(line string) error {
	t.corrections += line + "\n"
	return os.WriteFile(filepath.Join(t.workspace.Dir, graph.CorrectionsFile), []byte(t.corrections), 0o600)
}

func (t *trial) column(query string) (values []string, err error) {
	out, err := t.command("query", query, "--format", "csv").Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", query, err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(out))).ReadAll()
	for _, row := range rows[min(1, len(rows)):] {
		values = append(values, row[0])
	}
	return values, err
}
