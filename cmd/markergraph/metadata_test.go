package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestMetadataCanBeForgotten(t *testing.T) {
	testdb.Empty(t)
	papers := invent.Write(t, invent.New("Zorb nets", "Alpha", 2018, "US", "CVPR"))
	library := filepath.Join(t.TempDir(), "library.ris")
	const record = "TY  - CONF\nTI  - Zorb nets\nAU  - Zorb, Ada\nAU  - Q\ufffd\nT2  - ICML\nPY  - 2019\nER  - \n"
	check(t, os.WriteFile(library, []byte(record), 0o600))
	const query = "MATCH (p:Paper) RETURN p.year, p.venue, p.authors[0]"

	expect(t, 0, `1 read.*library.ris line 1: some letters are lost`, "build", papers, "--metadata", library)
	expect(t, 0, `2019,ICML,Ada Zorb`, "query", query, "--format", "csv")

	check(t, os.Remove(library))
	expect(t, 0, `library.ris" has vanished, but its metadata still counts`, "analyze")
	expect(t, 1, `remembered metadata files are .*library.ris`, "remove", "--metadata", "other.csv")
	expect(t, 2, `--undo is for papers`, "remove", "--undo", "--metadata", library)
	expect(t, 2, `missing argument`, "remove")

	expect(t, 0, `Forgot the metadata`, "remove", "--metadata", library)
	expect(t, 0, `2018,CVPR,Invented Alpha`, "query", query, "--format", "csv")
	expect(t, 1, `no metadata file is remembered`, "remove", "--metadata", library)
}
