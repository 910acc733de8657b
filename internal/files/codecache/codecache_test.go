package codecache

import (
	"os"
	"path/filepath"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyIntactCodeIsKept(t *testing.T) {
	cache := Folder(t.TempDir())
	folder := filepath.Join(string(cache), "wazero-v1")
	check(t, os.Mkdir(folder, 0o700))
	write := func(name, content string) {
		check(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	for _, name := range []string{"intact", "changed", "cut"} {
		write(name, "code")
	}
	cache.seal()
	write("changed", "cove")
	write("cut", "co")
	write("unsealed", "code")
	check(t, cache.dropDamaged())
	if files := cache.files(); len(files) != 1 || filepath.Base(files[0]) != "intact" {
		t.Errorf("kept %q", files)
	}
}
