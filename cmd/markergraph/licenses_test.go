//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestEverythingInTheProgramHasItsLicence(t *testing.T) {
	dir := t.TempDir()
	if out, err := exec.Command("../../tools/licenses", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, file := range []string{
		"go/LICENSE", "pdfium/pdfium.txt", "pdfium/freetype.txt", "graphviz/EPL-1.0.txt", "github.com/tetratelabs/wazero/NOTICE",
	} {
		if _, err := os.Stat(filepath.Join(dir, file)); err != nil {
			t.Error(err)
		}
	}
}
