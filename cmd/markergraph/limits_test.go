package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestTrainTextNeedsTEI(t *testing.T) {
	const tei = "../../testdata/condordet.tei.xml"
	facts := filepath.Join(t.TempDir(), "facts.jsonl")
	expect(t, 0, "", "extract", tei, "-o", facts)
	if out := expect(t, 3, `Skipped \S*facts.jsonl: this command needs TEI`, "train", "text", facts); out != "" {
		t.Errorf("it prints %q", out)
	}
	if out := expect(t, 3, "CondorDet.*needs TEI", "train", "text", facts, tei); strings.Count(out, "\n") != 1 {
		t.Errorf("beside one TEI file it prints %q", out)
	}
}

func TestExportWarnsOfTooFewItemsForVOSviewer(t *testing.T) {
	testdb.Empty(t)
	expect(t, 0, "1 read", "build", "../../testdata/condordet.tei.xml")
	expect(t, 0, `"items":.*VOSviewer needs at least 3 items`, "export", "--format", "vosviewer", "--co-use")
}
