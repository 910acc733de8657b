package markers

import (
	"math/bits"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
)

// Counts is what a paper's mentions of a name add up to. A corpus holds millions, so they are small and hold no pointer.
type Counts struct {
	tables                  uint32 // a bit for each table that compares it
	Sentence                int32  // the best evidence
	Methodology, Experiment uint16 // its mentions in these chapters
	strength                uint8  // of that evidence
	Compared                bool
	claimed                 bool // the paper says that it proposes it
	calledDataset           bool // as in "the X dataset"
}

const (
	// maxMentions is where counting stops, short of what the fields hold.
	maxMentions = 60000
	// tableBits is how many tables are told apart.
	tableBits = 32
)

// The strength of a mention as evidence is the sum of these. So a use is shown rather than a passing mention,
// a comparison rather than a plain use, and a sentence rather than a table's row.
const (
	anyMention  = 1
	inUse       = 3 // in the methodology or the experiment
	inParagraph = 2 // counts for a use only
	comparing   = 3
	citing      = 1 // counts where it does not compare
)

func strengthOf(m *extract.Mention) uint8 {
	strength := uint8(anyMention)
	if m.Chapter == marker.Methodology.String() || m.Chapter == marker.Experiment.String() {
		strength += inUse
		if m.Place == "" {
			strength += inParagraph
		}
	}
	if m.Role == marker.Compared {
		strength += comparing
	} else if len(m.Cites) > 0 {
		strength += citing
	}
	return strength
}

// add counts one mention.
func (c *Counts) add(m *extract.Mention) {
	one := Counts{
		Sentence: int32(m.Sentence), strength: strengthOf(m),
		Compared: m.Role == marker.Compared, claimed: m.Role == marker.Proposed,
	}
	switch m.Chapter {
	case marker.Methodology.String():
		one.Methodology = 1
	case marker.Experiment.String():
		one.Experiment = 1
	}
	if one.Compared && m.Place == marker.InTable {
		one.tables = 1 << (uint(m.Table) % tableBits)
	}
	c.Merge(one)
}

// Merge adds the counts of other mentions. Of equally strong evidence, the first stays.
func (c *Counts) Merge(other Counts) {
	sum := func(a, b uint16) uint16 { return uint16(min(int(a)+int(b), maxMentions)) }
	c.Methodology = sum(c.Methodology, other.Methodology)
	c.Experiment = sum(c.Experiment, other.Experiment)
	c.tables |= other.tables
	c.Compared = c.Compared || other.Compared
	c.claimed = c.claimed || other.claimed
	c.calledDataset = c.calledDataset || other.calledDataset
	if other.strength > c.strength {
		c.strength, c.Sentence = other.strength, other.Sentence
	}
}

// Used reports whether the paper uses the name, and does not just mention it.
func (c Counts) Used() bool { return c.Methodology > 0 || c.Experiment > 0 }

// Tables returns the numbers of the tables that compare the name, in their order.
func (c Counts) Tables() (numbers []int) {
	for left := c.tables; left != 0; left &= left - 1 {
		numbers = append(numbers, bits.TrailingZeros32(left))
	}
	return numbers
}
