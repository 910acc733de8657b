package main

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/segmentio/encoding/json"
)

func init() {
	register(measure{name: "scores", about: "own scores in the TEI of a sample of the corpus, against gold/scores.csv", run: measureScores})
}

// scoredPapers is the size of the sample. No rule was written with these papers at hand.
const scoredPapers = 500

// board is a paper's entry on one leaderboard.
type board struct {
	file, dataset, metric string
	values                []float64
}

func measureScores(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/scores.csv", "file", "dataset", "metric", "value")
	if err != nil {
		return err
	}
	files := sample(cells(gold, "file"), scoredPapers)
	gold = keep(gold, func(g record) bool { return slices.Contains(files, g["file"]) })
	boards, err := boardsOf(gold, func(g record) string { return g["file"] })
	if err != nil {
		return err
	}
	extracted, err := l.factsOfSample(ctx, files)
	if err != nil {
		return err
	}
	all, sure := map[string][]result{}, map[string][]result{}
	err = eachLine(extracted, func(line []byte) error {
		var f facts
		err := json.Unmarshal(line, &f)
		if name := filepath.Base(f.File); slices.Contains(files, name) {
			f.completeOldResults()
			all[name], sure[name] = f.Results, keep(f.Results, result.sure)
		}
		return err
	})
	recall, precision := scoreBoards(boards, all, &report{})
	r.figure("recall: listed scores that are given", "%v", recall)
	r.figure("precision: pairs whose best is listed", "%v", precision)
	r.figure("of the others, the listed score is in no result", "%v", unreadAmongWrong(boards, all))
	recall, precision = scoreBoards(boards, sure, r)
	r.figure("recall of the sure", "%v", recall)
	r.figure("precision of the sure", "%v", precision)
	return err
}

// factsOfSample returns a file with the facts of some of the corpus's files. It reads only those, unless the corpus's facts are known.
func (l *lab) factsOfSample(ctx context.Context, files []string) (string, error) {
	if file, known := l.knownFacts(corpusTEI); known {
		return file, nil
	}
	var inputs []string
	for _, archive := range corpusArchives {
		dir, err := l.unpacked(ctx, archive)
		if err != nil {
			return "", err
		}
		err = filepath.WalkDir(dir, func(name string, _ fs.DirEntry, err error) error {
			if slices.Contains(files, filepath.Base(name)) {
				inputs = append(inputs, name)
			}
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return l.extracted(ctx, "scored-papers", inputs...)
}

// boardsOf groups rows by paper, dataset and metric.
func boardsOf(gold []record, nameOf func(record) string) (boards []board, err error) {
	for _, g := range gold {
		value, err := strconv.ParseFloat(g["value"], 64)
		if err != nil {
			return nil, fmt.Errorf("a listed score: %w", err)
		}
		at := slices.IndexFunc(boards, func(b board) bool { return b.file == nameOf(g) && b.dataset == g["dataset"] && b.metric == g["metric"] })
		if at < 0 {
			at, boards = len(boards), append(boards, board{file: nameOf(g), dataset: g["dataset"], metric: g["metric"]})
		}
		boards[at].values = append(boards[at].values, value)
	}
	return boards, nil
}

// given returns the paper's own scores for the board's dataset and metric.
func (b board) given(results []result) (values []float64) {
	for _, x := range results {
		if x.Own && alike(x.Dataset, b.dataset) && alike(x.Metric, b.metric) {
			values = append(values, x.Value)
		}
	}
	return values
}

func (b board) listsBestOf(given []float64) bool {
	return hasScore(b.values, slices.Max(given)) || hasScore(b.values, slices.Min(given))
}

// unreadAmongWrong tells a loss from a misreading. Where the listed score's table is lost, the true scores of other tables count as wrong.
func unreadAmongWrong(boards []board, results map[string][]result) (unread share) {
	for _, b := range boards {
		if given := b.given(results[b.file]); len(given) > 0 && !b.listsBestOf(given) {
			unread.add(!slices.ContainsFunc(results[b.file], func(x result) bool { return hasScore(b.values, x.Value) }))
		}
	}
	return unread
}

func scoreBoards(boards []board, results map[string][]result, r *report) (recall, precision share) {
	for _, b := range boards {
		given := b.given(results[b.file])
		for _, value := range b.values {
			recall.add(hasScore(given, value))
		}
		if len(given) > 0 && !precision.add(b.listsBestOf(given)) {
			r.mistake("%s: %q in %q is given as %v to %v, want %v", b.file, b.dataset, b.metric, slices.Min(given), slices.Max(given), b.values)
		}
	}
	return recall, precision
}
