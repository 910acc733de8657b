// Command gen writes the evidence on each name of some papers, for tools/teacher/judge.py to train the judge on.
//
//	go run ./extract/internal/judge/gen WORK PAPER...
//
// WORK gets evidence.jsonl, with a line for each name. The names' numbers go to numbers.bin and their words to words.bin,
// in the order of those lines. It also keeps what was read of each paper, so that a second run is quick.
package main

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/judge"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/pdf"
	"github.com/markergraph/markergraph/extract/internal/tei"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/chapter"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/tagger"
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
	m, id, err := model.Load(modelFile)
	if err != nil {
		return err
	}
	r := reader{work: work, model: id, tagger: tagger.New(m), pdf: pdf.NewReader(filepath.Join(work, "pdfium"))}
	defer r.pdf.Close()
	if err := os.MkdirAll(filepath.Join(work, "kept"), 0o755); err != nil {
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
		paper, err := r.read(file)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		for _, e := range judge.Testify(paper, &m.Vocabulary) {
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

type reader struct {
	work, model string
	tagger      *tagger.Tagger
	pdf         *pdf.Reader
}

// tagging is what the models say of a document.
type tagging struct {
	Chapters []marker.Chapter
	Mentions []marker.Mention
}

func (r reader) read(file string) (*judge.Paper, error) {
	stem := filepath.Join(r.work, "kept", filepath.Base(file))
	d, err := kept(stem+".document", func() (*doc.Document, error) {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if strings.EqualFold(filepath.Ext(file), ".pdf") {
			return r.pdf.Read(context.Background(), data)
		}
		return tei.Read(data)
	})
	if err != nil {
		return nil, err
	}
	t, err := kept(stem+"."+r.model, func() (tagging, error) {
		chapters := chapter.Classify(mention.Sections(d), r.tagger.Vote)
		return tagging{Chapters: chapters, Mentions: r.tagger.Tag(mention.Lay(d, chapters).Text)}, nil
	})
	if err != nil {
		return nil, err
	}
	return judge.NewPaper(d, mention.Lay(d, t.Chapters), t.Mentions), nil
}

// kept returns what a file holds, or else makes it and stores it there.
func kept[T any](file string, produce func() (T, error)) (value T, err error) {
	if f, err := os.Open(file); err == nil {
		defer f.Close()
		err = gob.NewDecoder(bufio.NewReader(f)).Decode(&value)
		return value, err
	}
	if value, err = produce(); err != nil {
		return value, err
	}
	return value, disk.Stream(file, 0o644, func(w io.Writer) error { return gob.NewEncoder(w).Encode(value) })
}
