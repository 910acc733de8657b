package graph

import (
	"testing"
	"time"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/files/input"
)

func TestAPaperThatWasReadAheadIsTakenOnlyIfItIsUnchanged(t *testing.T) {
	extractor, err := extract.New(extract.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer extractor.Close()
	const file = "../testdata/papers/2021-condordet.pdf"
	o := LoadOptions{Paths: []string{file}, Extractor: extractor}
	o.ReadAhead(t.Context())
	var early content
	for early.name == "" {
		time.Sleep(10 * time.Millisecond)
		o.head.mu.Lock()
		for early = range o.head.sources {
		}
		o.head.mu.Unlock()
	}
	o.head.stop()
	if _, found := o.head.take(early.name, []byte("another content")); found {
		t.Error("a changed file got the old one's facts")
	}
	listing, err := input.List(o.Paths)
	if err != nil {
		t.Fatal(err)
	}
	reader, want, got := o.reader(), o.head.sources[early].hash, ""
	reader.Progress = func(int) {}
	err = reader.Read(t.Context(), listing.Files, func(r result) error {
		got += r.Paper.hash
		return nil
	})
	if err != nil || got != want || len(o.head.sources) != 0 {
		t.Errorf("got %q, want %q, with %d papers left over: %v", got, want, len(o.head.sources), err)
	}
}
