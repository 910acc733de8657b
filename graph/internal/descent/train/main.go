// Train makes package descent's model from the labels beside this file and the facts of the papers that they were made on.
//
//	go run ./graph/internal/descent/train -metadata metadata.csv corpus.jsonl real-pdfs.jsonl recent-work.jsonl
//
// Each file of facts is one collection. It prints how well the model does on labels that it was not trained on.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/markergraph/markergraph/graph/internal/descent"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
)

func main() {
	dir := flag.String("dir", "graph/internal/descent", "the package's `folder`, where model.json is written")
	metadataFile := flag.String("metadata", "", "a `file` of years and venues, as build takes it")
	flag.Parse()
	collections, err := load(flag.Args(), *metadataFile)
	if err == nil {
		err = train(*dir, collections)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func load(paths []string, metadataFile string) (all []*collection, err error) {
	if len(paths) == 0 {
		return nil, fmt.Errorf("name the output of `markergraph extract`")
	}
	var rows []metadata.Row
	if metadataFile != "" {
		f, err := metadata.Read(metadataFile)
		if err != nil {
			return nil, err
		}
		rows = f.Rows
	}
	for _, path := range paths {
		papers, err := readFacts(path)
		if err != nil {
			return nil, err
		}
		all = append(all, link(papers, rows))
		all = append(all, samples(papers)...)
	}
	return all, nil
}

func train(dir string, collections []*collection) error {
	claims, err := readClaims(filepath.Join(dir, "train", "claims.txt"))
	if err != nil {
		return err
	}
	parents, err := readParents(filepath.Join(dir, "train", "parents.csv"))
	if err != nil {
		return err
	}
	examples := labelledClaims(collections, claims)
	reportWording(examples)
	m := &descent.Model{Wording: trainWording(examples)}
	var pairs []pair
	for _, c := range collections {
		pairs = append(pairs, parents.label(c.read(m).Candidates(c.works, c.markers), c.isSample)...)
	}
	reportFolds(pairs)
	m.Trees = boost(pairs)
	return save(m, dir)
}

func save(m *descent.Model, dir string) error {
	m.Features = nil
	for _, s := range descent.AllFeatures {
		m.Features = append(m.Features, s.Name)
	}
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "model.json"), append(data, '\n'), 0o644)
}
