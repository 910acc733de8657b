package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

type changeRow struct {
	Run, Kind, Name, Before, After, Paper, Table string
	Page                                         int
}

func changeRows(t *testing.T, args ...string) (rows []changeRow) {
	t.Helper()
	check(t, json.Unmarshal([]byte(expect(t, 0, "", append([]string{"changes", "--format", "json"}, args...)...)), &rows))
	return rows
}

func TestChangesNamesPapersRecordsOriginsAndNames(t *testing.T) {
	testdb.Empty(t)
	scored := func(title, author, method, value string) *invent.Paper {
		return invent.New(title, author, 2021, "", "").Mention("method", method, "methodology", "proposed").Uses("dataset", "SootSet").
			Score(method+" (ours)", "SootSet", "Accuracy", value).Score("OldNet", "SootSet", "Accuracy", "70.1")
	}
	first := invent.New("A First Account of Sweeping", "Alpha", 2010, "", "")
	second := invent.New("Another Story of Brooms", "Beta", 2010, "", "")
	ash := scored("AshNet Finds Ash", "Gamma", "AshNet", "80.2").Uses("method", "Broomer", first).Uses("method", "Duster")
	dust := scored("DustNet Finds Dust", "Delta", "DustNet", "78.3").Uses("method", "Broomer", first)
	soot := scored("SootNet Finds <Soot>", "Epsilon", "SootNet", "82.4").Uses("method", "Broomer", second).Uses("method", "Duster")
	coal := scored("CoalNet Finds Coal", "Zeta", "CoalNet", "75.5").Uses("method", "Broomer", second)
	earlier, later := invent.Write(t, ash, dust), invent.Write(t, soot, coal)
	expect(t, 0, "2 new papers:", "build", earlier)
	firstRun := changeRows(t)[0].Run
	time.Sleep(time.Second) // `added` has whole seconds

	expect(t, 0, "2 read", "load", later)
	expect(t, 0, `2 new papers:.*“SootNet Finds <Soot>” proposes SootNet\n1 new record:\n.*SootNet 82.4 beats AshNet 80.2, .*Table 1, p. 7\n`+
		`1 lost origin:\n  Broomer .*“A First Account of Sweeping”\n.*newly effective.*Duster \(method\), in 2 papers\n`, "build", later)
	if r := changeRows(t)[2]; r.Kind != "record" || r.Before != "AshNet 80.2" || r.Paper != soot.Title || r.Table != "1" || r.Page != 7 {
		t.Errorf("got %+v", r)
	}
	expect(t, 0, `## 1 new record\n\n- SootSet.*&lt;Soot&gt;`, "changes", "--format", "markdown")
	news := len(changeRows(t))

	expect(t, 0, "Nothing is new", "build", later)
	if out := expect(t, 0, "^Nothing is new", "changes"); strings.Count(out, "\n") != 1 || len(changeRows(t)) > 0 {
		t.Error(out)
	}
	if n := len(changeRows(t, "--since", firstRun)); n != news {
		t.Errorf("%d changes after the first run, want %d", n, news)
	}
	expect(t, 0, "4 new papers", "changes", "--since", "yesterday")
	expect(t, 0, "^Nothing is new since 2999-01-01:", "changes", "--since", "2999-01-01")
	expect(t, 2, "no date or run", "changes", "--since", "01/02/2027")
	feed, err := os.ReadFile(filepath.Join(testdb.Config.Dir, "changes.atom"))
	check(t, err)
	if out := expect(t, 0, "SootNet", "changes", "--format", "atom"); out != string(feed) || strings.Count(out, "<entry>") != 2 {
		t.Errorf("the workspace's feed is\n%s\nand the printed one\n%s", feed, out)
	}

	backup := filepath.Join(t.TempDir(), "backup")
	added := expect(t, 0, "CoalNet.*SootNet.*Chosen: 2 of 4", "papers", "--since", firstRun, "--format", "csv")
	expect(t, 0, "Wrote", "db", "backup", backup)
	expect(t, 0, "Removed", "remove", "SootNet Finds <Soot>")
	expect(t, 0, "1 removed paper", "changes")
	testdb.Empty(t)
	expect(t, 0, "Restored", "db", "restore", backup)
	if got := expect(t, 0, "", "papers", "--since", firstRun, "--format", "csv"); got != added {
		t.Errorf("after a restore:\n%s\nwant\n%s", got, added)
	}
}
