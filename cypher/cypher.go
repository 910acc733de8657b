// Package cypher holds every query that markergraph runs, a file each. The files are its
// inner workings and may change in any release; the names in the graph do not.
package cypher

import "embed"

//go:embed */*.cypher
var files embed.FS

// Get returns a query by its path without the extension, such as "ask/trace". An unknown name is a bug, and panics.
func Get(name string) string {
	text, err := files.ReadFile(name + ".cypher")
	if err != nil {
		panic(err)
	}
	return string(text)
}
