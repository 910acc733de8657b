// Command train makes the model of methods' types from the labels beside it, and from papers that use the labelled names.
//
//	go run ./graph/internal/methodtype/train -o graph/internal/methodtype/types.weights corpus.jsonl recent-work.jsonl real-pdfs.jsonl
//
// The files are the output of `markergraph extract`. Without -o it only measures: it learns from others.tsv, and prints a line for
// each method of most-used.tsv, with its label, the type that it gets, and its name. The model that it writes learns from both.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "", "write the model to `FILE`")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: train [-o types.weights] FACTS.jsonl...")
	}
	heldOut, others := parseLabels(mostUsedLabels), parseLabels(otherLabels)
	all := slices.Concat(heldOut, others)
	if err := readUses(flag.Args(), all); err != nil {
		log.Fatal(err)
	}
	if *out != "" {
		if err := os.WriteFile(*out, fit(all).Encode(), 0o644); err != nil {
			log.Fatal(err)
		}
		return
	}
	m := fit(others)
	for _, method := range heldOut {
		fmt.Printf("%s\t%s\t%s\n", method.label, method.typeBy(m), method.spellings[0].name)
	}
}
