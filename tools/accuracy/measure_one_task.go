package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/segmentio/encoding/json" // skips the unwanted fields of 750 MB of facts several times quicker than encoding/json
)

func init() {
	register(measure{name: "one-task", about: "origins in small collections, each of one task's papers", run: measureOneTask})
}

// smallCollections are of the sizes that a survey or a thesis gathers.
var smallCollections = []struct {
	task   string
	papers int
}{
	{task: "Question Answering", papers: 249},
	{task: "Semantic Segmentation", papers: 150},
	{task: "Image Super-Resolution", papers: 60},
}

func measureOneTask(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/origins.csv", "kind", "name", "origin_title")
	if err != nil {
		return err
	}
	entries, err := l.table("gold/leaderboards.csv", "file", "task")
	if err != nil {
		return err
	}
	for _, c := range smallCollections {
		files := sample(cells(where(entries, "task", c.task), "file"), c.papers)
		w, err := buildSubset(ctx, l, files)
		if err != nil {
			return err
		}
		right, _, err := scoreOrigins(ctx, w, gold, r)
		if err != nil {
			return err
		}
		r.figure(fmt.Sprintf("%s, %d papers", c.task, len(files)), "%v answers right", right)
	}
	return nil
}

// buildSubset returns a graph of some of the corpus's files. Subsets take turns in one workspace, and so need one server:
// their facts go into the same file, whose new content replaces the old.
func buildSubset(ctx context.Context, l *lab, files []string) (*workspace, error) {
	corpus, err := l.corpusFacts(ctx)
	if err != nil {
		return nil, err
	}
	lines, err := linesOf(corpus, files)
	if err != nil {
		return nil, err
	}
	subset := filepath.Join(l.results, "subset.jsonl")
	if err := os.WriteFile(subset, lines, 0o644); err != nil {
		return nil, err
	}
	w, err := l.build(ctx, "subset", subset)
	if err != nil {
		return nil, err
	}
	loaded, err := query[loadedPaper](ctx, w, "MATCH (p:Paper {inCorpus: true}) RETURN p.file AS file")
	if err == nil && len(loaded) > len(files) {
		return nil, fmt.Errorf("%s holds %d papers after a build of %d files", w.dir, len(loaded), len(files))
	}
	return w, err
}

// linesOf returns those lines of `extract`'s output that describe the named files.
func linesOf(factsFile string, files []string) ([]byte, error) {
	wanted, found := set{}, set{}
	for _, file := range files {
		wanted[file] = true
	}
	var lines bytes.Buffer
	err := eachLine(factsFile, func(line []byte) error {
		var paper struct{ File string }
		err := json.Unmarshal(line, &paper)
		if name := filepath.Base(paper.File); wanted[name] {
			found[name] = true
			lines.Write(line)
			lines.WriteByte('\n')
		}
		return err
	})
	if missing := wanted.without(found); err == nil && len(missing) > 0 {
		return nil, fmt.Errorf("%s lacks %d of the papers, such as %s", factsFile, len(missing), missing[0])
	}
	return lines.Bytes(), err
}
