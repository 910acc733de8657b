// Command gen writes the features of each name of some papers, for tools/teacher/judge.py to train the judge on.
//
//	go run ./extract/internal/judge/gen WORK PAPER...
//
// WORK gets evidence.jsonl, with a line for each name. The names' numbers go to numbers.bin and their words to words.bin,
// in the order of those lines. header.txt names the features. WORK also keeps what was read of each paper, so that a second run is quick.
package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/markergraph/markergraph/extract/internal/cached"
	"github.com/markergraph/markergraph/extract/internal/judge"
)

func main() {
	modelFile := flag.String("model", "", "tag with the model in `FILE`")
	flag.Parse()
	if flag.NArg() < 2 {
		log.Fatal("usage: gen [-model FILE] WORK PAPER...")
	}
	if err := run(*modelFile, flag.Arg(0), flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(modelFile, work string, files []string) (err error) {
	r, err := cached.NewReader(work, modelFile)
	if err != nil {
		return err
	}
	defer r.Close()
	if err := os.WriteFile(filepath.Join(work, "header.txt"), []byte(judge.Header()), 0o644); err != nil {
		return err
	}
	var out [3]*bufio.Writer
	for i, name := range []string{"evidence.jsonl", "numbers.bin", "words.bin"} {
		f, createErr := os.Create(filepath.Join(work, name))
		if createErr != nil {
			return createErr
		}
		out[i] = bufio.NewWriter(f)
		defer func() { err = errors.Join(err, out[i].Flush(), f.Close()) }()
	}
	for _, file := range files {
		paper, err := r.Tagged(file)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		for _, e := range judge.Cases(paper, r.Vocabulary) {
			line := struct {
				judge.Case
				File  string `json:"file"`
				Title string `json:"title"`
				Words int    `json:"words"`
			}{Case: e, File: filepath.Base(file), Title: paper.Document.Title, Words: len(e.Words)}
			numbersErr := binary.Write(out[1], binary.LittleEndian, e.Numbers)
			if err := errors.Join(json.NewEncoder(out[0]).Encode(line), numbersErr, writeWords(out[2], e.Words)); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeWords writes each word as two floats, its row and its weight. Floats hold every row exactly.
func writeWords(w io.Writer, words []judge.Word) error {
	var floats []float32
	for _, word := range words {
		floats = append(floats, float32(word.Row), word.Weight)
	}
	return binary.Write(w, binary.LittleEndian, floats)
}
