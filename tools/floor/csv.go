package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
)

// writeCSV takes a table whose last column holds properties, and gives each property a column of its own, with its type.
func writeCSV(file string, t *graph.Table) error {
	last, types := len(t.Columns)-1, map[string]string{}
	for _, row := range t.Rows {
		for name, value := range row[last].(map[string]any) {
			if kind := typeOf(value); kind != "" {
				types[name] = kind
			}
		}
	}
	names, header := slices.Sorted(maps.Keys(types)), slices.Clone(t.Columns[:last])
	for _, name := range names {
		header = append(header, name+":"+types[name])
	}
	return disk.Stream(file, 0o600, func(w io.Writer) error {
		out := csv.NewWriter(w)
		_ = out.Write(header) // a failure stays, and is returned below
		for _, row := range t.Rows {
			var cells []string
			for _, value := range row[:last] {
				cells = append(cells, text(value))
			}
			for _, name := range names {
				cells = append(cells, text(row[last].(map[string]any)[name]))
			}
			_ = out.Write(cells)
		}
		out.Flush()
		return out.Error()
	})
}

// typeOf is empty for null, and for an empty list.
func typeOf(value any) string {
	switch v := value.(type) {
	case string:
		return "string"
	case int64:
		return "long"
	case float64:
		return "double"
	case bool:
		return "boolean"
	case []any:
		if len(v) > 0 {
			return typeOf(v[0]) + "[]"
		}
	}
	return ""
}

func text(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = text(item)
		}
		return strings.Join(items, "\x1f")
	}
	return fmt.Sprint(value)
}
