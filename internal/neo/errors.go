package neo

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

func code(err error) string {
	if e, is := errors.AsType[*neo4j.Neo4jError](err); is {
		return e.Code
	}
	return ""
}

// fullDisk lists how the operating systems say it. Neo4j passes their words on, with no code of its own.
var fullDisk = []string{"No space left", "not enough space", "quota exceeded", "File too large"}

// explain says what a failure of the database means for the user.
func explain(query string, err error) error {
	const restart = "(`markergraph db stop`), and run again"
	switch {
	case err == nil:
		return nil
	case slices.ContainsFunc(fullDisk, func(words string) bool { return strings.Contains(err.Error(), words) }):
		return fmt.Errorf("the database's disk is full. Free some space, restart the database %s: %w", restart, err)
	case strings.HasPrefix(code(err), "Neo.DatabaseError") || strings.Contains(err.Error(), "DatabaseUnavailable"):
		return fmt.Errorf("the database has failed, as it does on a full disk. Check the disk, restart it %s: %w", restart, err)
	case neo4j.IsConnectivityError(err) || neo4j.IsTransactionExecutionLimit(err):
		return fmt.Errorf("lost the database; the same command goes on from here: %w", err)
	}
	return fmt.Errorf("%s: %w", query, err)
}
