//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestEveryModuleHasItsLicence(t *testing.T) {
	dir := t.TempDir()
	if out, err := exec.Command("../../tools/licenses", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, file := range []string{"go/LICENSE", "github.com/tetratelabs/wazero/NOTICE", "github.com/klippa-app/go-pdfium/LICENSE"} {
		if _, err := os.Stat(filepath.Join(dir, file)); err != nil {
			t.Error(err)
		}
	}
}
