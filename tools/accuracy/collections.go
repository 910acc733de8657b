package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// The collections of papers. Each part of the recent papers is one too, such as recent-work. -facts knows them by these names.
const (
	corpusTEI    = "corpus"
	realPDFs     = "real-pdfs"
	pdfPairs     = "pdf-pairs"
	recentPrefix = "recent-"
)

// corpusArchives hold the corpus, under DATA/papers.
var corpusArchives = []string{"tei-a.tar.xz", "tei-b.tar.xz"}

// knownFacts returns the file with all of a collection's facts, if -facts or an earlier run has one.
func (l *lab) knownFacts(collection string) (file string, known bool) {
	for _, dir := range []string{l.facts, l.results} {
		file, err := filepath.Abs(filepath.Join(dir, collection+".jsonl"))
		if _, missing := os.Stat(file); dir != "" && err == nil && missing == nil {
			return file, true
		}
	}
	return "", false
}

// corpusFacts returns the file with the corpus's facts.
func (l *lab) corpusFacts(ctx context.Context) (string, error) {
	if file, known := l.knownFacts(corpusTEI); known {
		return file, nil
	}
	var inputs []string
	for _, archive := range corpusArchives {
		inputs = append(inputs, l.path("papers/"+archive))
	}
	return l.extracted(ctx, corpusTEI, inputs...)
}

// factsFile returns a file with the facts of some papers of a collection of PDFs, or of all if none is named. It may hold others too.
func (l *lab) factsFile(ctx context.Context, collection string, papers ...string) (string, error) {
	if file, known := l.knownFacts(collection); known {
		return file, nil
	}
	dir, err := l.folderOf(ctx, collection)
	if err != nil {
		return "", err
	}
	if len(papers) == 0 {
		return l.extracted(ctx, collection, dir)
	}
	inputs := make([]string, len(papers))
	for i, paper := range papers {
		inputs[i] = filepath.Join(dir, paper)
	}
	return l.extracted(ctx, collection+"-"+shortHash([]byte(strings.Join(papers, "\n"))), inputs...)
}

func (l *lab) folderOf(ctx context.Context, collection string) (string, error) {
	part, isRecent := strings.CutPrefix(collection, recentPrefix)
	switch {
	case !isRecent:
		return l.unpacked(ctx, collection+".tar.xz")
	case l.recent == "":
		return "", errors.New("it needs the recent papers: write them out with tools/labels/unpack, and pass that folder as -recent")
	}
	return filepath.Join(l.recent, part), nil
}

// factsOf returns what factsFile holds, by paperName. A paper that was skipped has no entry.
func (l *lab) factsOf(ctx context.Context, collection string, papers ...string) (_ map[string]facts, err error) {
	file, err := l.factsFile(ctx, collection, papers...)
	if err == nil && l.read[file] == nil {
		var all map[string]facts
		if all, err = readFacts(file); err == nil {
			l.read[file] = all
		}
	}
	return l.read[file], err
}

// recentFacts is factsOf for the part of the recent papers that a report is on.
func (l *lab) recentFacts(ctx context.Context, r partReport, papers ...string) (map[string]facts, error) {
	return l.factsOf(ctx, recentPrefix+r.part, papers...)
}

// extracted returns the file called name that holds `extract`'s output for the inputs, and makes it if need be.
func (l *lab) extracted(ctx context.Context, name string, inputs ...string) (string, error) {
	file := filepath.Join(l.results, name+".jsonl")
	if _, err := os.Stat(file); err == nil { // it appears only once it is complete
		return file, nil
	}
	log.Printf("extracting %s", name)
	args := append([]string{"extract", "-o", file}, inputs...)
	if !strings.HasPrefix(name, recentPrefix+blindPart) {
		return file, l.product.do(ctx, args...)
	}
	// Its messages would name blind papers, and say what is wrong with them.
	if err := l.product.command(ctx, args...).Run(); err != nil && exitCode(err) != exitFilesSkipped {
		return "", fmt.Errorf("markergraph extract, on the blind part: %w", err)
	}
	return file, nil
}
