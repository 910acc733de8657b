package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// buildFamily builds a graph in which RootNet leads to MidNet, and that to so many children. The first child has a child of its own.
func buildFamily(t *testing.T, children int) {
	t.Helper()
	names := []string{"RootNet", "MidNet", "LastNet"}
	corrections := "parent MidNet => RootNet\nparent LastNet => " + invent.Word(0) + "Net\n"
	for i := range children {
		names = append(names, invent.Word(i)+"Net")
		corrections += "parent " + invent.Word(i) + "Net => MidNet\n"
	}
	var papers []*invent.Paper
	for i, name := range append(names, "LoneNet") {
		paper := invent.New(name+": an invented method", invent.Word(i), 2015+min(i, 2), "", "")
		papers = append(papers, paper.Mention("method", name, "experiment", "proposed"))
	}
	testdb.Empty(t)
	check(t, os.WriteFile(filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), []byte(corrections), 0o600))
	expect(t, 0, "", "build", invent.Write(t, papers...))
}

func TestLineageKeepsItsLimitInEveryFormat(t *testing.T) {
	buildFamily(t, 43)
	for format, edge := range map[string]string{
		"table": "─ ", "json": `"from":`, "csv": "Net,,", "mermaid": "-->", "dot": "->", "svg": `class="edge"`,
	} {
		for _, c := range []struct {
			flags, note string
			edges       int
		}{
			{edges: 40, note: "Showing 40 of 45 edges; --limit 0 adds the other 5"},
			{flags: "--limit 3 --depth 1", edges: 3, note: "Showing 3 of 44 edges"},
			{flags: "--limit 0", edges: 45},
		} {
			out := expect(t, 0, c.note, strings.Fields("lineage midnet --format "+format+" "+c.flags)...)
			if got := strings.Count(out, edge); got != c.edges {
				t.Errorf("%s %s has %d edges:\n%s", format, c.flags, got, out)
			}
		}
	}
	expect(t, 0, `^from,to,paper,page,evidence,from_year,to_year,from_papers,to_papers,inferred,basis\n`+
		`RootNet,MidNet,,,,2015,2016,1,1,false,\n$`,
		"lineage", "RootNet", "--depth", "1", "--format", "csv")
	expect(t, 0, `^\[\s*\].*no loaded paper says what LoneNet builds on`, "lineage", "LoneNet", "--format", "json")
	toolCall{
		tool: "lineage", arguments: `{"method": "MidNet", "depth": 1, "limit": 2}`, pattern: `"more":42.*"from":"RootNet"`,
	}.expect(t, assistantOf(t, testdb.Config.Dir))
	expect(t, 1, "did you mean MidNet", "lineage", "MidNot")
	expect(t, 2, "--depth cannot be negative", "lineage", "MidNet", "--depth", "-1")
}
