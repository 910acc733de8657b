package graph_test

import (
	"context"
	"fmt"
	"log"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// This loads an invented paper, and asks which datasets it uses.
func Example() {
	ctx := context.Background()
	db, err := graph.Open(ctx, graph.Config{Dir: testdb.Config.Dir}) // any folder; Open starts a Neo4j in it
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()
	extractor, err := extract.New(extract.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer extractor.Close()

	err = db.Update(ctx, "example", func(r *graph.Run) error {
		_, err := r.Load(ctx, graph.LoadOptions{Paths: []string{"../testdata/papers/2016-quillnet.tei.xml"}, Extractor: extractor})
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := db.Query(ctx, "MATCH (p:Paper)-[:USES]->(d:Dataset) WHERE p.title STARTS WITH 'QuillNet' RETURN d.name")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Rows)
	// Output: [[FableQA]]
}
