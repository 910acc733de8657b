package table

import (
	"reflect"
	"slices"
	"strings"
	"unicode"
)

// field is an exported field of a struct, as a column. Answer describes its tag.
type field struct {
	reflect.StructField
	column                 string
	hidden, null, optional bool
}

// fieldsOf includes those of embedded structs.
func fieldsOf(row reflect.Type) (all []field) {
	for _, f := range reflect.VisibleFields(row) {
		if f.Anonymous || !f.IsExported() {
			continue
		}
		tag := strings.Split(f.Tag.Get("table"), ",")
		own := field{StructField: f, column: tag[0], null: slices.Contains(tag[1:], "null"), optional: slices.Contains(tag[1:], "optional")}
		if own.hidden = tag[0] == "-"; own.hidden || tag[0] == "" {
			own.column = snakeCase(f.Name)
		}
		all = append(all, own)
	}
	return all
}

func printedFields(row reflect.Type) []field {
	return slices.DeleteFunc(fieldsOf(row), func(f field) bool { return f.hidden })
}

func snakeCase(name string) string {
	var out strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) && unicode.IsLower(rune(name[i-1])) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return out.String()
}

func (f field) cell(row reflect.Value) any {
	value := row.FieldByIndex(f.Index)
	if f.null && value.IsZero() {
		return nil
	}
	return cellOf(value)
}

// cellOf gives a value the type in which a query would return it.
func cellOf(value reflect.Value) any {
	switch kind := value.Kind(); {
	case kind == reflect.Pointer || kind == reflect.Interface:
		if value.IsNil() {
			return nil
		}
		return cellOf(value.Elem())
	case kind == reflect.String:
		return OrNull(value.String())
	case value.CanInt():
		return value.Int()
	case kind == reflect.Slice:
		list := make([]any, value.Len())
		for i := range list {
			list[i] = cellOf(value.Index(i))
		}
		return list
	case kind == reflect.Struct:
		cells := map[string]any{}
		for _, f := range printedFields(value.Type()) {
			cells[f.column] = f.cell(value)
		}
		return cells
	}
	return value.Interface()
}
