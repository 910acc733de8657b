package main

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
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
	boards, err := boardsOf(gold, files)
	if err != nil {
		return err
	}
	facts, err := l.factsOfSample(ctx, files)
	if err != nil {
		return err
	}
	results, err := resultsIn(facts, filepath.Base)
	if err != nil {
		return err
	}
	recall, precision := scoreBoards(boards, results, r)
	r.figure("recall: listed scores that are given", "%v", recall)
	r.figure("precision: pairs whose best is listed", "%v", precision)
	return nil
}

// factsOfSample returns a file with the facts of some of the corpus's files. It reads only those, unless the corpus's facts were given.
func (l *lab) factsOfSample(ctx context.Context, files []string) (string, error) {
	if l.facts != "" {
		return l.corpusFacts(ctx)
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

func boardsOf(gold []record, files []string) (boards []board, err error) {
	for _, g := range gold {
		if !slices.Contains(files, g["file"]) {
			continue
		}
		value, err := strconv.ParseFloat(g["value"], 64)
		if err != nil {
			return nil, fmt.Errorf("a score of %s: %w", g["file"], err)
		}
		at := slices.IndexFunc(boards, func(b board) bool { return b.file == g["file"] && b.dataset == g["dataset"] && b.metric == g["metric"] })
		if at < 0 {
			at, boards = len(boards), append(boards, board{file: g["file"], dataset: g["dataset"], metric: g["metric"]})
		}
		boards[at].values = append(boards[at].values, value)
	}
	return boards, nil
}

func scoreBoards(boards []board, results map[string][]result, r *report) (recall, precision share) {
	for _, b := range boards {
		var given []float64
		for _, x := range results[b.file] {
			if x.Own && alike(x.Dataset, b.dataset) && alike(x.Metric, b.metric) {
				given = append(given, x.Value)
			}
		}
		for _, value := range b.values {
			recall.add(hasScore(given, value))
		}
		if len(given) > 0 && !precision.add(hasScore(b.values, slices.Max(given)) || hasScore(b.values, slices.Min(given))) {
			r.mistake("%s: %q in %q is given as %v to %v, want %v", b.file, b.dataset, b.metric, slices.Min(given), slices.Max(given), b.values)
		}
	}
	return recall, precision
}

// hasScore takes 0.912 and 91.2 for one score.
func hasScore(scores []float64, want float64) bool {
	return slices.ContainsFunc(scores, func(s float64) bool {
		return sameNumber(s, want) || sameNumber(100*s, want) || sameNumber(s, 100*want)
	})
}
