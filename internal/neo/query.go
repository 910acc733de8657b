package neo

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/notifications"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Query runs the user's own Cypher, read-only, and reports whether it has more rows than the limit. A limit of 0 reads all.
// The notes are the server's warnings.
func (db *DB) Query(ctx context.Context, query string, limit int) (t *table.Table, more bool, err error) {
	fetch := fetchSize
	if limit > 0 {
		fetch = min(limit, fetchSize) + 1 // the extra row tells whether there are more
	}
	t = &table.Table{}
	ctx, cancel := interruptible(ctx) // it may take long between any two rows
	defer cancel()
	err = db.stream(ctx, query, nil, fetch, func(columns []string, result neo4j.ResultWithContext) error {
		t.Columns = columns
		for result.Next(ctx) {
			if more = limit > 0 && len(t.Rows) == limit; more {
				break
			}
			t.Rows = append(t.Rows, plain(result.Record().Values).([]any))
		}
		summary, err := result.Consume(ctx)
		if err == nil {
			t.Notes = warnings(summary)
		}
		return err
	})
	if e, is := errors.AsType[*neo4j.Neo4jError](err); is {
		if e.Code == "Neo.ClientError.Statement.AccessMode" {
			return nil, false, errors.New("the query would change the graph, and `query` only reads")
		}
		return nil, false, errors.New(e.Msg)
	}
	return t, more, explain("query", err)
}

// warnings returns what the server says may be wrong with a query, such as a label or a property that no node has.
func warnings(summary neo4j.ResultSummary) (all []string) {
	for _, n := range summary.Notifications() {
		if text := "Neo4j warns: " + n.Description(); n.SeverityLevel() == notifications.Warning && !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	return all
}

// plain turns the driver's types into a table's cells. Nodes and relationships become their properties.
func plain(value any) any {
	switch v := value.(type) {
	case neo4j.Entity:
		return plain(v.GetProperties())
	case neo4j.Path:
		steps := []any{plain(v.Nodes[0])}
		for i, r := range v.Relationships {
			steps = append(steps, r.Type, plain(v.Nodes[i+1]))
		}
		return steps
	case []any:
		for i := range v {
			v[i] = plain(v[i])
		}
	case map[string]any:
		for key := range v {
			v[key] = plain(v[key])
		}
	case []byte:
		return fmt.Sprintf("(%d bytes)", len(v))
	case interface{ MarshalJSON() ([]byte, error) }:
	case fmt.Stringer:
		return v.String()
	}
	return value
}
