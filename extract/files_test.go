package extract_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

// Each file is a short invented paper, as users come by them.
var oddFiles = []struct {
	file, warning string
	used, unused  string // a name that it must use, and one that it must not
}{
	{file: "two-papers.pdf", warning: "A second paper begins on page 3", used: "PlumeNet", unused: "MistNet"},
	{file: "dataset-not-used.pdf", used: "ImageNet", unused: "MNIST"},
	{file: "two-up.pdf", used: "Adam"},
	{file: "ocr-layer.pdf", used: "F1", unused: "Fl"},
	{file: "chinese.pdf", warning: "not in English"},
}

func TestOddFilesAreReadRightOrWarnedOf(t *testing.T) {
	extractor, err := extract.New(extract.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer extractor.Close()
	for _, c := range oddFiles {
		data, err := os.ReadFile("../testdata/cases/files/" + c.file)
		if err != nil {
			t.Fatal(err)
		}
		p, err := extractor.Read(t.Context(), c.file, data)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(p.Warnings, " "); !strings.Contains(got, c.warning) || len(p.Warnings) != min(len(c.warning), 1) {
			t.Errorf("%s has the warnings %q", c.file, p.Warnings)
		}
		if c.used != "" && (!uses(p, c.used) || uses(p, c.unused) || len(p.Sections) != 4) {
			t.Errorf("%s must have four chapters, and use %q and not %q: %v, %v", c.file, c.used, c.unused, p.Sections, p.Mentions)
		}
	}
}

func uses(p *extract.Paper, name string) bool {
	return slices.ContainsFunc(p.Mentions, func(m extract.Mention) bool {
		return m.Text == name && (m.Chapter == "methodology" || m.Chapter == "experiment")
	})
}
