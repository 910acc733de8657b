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

func TestTeXCompilesBaselinesWithTheEntriesOfCite(t *testing.T) {
	var papers []*invent.Paper
	for i, text := range tex.Hostile() {
		p := invent.New(text, invent.Word(i), 2020, "", "")
		papers = append(papers, p.Column("1", "R&D_Set#1 | F1% | 5% labels", "*["+invent.Word(i)+"] "+text+" 70.1", "Old_1 60.0"))
	}
	testdb.Empty(t)
	expect(t, 0, "", "build", invent.Write(t, papers...))
	table := expect(t, 0, "", "baselines", "R&D_Set#1", "--format", "latex", "--limit", "0")
	if cited := strings.Count(tex.Compile(t, table, expect(t, 0, "", "cite", "--papers")), `\bibitem`); cited != len(papers) {
		t.Errorf("%d of %d papers are cited", cited, len(papers))
	}
}
