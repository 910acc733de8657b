package extract

import (
	"cmp"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
)

// benchmarkFiles reads papers from the folder in MARKERGRAPH_PAPERS, or else the sample's.
func benchmarkFiles(b *testing.B, pattern string) (files []string, contents [][]byte) {
	files, _ = filepath.Glob(filepath.Join(cmp.Or(os.Getenv("MARKERGRAPH_PAPERS"), "../testdata/papers"), pattern))
	if files = files[:min(len(files), 500)]; len(files) == 0 {
		b.Fatalf("the folder has no %s", pattern)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			b.Fatal(err)
		}
		contents = append(contents, data)
	}
	return files, contents
}

func benchmarkRead(b *testing.B, pattern string) {
	files, contents := benchmarkFiles(b, pattern)
	e, err := New(Options{})
	if err != nil {
		b.Fatal(err)
	}
	defer e.Close()
	var next atomic.Int64
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			i := int(next.Add(1)) % len(files)
			if _, err := e.Read(b.Context(), files[i], contents[i]); err != nil {
				b.Error(err)
			}
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "papers/s")
}

func BenchmarkTEI(b *testing.B) { benchmarkRead(b, "*.xml") }
func BenchmarkPDF(b *testing.B) { benchmarkRead(b, "*.pdf") }
