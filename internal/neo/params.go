package neo

import (
	"cmp"
	"reflect"
	"strings"
)

// ParamsOf returns the fields of a struct as parameters. A field has the name in its tag, or else its own with a small first letter.
// With the tag `neo:",null"`, a value that is zero or empty is null, which takes a property away.
func ParamsOf(row any) Params {
	v := reflect.ValueOf(row)
	params := make(Params, v.NumField()+1) // callers add a digest
	for field, value := range v.Fields() {
		name, option, _ := strings.Cut(field.Tag.Get("neo"), ",")
		name = cmp.Or(name, strings.ToLower(field.Name[:1])+field.Name[1:])
		if option == "null" && (value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0) {
			params[name] = nil
		} else {
			params[name] = value.Interface()
		}
	}
	return params
}
