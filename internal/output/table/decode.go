package table

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Decode returns a table's rows as structs. See Decoder.
func Decode[T any](t *Table) ([]T, error) {
	decode, err := Decoder[T](t.Columns)
	if err != nil {
		return nil, err
	}
	all := make([]T, len(t.Rows))
	for i, row := range t.Rows {
		if all[i], err = decode(row); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// Decoder returns a function that makes a T of a row with these columns.
//
// Each exported field of a struct takes the column of its name, whatever the letter case and underscores: OriginYear
// takes origin_year. A field without a column is an error unless it is optional, and a column without a field is passed over.
// A T that is no struct takes the only column. Null gives the zero value, so use a pointer or `any` where the two differ.
// Lists fill slices, and maps fill structs by the same names.
func Decoder[T any](columns []string) (func(row []any) (T, error), error) {
	target := reflect.TypeFor[T]()
	if target.Kind() != reflect.Struct {
		if len(columns) != 1 {
			return nil, fmt.Errorf("a %s cannot take the columns %q", target, columns)
		}
		return func(row []any) (value T, err error) {
			err = assign(reflect.ValueOf(&value).Elem(), row[0])
			return value, err
		}, nil
	}
	fields, sources, err := match(target, columns)
	if err != nil {
		return nil, err
	}
	return func(row []any) (value T, err error) {
		to := reflect.ValueOf(&value).Elem()
		for i, field := range fields {
			if err := assign(to.FieldByIndex(field.Index), row[sources[i]]); err != nil {
				return value, fmt.Errorf("column %s: %w", columns[sources[i]], err)
			}
		}
		return value, nil
	}, nil
}

// match returns the fields that have a column, and the index of each one's.
func match(target reflect.Type, columns []string) (fields []field, sources []int, err error) {
	for _, f := range fieldsOf(target) {
		if at := slices.IndexFunc(columns, func(column string) bool { return sameName(column, f.Name) }); at >= 0 {
			fields, sources = append(fields, f), append(sources, at)
		} else if !f.optional {
			return nil, nil, fmt.Errorf("%s.%s is not among the columns %q", target, f.Name, columns)
		}
	}
	return fields, sources, nil
}

func sameName(column, field string) bool {
	return strings.EqualFold(strings.ReplaceAll(column, "_", ""), field)
}

func assign(to reflect.Value, cell any) error {
	if assignPlain(to, cell) {
		return nil
	}
	from := reflect.ValueOf(cell)
	switch {
	case cell == nil:
	case from.Type().AssignableTo(to.Type()):
		to.Set(from)
	case from.Kind() == to.Kind() && from.CanConvert(to.Type()), from.CanInt() && (to.CanInt() || to.CanFloat()):
		to.Set(from.Convert(to.Type()))
	case to.Kind() == reflect.Pointer:
		to.Set(reflect.New(to.Type().Elem()))
		return assign(to.Elem(), cell)
	case to.Kind() == reflect.Slice && from.Kind() == reflect.Slice:
		return assignList(to, from)
	case to.Kind() == reflect.Struct && from.Type() == reflect.TypeFor[map[string]any]():
		return assignMap(to, cell.(map[string]any))
	default:
		return fmt.Errorf("%T is no %s", cell, to.Type())
	}
	return nil
}

// assignPlain takes the cells that large answers are made of, with less reflection, and reports whether the cell was one.
func assignPlain(to reflect.Value, cell any) (done bool) {
	switch cell := cell.(type) {
	case string:
		if done = to.Kind() == reflect.String; done {
			to.SetString(cell)
		}
	case int64:
		if done = to.CanInt(); done {
			to.SetInt(cell)
		}
	case bool:
		if done = to.Kind() == reflect.Bool; done {
			to.SetBool(cell)
		}
	}
	return done
}

func assignList(to, list reflect.Value) error {
	to.Set(reflect.MakeSlice(to.Type(), list.Len(), list.Len()))
	for i := range list.Len() {
		if err := assign(to.Index(i), list.Index(i).Interface()); err != nil {
			return err
		}
	}
	return nil
}

// assignMap leaves a field that the map lacks as it is, since Neo4j keeps no property that is null.
func assignMap(to reflect.Value, cells map[string]any) error {
	places := placesOfFields(to.Type())
	for name, cell := range cells {
		i, found := places[name]
		if !found {
			i, found = places[strings.ToLower(strings.ReplaceAll(name, "_", ""))]
		}
		if found {
			if err := assign(to.Field(i), cell); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

// fieldPlaces remembers placesOfFields for each type, since one answer can hold tens of thousands of maps.
var fieldPlaces sync.Map

// placesOfFields returns the index of each exported field of a struct, by its name in lower case, and as properties mostly spell it.
func placesOfFields(target reflect.Type) map[string]int {
	if known, found := fieldPlaces.Load(target); found {
		return known.(map[string]int)
	}
	places := map[string]int{}
	for i := range target.NumField() {
		if field := target.Field(i); field.IsExported() {
			places[strings.ToLower(field.Name)], places[strings.ToLower(field.Name[:1])+field.Name[1:]] = i, i
		}
	}
	fieldPlaces.Store(target, places)
	return places
}
