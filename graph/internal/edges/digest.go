package edges

import (
	"encoding/binary"
	"fmt"
	"math"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/markergraph/markergraph/graph/internal/markers"
)

// Digest changes whenever Edges would, and needs no sentences. It is 0 only for a work that has no relationships.
//
// It covers all that the rest of the corpus decides about the work. What the file alone decides, such as a count or a sentence,
// is covered by the file's hash, its extractor and the linker's revision.
func (s Start) Digest(revision int) int64 {
	if s.Naming == nil {
		return 0
	}
	d := digesters.Get().(*digester)
	defer digesters.Put(d)
	d.add("", revision)
	for _, p := range s.Naming.Proposals {
		d.add(p.Marker, flagsOf(p))
	}
	if s.Source != nil {
		s.digestFile(d)
	}
	return int64(d.end() | 1)
}

func (s Start) digestFile(d *digester) {
	h := s.Source.Header
	for _, text := range append([]string{h.Hash, h.Extractor, h.Reader, s.Title, s.Venue, s.FirstCountry}, s.Countries...) {
		d.add(text, 0)
	}
	for _, a := range s.Affiliations {
		d.add(a.Name, bit(a.First))
	}
	for u := range s.Naming.Uses() {
		d.add(u.Marker, int(u.Sentence))
		d.add(u.Spelling, bit(u.Claimed))
	}
	for v := range s.Naming.Votes() {
		d.add(v.Marker, v.Reference)
	}
	for r := range s.Scores.Unaddressed() {
		d.add(r.DatasetKey, r.Result)
		d.add(r.DatasetName, 0) // roadmaps copy it, and go by this digest
		d.add(r.MethodKey, r.Decimals)
		d.add(r.MetricKey, bit(r.Doubtful)<<1|bit(r.Implausible))
		d.add(r.Benchmark, int(math.Float64bits(r.Scaled)))
		d.add(r.TableKind, 0)
		if r.Corrected {
			d.add(fmt.Sprintf("%#v", r), 0)
		}
	}
	for _, task := range s.Scores.Tasks() {
		d.add(task, 0)
	}
	for i, w := range s.Source.References {
		if w != nil {
			d.add(w.ID, i)
		}
	}
}

// digester gathers texts and numbers, and hashes them at once.
type digester struct{ buffer []byte }

func (d *digester) add(text string, n int) {
	d.buffer = binary.AppendVarint(append(append(d.buffer, text...), 0), int64(n)) // a zero ends the text
}

// end returns the digest of what was added since the last.
func (d *digester) end() uint64 {
	sum := xxhash.Sum64(d.buffer)
	d.buffer = d.buffer[:0]
	return sum
}

var digesters = sync.Pool{New: func() any { return &digester{} }}

func flagsOf(p markers.Proposal) int { return int(p.Title)<<2 | bit(p.Claim)<<1 | bit(p.Pinned) }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
