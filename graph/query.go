package graph

import (
	"context"
	"errors"
	"fmt"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// Query runs any read-only Cypher. Nodes and relationships come back as their properties.
func (db *DB) Query(ctx context.Context, query string) (*Table, error) {
	t, _, err := db.QueryFirst(ctx, query, 0)
	return t, err
}

// QueryFirst is Query for the first rows only, and reports whether there are more. The rest are not read. A limit of 0 reads all.
func (db *DB) QueryFirst(ctx context.Context, query string, limit int) (t *Table, more bool, err error) {
	t, more, err = db.firstRows(ctx, query, limit)
	if e, is := errors.AsType[*neo4j.Neo4jError](err); is {
		if e.Code == "Neo.ClientError.Statement.AccessMode" {
			return nil, false, errors.New("the query would change the graph, and `query` only reads")
		}
		return nil, false, errors.New(e.Msg)
	}
	return t, more, explain("query", err)
}

func (db *DB) firstRows(ctx context.Context, query string, limit int) (t *Table, more bool, err error) {
	config := db.sessionConfig(neo4j.AccessModeRead)
	if limit > 0 {
		config.FetchSize = min(limit, fetchSize) + 1 // the extra row tells whether there are more
	}
	session := db.driver.NewSession(ctx, config)
	defer session.Close(ctx) // which tells the server to drop the rest
	t = &Table{}
	result, err := session.Run(ctx, query, nil)
	if err != nil {
		return t, false, err
	}
	t.Columns, _ = result.Keys()
	for result.Next(ctx) {
		if limit > 0 && len(t.Rows) == limit {
			return t, true, nil
		}
		t.Rows = append(t.Rows, plain(result.Record().Values).([]any))
	}
	return t, false, result.Err()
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
