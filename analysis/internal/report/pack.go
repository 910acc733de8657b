package report

import (
	"reflect"
	"strings"
)

// packed is a list of structs with the names of their fields written once, rather than in each of a million objects.
// The script's `objects` turns it back.
type packed struct {
	Columns []column `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

// column is a field. One that is itself a list of structs has columns, and its cells are rows.
type column struct {
	Name    string   `json:"name"`
	Columns []column `json:"columns,omitempty"`
}

func pack[T any](list []T) packed {
	return packed{Columns: columnsOf(reflect.TypeFor[T]()), Rows: rowsOf(reflect.ValueOf(list))}
}

func listsStructs(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct
}

func columnsOf(item reflect.Type) (columns []column) {
	for field := range item.Fields() {
		c := column{Name: scriptName(field.Name)}
		if listsStructs(field.Type) {
			c.Columns = columnsOf(field.Type.Elem())
		}
		columns = append(columns, c)
	}
	return columns
}

// scriptName turns FromYear into fromYear, and DOI into doi.
func scriptName(field string) string {
	if field == strings.ToUpper(field) {
		return strings.ToLower(field)
	}
	return strings.ToLower(field[:1]) + field[1:]
}

func rowsOf(list reflect.Value) [][]any {
	rows := make([][]any, list.Len())
	for i := range rows {
		item := list.Index(i)
		rows[i] = make([]any, item.NumField())
		for j := range rows[i] {
			rows[i][j] = cellOf(item.Field(j))
		}
	}
	return rows
}

func cellOf(field reflect.Value) any {
	switch {
	case listsStructs(field.Type()):
		return rowsOf(field)
	case field.Kind() == reflect.Slice && field.IsNil():
		return []any{} // so that the script never meets null for a list
	}
	return field.Interface()
}
