package report

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/segmentio/encoding/json"
)

// column is a field. One that is itself a list of structs has columns, and its cells are rows.
type column struct {
	Name    string   `json:"name"`
	Columns []column `json:"columns,omitempty"`
}

// pack appends a list of structs as JSON, with the names of their fields written once, rather than in each of a million objects.
// The script's `objects` turns it back.
func pack[T any](to []byte, list []T) ([]byte, error) {
	p := packer{json: append(to, `{"columns":`...)}
	p.any(columnsOf(reflect.TypeFor[T]()))
	p.json = append(p.json, `,"rows":`...)
	p.cell(reflect.ValueOf(list), false)
	return append(p.json, '}'), p.err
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

// packer writes the cells that most rows are made of by itself, since a report has millions.
type packer struct {
	json []byte
	err  error
}

// cell writes a struct that stands in a list as a row of its fields, and a nil list as an empty one, which the script need not test for.
func (p *packer) cell(v reflect.Value, listed bool) {
	switch kind := v.Kind(); {
	case kind == reflect.String:
		p.json = json.AppendEscape(p.json, v.String(), 0)
	case kind == reflect.Int:
		p.json = strconv.AppendInt(p.json, v.Int(), 10)
	case kind == reflect.Bool:
		p.json = strconv.AppendBool(p.json, v.Bool())
	case kind == reflect.Slice:
		p.list(v.Len(), func(i int) { p.cell(v.Index(i), true) })
	case kind == reflect.Struct && listed:
		p.list(v.NumField(), func(i int) { p.cell(v.Field(i), false) })
	default:
		p.any(v.Interface())
	}
}

func (p *packer) list(length int, item func(i int)) {
	p.json = append(p.json, '[')
	for i := range length {
		if i > 0 {
			p.json = append(p.json, ',')
		}
		item(i)
	}
	p.json = append(p.json, ']')
}

func (p *packer) any(value any) {
	var err error
	if p.json, err = json.Append(p.json, value, json.SortMapKeys); err != nil {
		p.err = err
	}
}
