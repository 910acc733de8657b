package server

import (
	"strings"
	"testing"
)

func TestSizes(t *testing.T) {
	for _, c := range []struct {
		available       uint64
		heap, pageCache string
		want            sizes
		refusal         string
	}{
		{available: 64 << 30, want: sizes{heap: 2500, pageCache: 2500}},
		{available: 8 << 30, want: sizes{heap: 1024, pageCache: 1024}},
		{available: 3 << 30, want: sizes{heap: 512, pageCache: 512}},
		{available: 1 << 30, want: sizes{heap: 256, pageCache: 256}},
		{available: 8 << 30, heap: "3g", want: sizes{heap: 3072, pageCache: 1024}},
		{available: 8 << 30, heap: "1.5 GB", pageCache: "200MiB", want: sizes{heap: 1536, pageCache: 200}},
		{available: 8 << 30, heap: "800", refusal: `MARKERGRAPH_NEO4J_HEAP is "800"`},
		{available: 8 << 30, pageCache: "0m", refusal: `MARKERGRAPH_NEO4J_PAGECACHE is "0m"`},
		{available: 2 << 30, heap: "2g", refusal: "do not fit in the 2048 MB"},
	} {
		t.Setenv(heapVariable, c.heap)
		t.Setenv(pageCacheVariable, c.pageCache)
		got, err := sizesFor(c.available)
		message := ""
		if err != nil {
			message = err.Error()
		}
		if got != c.want || (message == "") != (c.refusal == "") || !strings.Contains(message, c.refusal) {
			t.Errorf("%+v: got %+v and %q", c, got, message)
		}
	}
}
