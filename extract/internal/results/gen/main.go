// Command gen writes the graphs of the labelled tables with their right answers, for tools/teacher/tables.py to train on.
//
//	go run ./extract/internal/results/gen WORK PAPERS LABELS...
//
// PAPERS holds the PDFs under the paths that the labels give. WORK gets graphs.jsonl, with a line for each graph, and features.jsonl,
// with a line for each feature. The nodes' features go to features.bin and weights.bin, and their word vectors to vectors.bin.
package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/sourcegraph/conc/stream"

	"github.com/markergraph/markergraph/extract/internal/cached"
	"github.com/markergraph/markergraph/extract/internal/results"
	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/network"
	"github.com/markergraph/markergraph/tools/labels"
)

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: gen WORK PAPERS LABELS...")
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		log.Fatal(err)
	}
}

func run(work, folder string, labelFolders []string) (err error) {
	papers, err := labels.Read(labelFolders...)
	if err != nil {
		return err
	}
	reader, err := cached.NewReader(work, "")
	if err != nil {
		return err
	}
	defer reader.Close()
	w := &writer{reader: reader, files: map[string]*bufio.Writer{}, features: map[evidence.Key]*feature{}}
	for _, name := range []string{"graphs.jsonl", "features.jsonl", "features.bin", "weights.bin", "vectors.bin"} {
		f, createErr := os.Create(filepath.Join(work, name))
		if createErr != nil {
			return createErr
		}
		w.files[name] = bufio.NewWriter(f)
		defer func() { err = errors.Join(err, w.files[name].Flush(), f.Close()) }()
	}
	inOrder := stream.New().WithMaxGoroutines(runtime.GOMAXPROCS(0))
	for _, p := range papers {
		inOrder.Go(func() stream.Callback {
			examples, failure := examplesOf(reader, folder, p)
			return func() { err = errors.Join(err, failure, w.write(p, examples)) }
		})
	}
	inOrder.Wait()
	for _, f := range w.order {
		err = errors.Join(err, json.NewEncoder(w.files["features.jsonl"]).Encode(f))
	}
	return err
}

func examplesOf(reader *cached.Reader, folder string, labelled labels.Paper) ([]example, error) {
	if strings.HasPrefix(labelled.File, "blind/") {
		return nil, fmt.Errorf("%s is blind: no model may be trained on it", labelled.File)
	}
	read, err := reader.Judged(filepath.Join(folder, labelled.File))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", labelled.File, err)
	}
	tables, _ := results.Tables(read.Document)
	paper := evidence.NewPaper(read.Document, tables, read.Mentions, read.Definitions)
	examples := []example{subjectExample(paper.Subject(), labelled)}
	// The network will name the wrong thing or nothing for about one paper in eight, and must read their tables too.
	if crc32.ChecksumIEEE([]byte(read.Document.Title))%8 != 0 {
		paper.SetProposed(labels.Names(labelled.Proposes))
	}
	graphs := paper.Graphs()
	namesakes, count := evidence.Namesakes(graphs)
	for i, t := range tables { // one without labels still informs the others
		cells, kind := labelledCells(t, labelled)
		examples = append(examples, tableExample(graphs[i], cells, kind, labelled))
		examples[i+1].namesakes = namesakes[i]
	}
	ofSubject, _ := evidence.Namesakes([]*evidence.Graph{examples[0].graph})
	for _, group := range ofSubject[0] {
		examples[0].namesakes = append(examples[0].namesakes, count+group)
	}
	return examples, nil
}

// feature is a line of features.jsonl.
type feature struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Papers int    `json:"papers"` // that have it, of those that are trained on

	id   int32
	last string // the last of those
}

type writer struct {
	reader   *cached.Reader
	files    map[string]*bufio.Writer
	features map[evidence.Key]*feature
	order    []*feature
}

func (w *writer) write(p labels.Paper, examples []example) (err error) {
	for _, e := range examples {
		e.File, e.HeldOut = p.File, p.HeldOut()
		var ids []int32
		var weights []float32
		for i, n := range e.graph.Nodes {
			e.Nodes = append(e.Nodes, node{
				Side: int(n.Side), Facet: n.Facet, Links: append([]int{}, n.Links...), Namesake: e.namesakes[i], Features: len(n.Features),
			})
			for _, f := range n.Features {
				ids, weights = append(ids, w.id(f.Key, p)), append(weights, f.Weight)
			}
		}
		err = errors.Join(err,
			json.NewEncoder(w.files["graphs.jsonl"]).Encode(e),
			binary.Write(w.files["features.bin"], binary.LittleEndian, ids),
			binary.Write(w.files["weights.bin"], binary.LittleEndian, weights),
			binary.Write(w.files["vectors.bin"], binary.LittleEndian, network.WordVectors(e.graph, w.reader.Vocabulary).Data))
	}
	return err
}

func (w *writer) id(key evidence.Key, p labels.Paper) int32 {
	f := w.features[key]
	if f == nil {
		f = &feature{Name: key.Name, Value: strings.Clone(key.Value), id: int32(len(w.order))}
		w.features[evidence.Key{Name: f.Name, Value: f.Value}], w.order = f, append(w.order, f)
	}
	if f.last != p.File && !p.HeldOut() {
		f.Papers, f.last = f.Papers+1, p.File
	}
	return f.id
}
