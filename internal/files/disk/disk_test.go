package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// expectAlone checks a file's content, and that nothing was left beside it.
func expectAlone(t *testing.T, file, want string) {
	t.Helper()
	if got, err := os.ReadFile(file); err != nil || string(got) != want {
		t.Errorf("the file holds %.20q, %v; want %q", got, err, want)
	}
	if all, err := os.ReadDir(filepath.Dir(file)); err != nil || len(all) != 1 {
		t.Errorf("the folder holds %v, %v", all, err)
	}
}

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	file := filepath.Join(t.TempDir(), "report.html")
	if err := Write(file, []byte("old")); err != nil {
		t.Fatal(err)
	}
	broken := errors.New("broken")
	err := Stream(file, 0o644, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 2*bufferSize))
		return errors.Join(err, broken)
	})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	expectAlone(t, file, "old")
	if err := Write(file, []byte("new")); err != nil {
		t.Fatal(err)
	}
	expectAlone(t, file, "new")
}

func TestAFileGetsItsMode(t *testing.T) {
	file := filepath.Join(t.TempDir(), "password")
	for _, mode := range []os.FileMode{0o644, 0o600} {
		if err := Stream(file, mode, func(io.Writer) error { return nil }); err != nil {
			t.Fatal(err)
		}
		if info, err := os.Stat(file); err != nil || info.Mode() != mode {
			t.Errorf("got %v, %v; want %v", info, err, mode)
		}
	}
}

func TestARefusalNamesTheFileAndTheCause(t *testing.T) {
	dir := t.TempDir()
	for file, cause := range map[string]string{
		dir:                               "it is not a regular file",
		filepath.Join(dir, "absent", "a"): "no such file or directory",
	} {
		if err := Write(file, nil); err == nil || err.Error() != "cannot write "+file+": "+cause {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
