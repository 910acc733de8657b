package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const mainPackage = "github.com/markergraph/markergraph/cmd/markergraph"

// A lab gives the measures the reference data and what the product makes of it. It makes nothing until a measure asks.
type lab struct {
	options
	product   product
	temporary bool       // the work folder goes at the end
	results   string     // the part of the work folder that belongs to this binary: no other's results are ever reused
	graph     *workspace // the corpus's, once asked for
	spoiled   error      // why that graph may no longer be measured
	started   []string   // the workspaces whose servers were not running before

	read map[string]map[string]facts // by the file that holds them
}

func openLab(ctx context.Context, o options) (_ *lab, err error) {
	for _, path := range []string{o.data, o.recent, o.facts, o.workspace} {
		if _, err := os.Stat(path); path != "" && err != nil {
			return nil, err
		}
	}
	if info, err := os.Stat(o.facts); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("-facts takes a folder with files such as %s.jsonl, and %s is a file", corpusTEI, o.facts)
	}
	l := &lab{options: o, temporary: o.work == "", read: map[string]map[string]facts{}}
	if l.temporary {
		if l.work, err = os.MkdirTemp("", "markergraph-accuracy-"); err != nil {
			return nil, err
		}
	}
	if err := l.findProduct(ctx); err != nil {
		return nil, errors.Join(err, l.close(ctx))
	}
	return l, nil
}

// findProduct builds the binary unless one was given, and makes the folder for its results.
func (l *lab) findProduct(ctx context.Context) (err error) {
	binary := l.binary
	if binary == "" {
		if binary, err = filepath.Abs(filepath.Join(l.work, "markergraph")); err != nil {
			return err
		}
		// Without the commit's stamp, the same source gives the same binary, and so keeps its results.
		build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-o", binary, mainPackage)
		if out, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("cannot build markergraph; run this in its source, or pass -binary: %w\n%s", err, out)
		}
	}
	if binary, err = filepath.Abs(binary); err != nil {
		return err
	}
	content, err := os.ReadFile(binary)
	if err != nil {
		return err
	}
	l.product = product(binary)
	l.results = filepath.Join(l.work, "binary-"+shortHash(content))
	return os.MkdirAll(l.results, 0o755)
}

func shortHash(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:6])
}

// close stops the servers that this run started.
func (l *lab) close(ctx context.Context) (err error) {
	for _, dir := range l.started {
		_, failure := l.product.output(ctx, "db", "stop", "--data", dir)
		err = errors.Join(err, failure)
	}
	if l.temporary && err == nil {
		return os.RemoveAll(l.work)
	}
	return err
}

// path names a file of the reference data.
func (l *lab) path(name string) string { return filepath.Join(l.data, filepath.FromSlash(name)) }

// corpus returns the graph of the whole corpus.
func (l *lab) corpus(ctx context.Context) (_ *workspace, err error) {
	switch {
	case l.spoiled != nil:
		return nil, l.spoiled
	case l.graph != nil:
	case l.workspace != "":
		l.graph, err = l.open(ctx, l.workspace)
	default:
		var facts string
		if facts, err = l.corpusFacts(ctx); err == nil {
			l.graph, err = l.build(ctx, "corpus-"+shortHash([]byte(facts)), facts) // named after its facts, so that two sets never mix
		}
	}
	return l.graph, err
}

// corpusWith returns a graph of the corpus and of some more files of facts. All such graphs take turns in one workspace, where
// the new content of one file replaces the old, so the corpus is loaded only once.
func (l *lab) corpusWith(ctx context.Context, more ...string) (*workspace, error) {
	corpus, err := l.corpusFacts(ctx)
	if err != nil {
		return nil, err
	}
	var lines []byte
	for _, file := range more {
		own, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		lines = append(lines, own...)
	}
	joined := filepath.Join(l.results, "more.jsonl")
	if err := os.WriteFile(joined, lines, 0o644); err != nil {
		return nil, err
	}
	return l.build(ctx, "more-"+shortHash([]byte(corpus)), corpus, joined)
}

// build makes the workspace called name hold what the files of facts now hold. If it does already, that takes seconds.
func (l *lab) build(ctx context.Context, name string, facts ...string) (*workspace, error) {
	w, err := l.open(ctx, filepath.Join(l.results, name))
	if err != nil {
		return nil, err
	}
	// Flags are remembered, and a killed run may have left --plain on.
	args := append([]string{"build", "--data", w.dir, "--plain=false"}, facts...)
	if slices.ContainsFunc(facts, holdsBlind) { // its messages would name blind papers
		return w, l.product.doTelling(ctx, io.Discard, args...)
	}
	return w, l.product.do(ctx, args...)
}

// holdsBlind reports whether a file of facts is of the blind part. All such files are named after it.
func holdsBlind(facts string) bool { return strings.Contains(filepath.Base(facts), blindPart) }

// open notes whether the workspace's server is this run's to stop. The first command that needs it starts it.
func (l *lab) open(ctx context.Context, dir string) (*workspace, error) {
	status, err := l.product.output(ctx, "db", "status", "--data", dir)
	if err != nil {
		return nil, err
	}
	if !bytes.Contains(status, []byte(" is running ")) && !slices.Contains(l.started, dir) {
		l.started = append(l.started, dir)
	}
	return &workspace{product: l.product, dir: dir}, nil
}
