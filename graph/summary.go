package graph

import (
	"bytes"
	"context"
	"encoding/gob"
	"fmt"
	"sync"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/descent"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/neo"
)

// summary is what linking needs of one file. It is stored beside the facts, since it is read many times quicker.
// It is no format that must last: one of another linkerRevision is made again from the facts, and backups leave it out.
type summary struct {
	Works   works.Summary
	Markers markers.Summary
	Descent descent.Notes
}

var descentReaders = sync.Pool{New: func() any { return descent.NewReader(descent.Builtin()) }}

// summaryRow returns the properties of a Source that hold the summary of its facts.
func summaryRow(facts *extract.Paper) neo.Params {
	reader := descentReaders.Get().(*descent.Reader)
	defer descentReaders.Put(reader)
	s := summary{Works: works.Summarise(facts), Descent: reader.Read(facts)}
	s.Markers = markers.Summarise(facts, s.Works)
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(s); err != nil {
		panic(err) // our own types always encode
	}
	// An older release may replace the facts and leave the summary, so the stamp also says which reading it is of.
	stamp := []string{fmt.Sprint(linkerRevision), facts.Extractor, facts.Reader}
	return neo.Params{"hash": facts.Hash, "summary": packer.EncodeAll(data.Bytes(), nil), "summarised": stamp}
}

// summaries returns those of some stored facts, in the order of the hashes. It makes and stores the ones that are out of date.
func (r *Run) summaries(ctx context.Context, hashes []string) ([]summary, error) {
	packed, err := neo.All[[]byte](ctx, r.conn(), "facts/summaries", neo.Params{"hashes": hashes, "revision": fmt.Sprint(linkerRevision)})
	if err != nil {
		return nil, err
	}
	if err := r.summariseMissing(ctx, hashes, packed); err != nil {
		return nil, err
	}
	return unpackAll(hashes, packed, func(data []byte) (s summary, err error) {
		err = gob.NewDecoder(bytes.NewReader(data)).Decode(&s)
		return s, err
	})
}

// summariseMissing fills the gaps among some packed summaries.
func (r *Run) summariseMissing(ctx context.Context, hashes []string, packed [][]byte) error {
	var places []int
	var missing []string
	for i, hash := range hashes {
		if packed[i] == nil {
			places, missing = append(places, i), append(missing, hash)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	rows, err := unpacked(ctx, r.DB, missing, func(data []byte) (neo.Params, error) {
		facts, err := extract.ParsePaper(data)
		if err != nil {
			return nil, err
		}
		return summaryRow(facts), nil
	})
	if err != nil {
		return err
	}
	for i, row := range rows {
		packed[places[i]] = row["summary"].([]byte)
	}
	return r.conn().Commit(ctx, storeFacts(rows, nil))
}
