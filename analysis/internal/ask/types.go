package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
)

// MethodTypes reads the types that a user asks for, beside a kind that may be empty, as Questions.Types takes them.
// Case, plurals and the spelling "optimizer" do not matter, and one text may list several.
func MethodTypes(kind string, texts ...string) (types []string, err error) {
	for _, given := range strings.FieldsFunc(strings.Join(texts, ","), func(r rune) bool { return r == ',' || r == ' ' }) {
		word := strings.ReplaceAll(strings.ToLower(given), "z", "s")
		at := slices.IndexFunc(marker.Types[:], func(t string) bool { return word == t || word == t+"s" || word == t+"es" })
		switch {
		case at < 0:
			return nil, fmt.Errorf("no type is called %q; there are %s", given, strings.Join(marker.Types[:], ", "))
		case kind != "" && kind != methodKind:
			return nil, fmt.Errorf("only methods have a type, and a %s has none", kind)
		}
		types = append(types, marker.Types[at])
	}
	return types, nil
}
