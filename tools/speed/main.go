// Command speed times a first build, one more paper, a corrected score and a rename, each with its report, for one or more programs.
//
//	go run ./tools/speed -papers ~/papers -n 400 ./markergraph-old ./markergraph
//
// Each program gets a workspace and a Neo4j of its own, one after the other. Leave the machine idle meanwhile.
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
	first := map[string]cost{} // of the first program, by step
	for i, program := range flag.Args() {
		dir := filepath.Join(root, fmt.Sprint(i+1))
		t := trial{program: program, papers: filepath.Join(dir, "papers"), workspace: graph.Config{Dir: filepath.Join(dir, "workspace")}}
		err := t.run(files, func(step string, c cost) {
			if i == 0 {
				first[step] = c
			}
			fmt.Printf("%-24s %-16s %8.1f %6.2f %8.1f %8.1f %8d %8d\n", filepath.Base(program), step,
				c.seconds, c.seconds/first[step].seconds, c.cpu, c.serverCPU, c.peak>>20, c.serverPeak>>20)
		})
		if err := errors.Join(err, t.command("db", "stop").Run()); err != nil {
			return err
		}
	}
	return nil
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

func (t *trial) run(files []string, show func(step string, c cost)) error {
	if err := os.MkdirAll(t.papers, 0o700); err != nil {
		return err
	}
	build := []string{"build", t.papers}
	if *metadata != "" {
		build = append(build, "--metadata", *metadata)
	}
	if err := t.add(files[*rounds:]...); err != nil {
		return err
	}
	c, err := t.measure(build...)
	if err != nil {
		return err
	}
	show("first build", c)
	if c, err = t.median(files[:*rounds], func(file string) error { return t.add(file) }, "build", t.papers); err != nil {
		return err
	}
	show("one more paper", c)
	for _, step := range []struct{ name, query string }{{"corrected score", scoreLines}, {"rename", renameLines}} {
		lines, err := t.column(fmt.Sprintf(step.query, *rounds))
		if err == nil {
			c, err = t.median(lines, t.correct, "build", t.papers) // the analyze of older releases writes no report
		}
		if err != nil {
			return err
		}
		show(step.name, c)
	}
	return nil
}

// median runs a command after each of some changes.
func (t *trial) median(changes []string, change func(string) error, args ...string) (cost, error) {
	var all []cost
	for _, one := range changes {
		if err := change(one); err != nil {
			return cost{}, err
		}
		c, err := t.measure(args...)
		if err != nil {
			return c, err
		}
		all = append(all, c)
	}
	if len(all) == 0 {
		return cost{}, errors.New("the graph has nothing to correct")
	}
	slices.SortFunc(all, quickerFirst)
	return all[len(all)/2], nil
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
