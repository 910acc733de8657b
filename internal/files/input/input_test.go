package input

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestEveryFileIsAccountedFor(t *testing.T) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	members := fstest.MapFS{
		"a.XML": {Data: []byte("a")}, "big.xml": {Data: make([]byte, MaxTEI+1)}, "inner.zip": {},
		"__MACOSX/._a.xml": {}, "x_500.txt": {},
	}
	if w.AddFS(members) != nil || w.Close() != nil {
		t.Fatal("cannot make the archive")
	}
	dir := t.TempDir()
	files := fstest.MapFS{
		"all.zip": {Data: archive.Bytes()}, "cut.zip": {Data: archive.Bytes()[:99]},
		".hidden.xml": {}, "page.html": {}, "sub/b.pdf": {},
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	listing, err := List([]string{dir, dir})
	if err != nil || listing.PassedOver != 1 {
		t.Fatalf("got %+v, %v", listing, err)
	}
	var got []string
	reader := Reader[bool]{Progress: func(int) {}, Extract: func(context.Context, string, []byte) (bool, error) { return true, nil }}
	err = reader.Read(t.Context(), listing.Files, func(r Result[bool]) error {
		if r.Skip != nil {
			got = append(got, fmt.Sprintf("%s: %.17s", filepath.Base(r.Name), r.Skip.Reason))
		} else if !r.Last {
			got = append(got, filepath.Base(r.Name))
		}
		return nil
	})
	want := "a.XML|big.xml: larger than the l|inner.zip: an archive inside|x_500.txt: a note that GROBI|cut.zip: the archive canno|b.pdf"
	if err != nil || strings.Join(got, "|") != want {
		t.Errorf("got %q, %v", got, err)
	}
}
