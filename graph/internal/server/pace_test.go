package server

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyACollectionThatIsKnownToBeSmallIs(t *testing.T) {
	const none = -1
	for name, c := range map[string]struct {
		nodeBytes, coming int
		want              bool
	}{
		"a first small load":        {nodeBytes: none, coming: 300, want: true},
		"a first large load":        {nodeBytes: none, coming: 10_000},
		"an empty workspace":        {nodeBytes: none},
		"a question to a small one": {nodeBytes: 200_000, want: true},
		"a large load into that":    {nodeBytes: 200_000, coming: 10_000},
		"one paper into a large":    {nodeBytes: 6_000_000, coming: 1},
	} {
		s := Server{Dir: t.TempDir(), Coming: c.coming}
		if file := s.home("data", "databases", "neo4j", "neostore.nodestore.db"); c.nodeBytes != none {
			if os.MkdirAll(filepath.Dir(file), 0o700) != nil || os.WriteFile(file, make([]byte, c.nodeBytes), 0o600) != nil {
				t.Fatal("cannot write", file)
			}
		}
		if got := s.isSmall(); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
