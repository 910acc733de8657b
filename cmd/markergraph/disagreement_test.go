package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestMetadataThatDisagreesIsNamed(t *testing.T) {
	testdb.Empty(t)
	papers := invent.Write(t, invent.New("Zorb nets", "Alpha", 2018, "US", "CVPR"))
	library := filepath.Join(t.TempDir(), "a.csv")
	check(t, os.WriteFile(library, []byte("title,year,arxiv\nZorb nets,2016,\nZorb nets,2017,\n,2017,1701.00001\n"), 0o600))
	const want = `line 4: "1701.00001" matches no paper.*a.csv line 2 and a.csv line 3 disagree about the year`
	expect(t, 0, want, "load", papers, "--metadata", library)
}
