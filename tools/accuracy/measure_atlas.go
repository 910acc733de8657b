package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
)

func init() {
	register(measure{
		name: "atlas", about: "trace in 20 PDFs on language models, with an atlas made without them, against both tables of origins",
		run: measureAtlas,
	})
}

// heldOutPDFs is a small collection, in which most names have a vote or none.
const heldOutPDFs = 20

func measureAtlas(ctx context.Context, l *lab, r *report) error {
	few, others, err := l.holdOut(ctx, "llm", heldOutPDFs)
	if err != nil {
		return err
	}
	large, err := l.corpusWith(ctx, others)
	if err != nil {
		return err
	}
	atlas := filepath.Join(l.results, "held-out.atlas")
	if err := l.product.do(ctx, "atlas", "--data", large.dir, "-o", atlas); err != nil {
		return err
	}
	small, err := l.build(ctx, "atlas-few", few)
	if err != nil {
		return err
	}
	if err := l.scoreUsedOrigins(ctx, small, "none", &report{}, r, "without an atlas"); err != nil {
		return err
	}
	return l.scoreUsedOrigins(ctx, small, atlas, r, r, "with the atlas")
}

// holdOut parts the facts of the real PDFs into two files: a sample of one folder, and all others.
func (l *lab) holdOut(ctx context.Context, folder string, n int) (few, others string, err error) {
	all, err := l.factsFile(ctx, realPDFs)
	if err != nil {
		return "", "", err
	}
	inFolder, rest := map[string][]byte{}, []byte{}
	err = eachLine(all, func(line []byte) error {
		var p struct{ File string }
		err := json.Unmarshal(line, &p)
		if line = append(slices.Clip(line), '\n'); filepath.Base(filepath.Dir(p.File)) == folder {
			inFolder[filepath.Base(p.File)] = line
		} else {
			rest = append(rest, line...)
		}
		return err
	})
	if err != nil {
		return "", "", err
	}
	var drawn []byte
	for i, file := range sample(sortedKeys(inFolder), len(inFolder)) {
		if i < n {
			drawn = append(drawn, inFolder[file]...)
		} else {
			rest = append(rest, inFolder[file]...)
		}
	}
	few, others = filepath.Join(l.results, "held-out.jsonl"), filepath.Join(l.results, "not-held-out.jsonl")
	if err := os.WriteFile(few, drawn, 0o644); err != nil {
		return "", "", err
	}
	return few, others, os.WriteFile(others, rest, 0o644)
}

// scoreUsedOrigins scores the gold names that the workspace's papers use.
func (l *lab) scoreUsedOrigins(ctx context.Context, w *workspace, atlas string, mistakes, figures *report, label string) error {
	var gold []record
	for _, name := range originTables {
		rows, err := l.goldOrigins(name)
		if err != nil {
			return err
		}
		gold = append(gold, rows...)
	}
	var right, answered share
	for _, kind := range cells(gold, "kind") {
		rows := where(gold, "kind", kind)
		answers, err := w.traceWith(ctx, []string{"--atlas", atlas}, kind, cells(rows, "name"))
		if err != nil {
			return err
		}
		for _, row := range rows {
			if answer := answers[row["name"]]; answer.Papers > 0 {
				if isRight := right.add(scoreCitation(citation{Title: answer.Origin}, row, mistakes)); answer.Origin != "" {
					answered.add(isRight)
				}
			}
		}
	}
	figures.figure("right, "+label, "%v; of those answered %v", right, answered)
	return nil
}
