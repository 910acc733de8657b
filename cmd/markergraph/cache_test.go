package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestAQuestionPutsBackWhatItMissesInTheCache(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "", "build", sample)
	want, cache := expect(t, 0, "papers", "missing"), filepath.Join(testdb.Config.Dir, "cache")
	check(t, os.RemoveAll(cache))
	for range 2 { // the second reads what the first has saved
		if got := expect(t, 0, "", "missing"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		_, err := os.Stat(filepath.Join(cache, "index"))
		check(t, err)
	}
}
