package pdf

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func samplePDF(t *testing.T) []byte {
	data, err := os.ReadFile("../../../testdata/papers/2021-condordet.pdf")
	check(t, err)
	return data
}

func mayPass(err error) bool {
	var failure interface{ Temporary() bool }
	return errors.As(err, &failure) && failure.Temporary()
}

// oneWorker returns a Reader that gives every PDF to the same worker.
func oneWorker(t *testing.T, cache string) *Reader {
	r := NewReader(cache)
	r.workers = make(chan *worker, 1)
	r.workers <- nil
	t.Cleanup(r.Close)
	return r
}

func TestWorkersAreBoundByCoresAndMemory(t *testing.T) {
	for _, c := range []struct {
		cores     int
		megabytes uint64
		want      int
	}{
		{cores: 64, megabytes: 512, want: 1},
		{cores: 64, megabytes: 4096, want: 4},
		{cores: 8, megabytes: 65536, want: 8},
	} {
		if got := workerCount(c.cores, c.megabytes<<20); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestTimeOutsAndKilledWorkersAreTemporary(t *testing.T) {
	cache, _ := os.UserCacheDir()
	r, data := oneWorker(t, filepath.Join(cache, "markergraph", "pdfium")), samplePDF(t)
	if _, err := r.Read(t.Context(), data[:40]); err == nil || mayPass(err) {
		t.Errorf("a damaged PDF: %v", err)
	}
	w := <-r.workers
	r.workers <- w
	check(t, w.Process.Kill())
	if _, err := r.Read(t.Context(), data); !mayPass(err) {
		t.Errorf("a killed worker: %v", err)
	}
	r.limit = 0
	if _, err := r.Read(t.Context(), data); !mayPass(err) {
		t.Errorf("a time-out: %v", err)
	}
	r.limit = maxTime
	_, err := r.Read(t.Context(), data)
	check(t, err)
}

func TestDamagedCodeIsCompiledAgainOnce(t *testing.T) {
	cache, data := t.TempDir(), samplePDF(t)
	_, err := oneWorker(t, cache).Read(t.Context(), data)
	check(t, err)
	files, _ := filepath.Glob(filepath.Join(cache, "wazero-*", "*"))
	code := files[0] // its seal comes after it
	check(t, os.Truncate(code, 1000))

	// Two Readers share only the folder, as two processes do. Each compilation puts a new file in place.
	var seen [4]os.FileInfo
	var group sync.WaitGroup
	readers := []*Reader{NewReader(cache), NewReader(cache)}
	for i := range seen {
		r := readers[i%len(readers)]
		t.Cleanup(r.Close)
		group.Go(func() {
			if _, err := r.Read(t.Context(), data); err != nil {
				t.Error(err)
			}
			seen[i], _ = os.Stat(code)
		})
	}
	group.Wait()
	for _, info := range seen {
		if !os.SameFile(info, seen[0]) {
			t.Error("PDFium was compiled more than once")
		}
	}
	if _, err := os.Stat(files[1]); err != nil {
		t.Error("the new code is not sealed")
	}
}

func TestAnUnusableCacheIsDoneWithout(t *testing.T) {
	file := filepath.Join(t.TempDir(), "not-a-folder")
	check(t, os.WriteFile(file, nil, 0o600))
	_, err := oneWorker(t, file).Read(t.Context(), samplePDF(t))
	check(t, err)
}

func TestAnEngineThatCannotStartIsNotThePDFsFault(t *testing.T) {
	t.Setenv("GOMEMLIMIT", "malformed") // Go's runtime refuses to start the worker
	if _, err := oneWorker(t, t.TempDir()).Read(t.Context(), samplePDF(t)); !errors.Is(err, ErrEngine) {
		t.Errorf("got %v", err)
	}
}
