package neo

import (
	"fmt"
	"strings"
)

// The oldest Neo4j that is known to run every query. Releases after 5.26 are numbered by year, so they compare as later.
const (
	oldestMajor = 5
	oldestMinor = 9
)

// checkVersion refuses a server that is too old, by the name that it gives itself, such as "Neo4j/5.26.30".
// A name in another form is let through.
func checkVersion(uri, agent string) error {
	var major, minor int
	numbers, _ := fmt.Sscanf(agent, "Neo4j/%d.%d", &major, &minor)
	tooOld := major < oldestMajor || major == oldestMajor && minor < oldestMinor
	if numbers < 2 || !tooOld {
		return nil
	}
	return fmt.Errorf("the Neo4j at %s is version %s, and markergraph needs %d.%d or later; "+
		"upgrade it, or leave out --uri and NEO4J_URI to use the managed server",
		uri, strings.TrimPrefix(agent, "Neo4j/"), oldestMajor, oldestMinor)
}
