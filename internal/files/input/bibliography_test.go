package input_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/files/input"
)

func TestAttachmentsAreFound(t *testing.T) {
	for program, c := range map[string]struct{ name, text, paper string }{
		"Zotero": {name: "a.bib", text: "@misc{k, file={PDF:files/1/a\u00a0\\$.pdf:application/pdf}}", paper: "files/1/a\u00a0$.pdf"},
		"JabRef": {name: "a.bib", text: "@misc{k, file={:a.pdf:PDF}}\n@Comment{jabref-meta: fileDirectory:pdfs;}", paper: "pdfs/a.pdf"},
		"JabRef own": {
			name: "a.bib", text: "@misc{k, file={:a.pdf:PDF}}\n@Comment{jabref-meta: fileDirectory-u-h:/DIR/b;}", paper: "b/a.pdf",
		},
		"Mendeley":   {name: "a.bib", text: "@misc{k, file={:DIR/papers/a.pdf:pdf}}", paper: "papers/a.pdf"},
		"Zotero RIS": {name: "a.RIS", text: "TY  - JOUR\nL1  - file:///DIR/a%20b.pdf\nER  - ", paper: "a b.pdf"},
		"EndNote":    {name: "a.ris", text: "TY  - JOUR\nL1  - internal-pdf://7/a.pdf\nER  - ", paper: "My.Data/PDF/7/a.pdf"},
	} {
		dir := t.TempDir()
		for name, text := range map[string]string{c.name: strings.ReplaceAll(c.text, "DIR", dir[1:]), c.paper: "%PDF"} {
			if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		l, err := input.List([]string{filepath.Join(dir, c.name)})
		if err != nil || len(l.Files) != 1 || l.Files[0].Path != filepath.Join(dir, c.paper) || len(l.Metadata) != 1 {
			t.Errorf("%s: got %+v, %v", program, l, err)
		}
	}
}
