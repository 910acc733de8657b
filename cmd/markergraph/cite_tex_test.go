//go:build tex

package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
	"github.com/markergraph/markergraph/internal/testing/tex"
)

var entryKey = regexp.MustCompile(`(?m)^@\w+\{(.*),$`)

// expectCompiled cites each entry of a .bib file by its key.
func expectCompiled(t *testing.T, entries int, bibliography string) {
	t.Helper()
	var body strings.Builder
	for _, key := range entryKey.FindAllStringSubmatch(bibliography, -1) {
		fmt.Fprintf(&body, "\\cite{%s}\n", key[1])
	}
	if got := strings.Count(tex.Compile(t, body.String(), bibliography), `\bibitem`); got != entries {
		t.Errorf("BibTeX set %d entries, want %d", got, entries)
	}
}

func TestTeXCompilesTheEntriesOf200Names(t *testing.T) {
	const count = 200
	hostile := tex.Hostile()
	users := []*invent.Paper{invent.New("A study of "+hostile[0], "Doe", 2020, "", ""), invent.New(hostile[1]+" again", "Roe", 2020, "", "")}
	var names []string
	for i := range count {
		name := invent.Word(i) + "Net"
		origin := invent.New(fmt.Sprintf("%s: %s", name, hostile[i%len(hostile)]), hostile[(i+1)%len(hostile)], 2015, "", "")
		for _, user := range users[:1+i%2] { // half are doubtful
			user.Uses("method", name, origin)
		}
		names = append(names, name)
	}
	testdb.Empty(t)
	expect(t, 0, "has 2 papers", "build", invent.Write(t, users...))
	expectCompiled(t, count, expect(t, 0, "DOUBTFUL", append([]string{"cite"}, names...)...))
	expectCompiled(t, len(users), expect(t, 0, "", "cite", "--papers"))
	atlas := filepath.Join(t.TempDir(), "hostile.atlas")
	const legible = 93 // an atlas leaves out the others, whose titles or only authors look misread
	expect(t, 0, fmt.Sprint(legible, " names"), "atlas", "-o", atlas)
	fromAtlas := slices.Concat([]string{"cite", "--atlas-only", "--atlas", atlas}, names)
	expectCompiled(t, legible, expect(t, 1, "from the atlas", fromAtlas...))
}
