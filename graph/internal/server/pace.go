package server

import "os"

// Java's optimising compiler makes a large job quicker, but nearly doubles the server's work for a small one, which ends before
// it pays. So the server of a small collection runs without it.
const (
	smallLoad  = 1000      // papers
	smallNodes = 1_500_000 // bytes of the file of nodes: about 2,000 papers
)

// isSmall reports whether the collection is known to be small, with the papers that are coming.
func (s Server) isSmall() bool {
	nodes, err := os.Stat(s.home("data", "databases", "neo4j", "neostore.nodestore.db"))
	if err != nil {
		return 0 < s.Coming && s.Coming <= smallLoad
	}
	return nodes.Size() <= smallNodes && s.Coming <= smallLoad
}

func compilerFlags(small bool) []string {
	// Without room for Neo4j's classes from the start, Java would collect all garbage several times as they are loaded.
	flags := []string{"-XX:MetaspaceSize=256m"}
	if small {
		return append(flags, "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=240m") // the first flag alone would shrink that cache
	}
	return flags
}
