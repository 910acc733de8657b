package disk

import (
	"encoding/hex"
	"fmt"
	"strings"
	"unicode/utf8"
)

// escape stands before the two hexadecimal digits of a byte that is no text.
const escape = string(utf8.RuneError)

// Name returns a path as text. A path may hold any bytes, but Neo4j and JSON keep only UTF-8, so each
// byte that is not UTF-8 is spelled out: the Latin-1 "Th\xe8ses" becomes "Th�E8ses". Other paths stay as they are.
func Name(path string) string {
	if !strings.ContainsRune(path, utf8.RuneError) {
		return path
	}
	var name strings.Builder
	for path != "" {
		r, size := utf8.DecodeRuneInString(path)
		if r == utf8.RuneError {
			for _, b := range []byte(path[:size]) {
				fmt.Fprintf(&name, "%s%02X", escape, b)
			}
		} else {
			name.WriteRune(r)
		}
		path = path[size:]
	}
	return name.String()
}

// Path undoes Name.
func Path(name string) string {
	var path strings.Builder
	for {
		before, after, found := strings.Cut(name, escape)
		path.WriteString(before)
		if !found {
			return path.String()
		}
		if b, err := hex.DecodeString(after[:min(2, len(after))]); err == nil && len(b) == 1 {
			path.Write(b)
			name = after[2:]
		} else {
			path.WriteString(escape)
			name = after
		}
	}
}
