//go:build tex

package main

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
	"github.com/markergraph/markergraph/internal/testing/tex"
)

func TestTeXCompilesAComparisonWithTheEntriesOfCite(t *testing.T) {
	var papers []*invent.Paper
	for i, title := range tex.Hostile() {
		papers = append(papers, invent.New(title, invent.Word(i), 2020, "", "").Uses("dataset", "R&D_Set#1").Uses("metric", "F1%"))
	}
	testdb.Empty(t)
	expect(t, 0, "", "build", invent.Write(t, papers...))
	tables := expect(t, 0, "", "compare", "--format", "latex") + expect(t, 0, "", "compare", "--matrix", "dataset", "--format", "latex")
	if cited := strings.Count(tex.Compile(t, tables, expect(t, 0, "", "cite", "--papers")), `\bibitem`); cited != len(papers) {
		t.Errorf("%d of %d papers are cited", cited, len(papers))
	}
}
