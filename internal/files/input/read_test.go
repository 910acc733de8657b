package input

import (
	"archive/tar"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func listed(t *testing.T, dir string) []File {
	t.Helper()
	listing, err := List([]string{dir})
	check(t, err)
	return listing.Files
}

// numbered makes files that each hold their own name, and returns them with those names in order.
func numbered(t *testing.T, count int) (files []File, names []string) {
	dir := t.TempDir()
	for i := range count {
		name := fmt.Sprintf("%04d.xml", i)
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(name), 0o600))
		names = append(names, name)
	}
	return listed(t, dir), names
}

func readerOf(extract func(content string) error) Reader[string] {
	return Reader[string]{
		Progress: func(int) {},
		Parse:    func(line []byte) (string, error) { return string(line), nil },
		Extract: func(_ context.Context, _ string, data []byte) (string, error) {
			return string(data), extract(string(data))
		},
	}
}

// readAll returns each paper, or the reason why it was skipped.
func readAll(ctx context.Context, reader Reader[string], files []File) (got []string, err error) {
	err = reader.Read(ctx, files, func(r Result[string]) error {
		switch {
		case r.Skip != nil:
			got = append(got, r.Skip.Reason)
		case !r.Last:
			got = append(got, r.Paper)
		}
		return nil
	})
	return got, err
}

func TestPapersComeInOrderBehindASlowOne(t *testing.T) {
	files, names := numbered(t, plenty())
	thirdBegun := make(chan struct{})
	reader := readerOf(func(content string) error {
		switch content {
		case names[0]:
			<-thirdBegun
		case names[2]:
			close(thirdBegun)
		}
		return nil
	})
	reader.Workers = 2
	if got, err := readAll(t.Context(), reader, files); err != nil || !slices.Equal(got, names) {
		t.Errorf("got %q, %v", got, err)
	}
}

// plenty is more papers than may wait at once.
func plenty() int { return 4 * lookAhead * max(2, runtime.GOMAXPROCS(0)) }

func TestReadingEndsEarly(t *testing.T) {
	files, _ := numbered(t, plenty())
	broken := errors.New("broken")
	for _, cause := range []string{"cancelled", "fatal", "not emitted"} {
		ctx, cancel := context.WithCancelCause(t.Context())
		var read atomic.Int32
		reader := readerOf(func(string) error {
			read.Add(1)
			return broken
		})
		reader.Fatal = func(error) bool { return cause == "fatal" }
		emitted := 0
		err := reader.Read(ctx, files, func(Result[string]) error {
			emitted++
			if cause == "cancelled" {
				cancel(broken)
				return nil
			}
			return broken
		})
		cancel(nil)
		if !errors.Is(err, broken) || emitted > 1 || int(read.Load()) == len(files) {
			t.Errorf("%s: %d read, %d emitted, %v", cause, read.Load(), emitted, err)
		}
	}
}

func TestKnownAndUntakenPapersAreNotRead(t *testing.T) {
	files, names := numbered(t, 3)
	known, err := files[0].Hash()
	check(t, err)
	reader := readerOf(func(string) error { return nil })
	reader.Known = func(hash string) bool { return hash == known }
	reader.Take = func(name string) bool { return filepath.Base(name) != names[1] }
	if got, err := readAll(t.Context(), reader, files); err != nil || !slices.Equal(got, []string{"", names[2]}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestOnlyAPassingFailureIsTriedAgain(t *testing.T) {
	files, _ := numbered(t, 1)
	for failure, want := range map[error]bool{context.DeadlineExceeded: true, errors.New("not a paper"): false} {
		check(t, readerOf(func(string) error { return failure }).Read(t.Context(), files, func(r Result[string]) error {
			if !r.Last && (r.Skip == nil || r.Retry != want) {
				t.Errorf("%v: got %+v", failure, r)
			}
			return nil
		}))
	}
}

func TestWhatIsPastALimitIsSkipped(t *testing.T) {
	dir := t.TempDir()
	for name, size := range map[string]int64{"a.xml": MaxTEI + 1, "b.PDF": MaxPDF + 1, "c.pdf": MaxTEI + 1} {
		check(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
		check(t, os.Truncate(filepath.Join(dir, name), size))
	}
	archive, err := os.Create(filepath.Join(dir, "d.tar"))
	check(t, err)
	check(t, tar.NewWriter(archive).WriteHeader(&tar.Header{Name: "huge.pdf", Size: maxEntry + 1}))
	check(t, archive.Close())
	check(t, os.WriteFile(filepath.Join(dir, "e.jsonl"), []byte("\ufefffirst\r\n\nsecond"), 0o600))

	got, err := readAll(t.Context(), readerOf(func(string) error { return errors.New("within the limit") }), listed(t, dir))
	check(t, err)
	want := []string{"limit of 32 MB", "limit of 100 MB", "within the limit", "huge.pdf expands to more than 1 GB", "first", "second"}
	if !slices.EqualFunc(got, want, strings.HasSuffix) {
		t.Errorf("got %q", got)
	}
}
