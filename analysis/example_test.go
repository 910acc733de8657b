package analysis_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

// The examples use a graph of the invented papers that come with markergraph. A program gets its own from graph.Open.

func ExampleAnalyse() {
	ctx, db := context.Background(), openSample()
	defer db.Close()

	options := analysis.Options{MethodClusters: 2, Seed: 7}
	for range 2 {
		err := db.Update(ctx, "analyze", func(r *graph.Run) error {
			analysed, err := analysis.Analyse(ctx, r, options)
			fmt.Println("analysed:", analysed) // the second time, nothing has changed
			return err
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// analysed: true
	// analysed: false
}

func ExampleQuestions_Trace() {
	ctx, db := context.Background(), openSample()
	defer db.Close()

	err := db.Ask(ctx, graph.Analysed, func() error {
		t, err := analysis.Questions{DB: db}.Trace(ctx, "kite net")
		if err != nil {
			return err
		}
		return t.Select("name", "status", "origin_year", "votes").WriteCSV(os.Stdout)
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// name,status,origin_year,votes
	// KiteNet,clear,2016,4
}

func ExampleRoadmapNetwork() {
	ctx, db := context.Background(), openSample()
	defer db.Close()

	err := db.Ask(ctx, graph.Analysed, func() error {
		const lineage = true // the comparisons that lead to it and from it, in any cluster
		t, name, err := analysis.Questions{DB: db}.Roadmap(ctx, "KiteNet", lineage)
		if err != nil {
			return err
		}
		for _, line := range analysis.RoadmapNetwork(t).Tree(name) {
			fmt.Print(line)
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// HawkNet (2015)
	// └─ KiteNet (2016) ◀  on AeroBirds
	//    └─ FalconNet (2017)  on AeroBirds
	//       └─ SGN (Invented 2018) (2018)  on AeroBirds
	//          └─ OspreyDet (2019)  on HarborCam
	//             └─ MerlinDet (2020)  on AeroBirds
}
