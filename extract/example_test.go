package extract_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/markergraph/markergraph/extract"
)

// This reads an invented paper, and prints each name that its method section cites a work for, with that work's year.
func Example() {
	extractor, err := extract.New(extract.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer extractor.Close()

	data, err := os.ReadFile("../testdata/condordet.tei.xml")
	if err != nil {
		log.Fatal(err)
	}
	paper, err := extractor.Read(context.Background(), "condordet.tei.xml", data)
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println(paper.Title)
	for _, m := range paper.Mentions {
		if m.Chapter == "methodology" && len(m.Cites) > 0 {
			fmt.Printf("%s %s: %d\n", m.Kind, m.Text, paper.References[m.Cites[0]].Year)
		}
	}
	// Output:
	// CondorDet: Aerial Object Detection at Night
	// method GlideGrad optimizer: 2013
}
