// Command floor times Neo4j's own bulk import of the nodes and relationships that linking writes, as the floor for a first load.
//
//	go run ./tools/floor WORKSPACE
//
// The import needs a stopped, empty database and makes no index, so markergraph cannot use it. The time leaves out making its files.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/markergraph/markergraph/graph"
)

// Each query gives a row's leading cells, and then its properties. A column is named as the import wants it.
var (
	nodes = []string{
		"MATCH (n:Marker) RETURN id(n) AS `:ID`, labels(n) AS `:LABEL`, n {.*, effective: false, originStatus: null, origin: null, " +
			"originYear: null, votes: null, candidates: null, candidateVotes: null, cluster: null, spread: null} AS properties",
		"MATCH (n:Paper|Country|Venue) RETURN id(n) AS `:ID`, labels(n) AS `:LABEL`, n {.*, datasets: null, scene: null} AS properties",
	}
	relationships = []string{
		"MATCH (a)-[r:USES]->(b)" + ends, "MATCH (a)-[r:CITES]->(b)" + ends, "MATCH (a)-[r:REPORTS]->(b)" + ends,
		"MATCH (a)-[r:PROPOSES|FROM|PUBLISHED_IN|BUILDS_ON]->(b)" + ends,
	}
)

const ends = " RETURN id(a) AS `:START_ID`, id(b) AS `:END_ID`, type(r) AS `:TYPE`, properties(r) AS properties"

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: floor WORKSPACE")
	}
	if err := run(context.Background(), graph.Config{Dir: os.Args[1]}); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, workspace graph.Config) error {
	home, err := os.MkdirTemp("", "floor")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	files, err := export(ctx, workspace, home)
	if err != nil {
		return err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	jars := filepath.Join(cache, "markergraph", "neo4j-"+workspace.Status().Version, "*")
	importer := exec.CommandContext(ctx, "java", append([]string{
		"-cp", jars, "-XX:+UseParallelGC", "--add-opens=java.base/java.nio=ALL-UNNAMED", "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
		"org.neo4j.cli.AdminTool", "database", "import", "full", "neo4j",
		"--id-type=integer", "--multiline-fields=true", "--array-delimiter=U+001F",
	}, files...)...)
	importer.Dir, importer.Env = home, append(os.Environ(), "NEO4J_HOME="+home, "NEO4J_CONF="+home)
	began := time.Now()
	if out, err := importer.CombinedOutput(); err != nil {
		return fmt.Errorf("the import failed: %w\n%s", err, out)
	}
	fmt.Printf("The import took %.1f s.\n", time.Since(began).Seconds())
	return nil
}

// export writes the files into a folder, and returns the import's flags for them.
func export(ctx context.Context, workspace graph.Config, folder string) (flags []string, err error) {
	if err := workspace.Find(); err != nil {
		return nil, err
	}
	db, err := graph.Open(ctx, workspace)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	for sort, queries := range map[string][]string{"nodes": nodes, "relationships": relationships} {
		for i, query := range queries {
			t, err := db.Query(ctx, query)
			if err != nil {
				return nil, err
			}
			file := filepath.Join(folder, fmt.Sprint(sort, i, ".csv"))
			if err := writeCSV(file, t); err != nil {
				return nil, err
			}
			fmt.Println(len(t.Rows), sort)
			flags = append(flags, "--"+sort+"="+file)
		}
	}
	return flags, nil
}
