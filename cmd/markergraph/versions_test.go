package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestTheNewestVersionCountsAndASupplementAddsToItsPaper(t *testing.T) {
	testdb.Empty(t)
	const folder = "../../testdata/cases/versions"
	query := func(want, cypher string) {
		t.Helper()
		expect(t, 0, `^value\n`+want+`\n$`, "query", cypher, "--format", "csv")
	}
	const papers, scores = "MATCH (p:Paper {inCorpus: true}) ", "MATCH (p)-[r:REPORTS]->(d) "
	expect(t, 0, "10 read", "build", folder)
	query("5", papers+"RETURN count(p) AS value")
	query("77.4\n77.4", scores+"WHERE p.arxiv IS NOT NULL AND r.value IN [77.4, 79.9] RETURN r.value AS value")
	query("Finding Soot on Walls with SootNet", papers+"WHERE p.arxiv = '2403.99994' RETURN p.title AS value")
	query("22\n22\n22", scores+"WHERE p.supplement IS NOT NULL WITH p, count(r) AS value RETURN value")
	query("3", "MATCH ()-[u:USES]->({name: 'SVHN'}) WHERE u.evidence CONTAINS 'SVHN' RETURN count(u) AS value")

	for _, text := range []string{"Files that were joined", "arxiv-v1.pdf", "a supplement, which adds to it"} {
		if !strings.Contains(shownBy(t, ownReport()), text) {
			t.Errorf("Data quality lacks %q", text)
		}
	}

	corrections := filepath.Join(testdb.Config.Dir, "corrections.txt")
	check(t, os.WriteFile(corrections, []byte("split paper: arxiv-retitled-v1.pdf\nsplit paper: supplement-same-title.pdf\n"), 0o644))
	t.Cleanup(func() { check(t, os.Remove(corrections)) })
	expect(t, 0, "", "build", folder)
	query("7", papers+"RETURN count(p) AS value")
	query("16", scores+"WHERE p.file ENDS WITH 'same-title-main.pdf' RETURN count(r) AS value")
}

func TestCiteKeepsTheUsersNames(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "", "build", sample, "--metadata", "../../internal/biblio/metadata/testdata/names.bib")
	expect(t, 0, `\{van der Spook, Lena and Notreal, Ben\}.*\{10.1000/978-0-00-000000-0_48\}`, "cite", "--papers")
	expect(t, 0, `\{Ben Fictif, Lina and Fantasma Irreal, Gabriel Jos\S+ and \{Invented Health Organization\} and Phantom, III, Hal and `+
		`Zmy\S+\\k\S+, Jan and T\{ư\}\{ở\}ng, Th`, "cite", "--papers")
}
