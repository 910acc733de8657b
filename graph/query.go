package graph

import (
	"context"
	"errors"
	"fmt"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// Query runs any read-only Cypher. Nodes and relationships come back as their properties.
func (db *DB) Query(ctx context.Context, query string) (t *Table, err error) {
	t = &Table{}
	t.Columns, err = db.stream(ctx, query, nil, func(row []any) { t.Rows = append(t.Rows, plain(row).([]any)) })
	if e, is := errors.AsType[*neo4j.Neo4jError](err); is {
		if e.Code == "Neo.ClientError.Statement.AccessMode" {
			return nil, errors.New("the query would change the graph, and `query` only reads")
		}
		return nil, errors.New(e.Msg)
	}
	return t, explain("query", err)
}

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
