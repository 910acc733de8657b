package markers

import (
	"math"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
)

// Counts is what a paper's mentions of a name add up to. A corpus holds millions, so they are small and hold no pointer.
type Counts struct {
	Sentence                int32  // the best evidence
	Methodology, Experiment uint16 // its mentions in these chapters
	Page                    uint16 // of the best evidence; 0 if unknown
	Strength                uint8  // of that evidence
	Compared                bool
	Versus                  bool // that evidence is a sentence that compares it with the paper's own method
	Main                    bool // it is the first that the paper proposes
	Claimed                 bool // the paper says that it proposes it
	CalledDataset           bool // as in "the X dataset"
	General                 bool // the paper takes it for a general term
	Scored                  bool // the paper has scores on it
}

// maxMentions is where counting stops, short of what the fields hold.
const maxMentions = 60000

// The strength of a mention as evidence is the sum of these. So a use is shown rather than a passing mention, and a sentence
// rather than a table's row. A role outweighs all that stands before it here, so that the evidence shows the use's role.
const (
	anyMention  = 1
	inUse       = 3 // in the methodology or the experiment
	inParagraph = 2 // counts for a use only
	citing      = 1 // counts for a mention without a role
	comparing   = 7 // and its versus
	proposing   = 16
	claiming    = 1 // "we propose X" says more than a title
)

func strengthOf(m *extract.Mention) uint8 {
	strength := uint8(anyMention)
	if m.Chapter == marker.Methodology.String() || m.Chapter == marker.Experiment.String() {
		strength += inUse
		if m.Place == "" {
			strength += inParagraph
		}
	}
	switch {
	case m.Role == marker.Proposed && m.Place == marker.InTitle:
		strength += proposing
	case m.Role == marker.Proposed:
		strength += proposing + claiming
	case m.Role == marker.Compared:
		strength += comparing
	case len(m.Cites) > 0:
		strength += citing
	}
	return strength
}

func pageOf(p extract.Page) uint16 {
	if p < 0 || p > math.MaxUint16 {
		return 0
	}
	return uint16(p)
}

// add counts one mention.
func (c *Counts) add(m *extract.Mention, v versus) {
	one := Counts{
		Sentence: int32(m.Sentence), Page: pageOf(m.Page), Strength: strengthOf(m) + uint8(v), Versus: v != withAnother,
		Compared: m.Role == marker.Compared, Claimed: m.Role == marker.Proposed, General: m.General,
	}
	switch m.Chapter {
	case marker.Methodology.String():
		one.Methodology = 1
	case marker.Experiment.String():
		one.Experiment = 1
	}
	c.Merge(one)
}

// Merge adds the counts of other mentions. Of equally strong evidence, the first stays.
func (c *Counts) Merge(other Counts) {
	sum := func(a, b uint16) uint16 { return uint16(min(int(a)+int(b), maxMentions)) }
	c.Methodology = sum(c.Methodology, other.Methodology)
	c.Experiment = sum(c.Experiment, other.Experiment)
	c.Main = c.Main || other.Main
	c.Compared = c.Compared || other.Compared
	c.Claimed = c.Claimed || other.Claimed
	c.CalledDataset = c.CalledDataset || other.CalledDataset
	c.General = c.General || other.General
	if other.Strength > c.Strength {
		c.Strength, c.Sentence, c.Page, c.Versus = other.Strength, other.Sentence, other.Page, other.Versus
	}
}

// The roles of a use.
const (
	Proposed = "proposed"
	Baseline = "baseline"
	Used     = "used"
)

// Role says what the paper does with the name. Its own method stands in its comparisons too, and is no baseline for that.
func (c Counts) Role() string {
	switch {
	case c.Claimed:
		return Proposed
	case c.Compared:
		return Baseline
	}
	return Used
}

// mentioned is false for a dataset that only the paper's scores name. It has no sentence.
func (c Counts) mentioned() bool { return c.Strength > 0 }

// Used reports whether the paper uses the name, and does not just mention it.
func (c Counts) Used() bool { return c.Methodology > 0 || c.Experiment > 0 }
