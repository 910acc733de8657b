package graph

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/descent"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// summary is what linking needs of one file. It is stored beside the facts, since it is read many times quicker.
// It is no format that must last: one of another linkerRevision is made again from the facts, and backups leave it out.
type summary struct {
	Works   works.Summary
	Markers markers.Summary
	Scores  scores.Summary
	Descent descent.Notes
}

var descentReaders = sync.Pool{New: func() any { return descent.NewReader(descent.Builtin()) }}

func summarise(facts *extract.Paper) summary {
	reader := descentReaders.Get().(*descent.Reader)
	defer descentReaders.Put(reader)
	s := summary{Works: works.Summarise(facts), Scores: scores.Summarise(facts), Descent: reader.Read(facts)}
	s.Markers = markers.Summarise(facts, s.Works)
	return s
}

// summaryRow returns the properties of a Source that follow from its facts, whose digest it takes.
func summaryRow(facts *extract.Paper, sum int64) neo.Params {
	s := summarise(facts)
	// The digests of relationships take this for all that the file says, and one extractor's facts of one file can differ.
	s.Works.Header.Extractor = fmt.Sprint(facts.Extractor, " ", sum)
	// An older release may replace the facts and leave the summary, so the stamp also says which reading it is of.
	stamp := []string{fmt.Sprint(linkerRevision), facts.Extractor, facts.Reader}
	return neo.Params{
		"hash": facts.Hash, "summary": packer.EncodeAll(encodeSummary(s), nil), "summarised": stamp,
		"digest": sum, "identity": identityOf(facts), "notAPaper": table.OrNull(facts.NotAPaper()),
	}
}

// summaries returns those of some stored facts, in the order of the hashes.
func (r *Run) summaries(ctx context.Context, hashes []string) ([]summary, error) {
	packed, err := neo.All[[]byte](ctx, r.conn(), "facts/summaries", neo.Params{"hashes": hashes})
	if err != nil {
		return nil, err
	}
	return unpackAll(hashes, packed, decodeSummary)
}

// renewSummaries makes and stores the summaries that are missing or out of date.
func (r *Run) renewSummaries(ctx context.Context) error {
	outdated, err := neo.All[string](ctx, r.conn(), "facts/unsummarised", neo.Params{"revision": fmt.Sprint(linkerRevision)})
	if err != nil {
		return err
	}
	step := r.step("Upgrading", len(outdated))
	defer step.End()
	for hashes := range slices.Chunk(outdated, linkingBatch) {
		rows, err := unpacked(ctx, r.DB, hashes, func(data []byte) (neo.Params, error) {
			facts, err := extract.ParsePaper(data)
			if err != nil {
				return nil, err
			}
			return summaryRow(facts, digestOf(facts)), nil
		})
		if err == nil {
			err = r.conn().Commit(ctx, storeFacts(rows, nil))
		}
		if err != nil {
			return err
		}
		step.Add(len(hashes))
	}
	return nil
}
