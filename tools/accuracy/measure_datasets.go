package main

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func init() {
	register(measure{name: "datasets", about: "the datasets that papers use, against gold/leaderboards.csv", run: measureDatasets})
}

// splitName ends a leaderboard's name with the part of the dataset that it is for, as in "COCO test-dev" or "DAVIS 2017 (val)".
var splitName = regexp.MustCompile(`(?i)[ (-]+(test|val|validation|minival)\b.*`)

func measureDatasets(ctx context.Context, l *lab, r *report) error {
	entries, err := l.table("gold/leaderboards.csv", "file", "dataset")
	if err != nil {
		return err
	}
	listed := map[string]set{}
	for _, e := range entries {
		if listed[e["file"]] == nil {
			listed[e["file"]] = set{}
		}
		listed[e["file"]][splitName.ReplaceAllString(e["dataset"], "")] = true
	}
	used, err := usedDatasets(ctx, l)
	if err != nil {
		return err
	}
	var spelled, exact share
	err = eachCorpusText(ctx, l, func(file, text string) {
		spellings, loaded := used[file]
		for _, name := range sortedKeys(listed[file]) {
			if !loaded || !strings.Contains(text, fold(name)) {
				continue
			}
			exact.add(slices.ContainsFunc(spellings, func(s string) bool { return fold(s) == fold(name) }))
			if !spelled.add(slices.ContainsFunc(spellings, func(s string) bool { return alike(s, name) })) {
				r.mistake("%s: missed %q", file, name)
			}
		}
	})
	r.figure("in the graph, by a name that is alike", "%v", spelled)
	r.figure("in the graph, by the very name", "%v", exact)
	return err
}

// usedDatasets returns, for each paper's file, the names of the datasets that it uses and its own spellings of them.
func usedDatasets(ctx context.Context, l *lab) (map[string][]string, error) {
	w, err := l.corpus(ctx)
	if err != nil {
		return nil, err
	}
	type row struct {
		File      string
		Spellings [][]string
	}
	rows, err := query[row](ctx, w, `
		MATCH (p:Paper {inCorpus: true})
		RETURN p.file AS file, [(p)-[u:USES]->(d:Dataset) | [d.name] + coalesce(u.forms, [])] AS spellings`)
	used := map[string][]string{}
	for _, row := range rows {
		used[filepath.Base(row.File)] = slices.Concat(row.Spellings...)
	}
	return used, err
}

// eachCorpusText passes the name and the folded text of each TEI file of the corpus.
func eachCorpusText(ctx context.Context, l *lab, take func(file, text string)) error {
	visit := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		take(entry.Name(), fold(withoutTags(string(content))))
		return ctx.Err()
	}
	for _, archive := range corpusArchives {
		dir, err := l.unpacked(ctx, archive)
		if err != nil {
			return err
		}
		if err := filepath.WalkDir(dir, visit); err != nil {
			return err
		}
	}
	return nil
}

// withoutTags returns what stands between the tags of XML. Parsing the whole corpus would take minutes.
func withoutTags(xml string) string {
	var text strings.Builder
	for part := range strings.SplitSeq(xml, "<") {
		_, afterTag, _ := strings.Cut(part, ">")
		text.WriteString(afterTag)
	}
	return text.String()
}
