package main

import (
	"context"
	"path/filepath"
	"slices"
)

// A workspace is a graph to ask. Queries keep to what docs/graph.md promises, so that they work for every release.
type workspace struct {
	product product
	dir     string
}

func query[Row any](ctx context.Context, w *workspace, cypher string) ([]Row, error) {
	return ask[Row](ctx, w.product, "query", "--data", w.dir, cypher)
}

// traced is a row of `trace`.
type traced struct {
	Query  string
	Name   string
	Origin string `json:"origin_title"` // empty if the product gives no answer
	Status string
	Papers int // how many use it
}

// effective reports whether enough papers use the marker for it to enter the product's statistics.
func (t traced) effective() bool { return t.Papers >= 2 }

// trace returns the first, most used sense of each name. Unknown names have no entry.
func (w *workspace) trace(ctx context.Context, kind string, names []string) (map[string]traced, error) {
	return w.traceWith(ctx, nil, kind, names)
}

func (w *workspace) traceWith(ctx context.Context, flags []string, kind string, names []string) (map[string]traced, error) {
	rows, err := ask[traced](ctx, w.product, "trace", slices.Concat(flags, []string{"--data", w.dir, "--kind", kind, "--"}, names)...)
	first := map[string]traced{}
	for _, row := range rows {
		if _, seen := first[row.Query]; !seen {
			first[row.Query] = row
		}
	}
	return first, err
}

// loadedPaper is what the graph holds about a paper of the corpus. Zero values are unknown.
type loadedPaper struct {
	File         string
	Year         int
	Venue        string
	FirstCountry string
	Countries    []string
	SceneCluster string
}

// papers returns the corpus's papers by the names of their files. Where two files are versions of one paper, only one has an entry.
func (l *lab) papers(ctx context.Context) (map[string]loadedPaper, error) {
	w, err := l.corpus(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := query[loadedPaper](ctx, w, `
		MATCH (p:Paper {inCorpus: true})
		RETURN p.file AS file, p.year AS year, p.venue AS venue, p.country AS firstCountry,
		       [(p)-[:FROM]->(c) | c.code] AS countries, head([(p)-[:IN_SCENE]->(c) | c.id]) AS sceneCluster`)
	byFile := map[string]loadedPaper{}
	for _, p := range rows {
		byFile[filepath.Base(p.File)] = p
	}
	return byFile, err
}

// A labelledPaper is a paper of the graph with its row of a reference table.
type labelledPaper struct {
	loadedPaper
	gold record
}

// labelledPapers joins a table that has a column "file" with the corpus's papers, and reports how many rows have one.
func (l *lab) labelledPapers(ctx context.Context, r *report, table string, columns ...string) ([]labelledPaper, error) {
	gold, err := l.table(table, append(columns, "file")...)
	if err != nil {
		return nil, err
	}
	papers, err := l.papers(ctx)
	if err != nil {
		return nil, err
	}
	var joined []labelledPaper
	for _, row := range gold {
		if p, loaded := papers[row["file"]]; loaded {
			joined = append(joined, labelledPaper{loadedPaper: p, gold: row})
		} else {
			r.mistake("%s: left out, since it was skipped or joined with another version", row["file"])
		}
	}
	r.figure("files that are a paper of the graph", "%v", share{len(joined), len(gold)})
	return joined, nil
}
