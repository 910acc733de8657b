// Package marker holds the vocabulary that the models, the extractor and the graph share:
// kinds of marker, chapters, places and roles.
package marker

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is a kind of marker.
type Kind uint8

// The kinds, and their number.
const (
	Method Kind = iota
	Dataset
	Metric
	Task
	Kinds = 4
)

var kindNames = []string{"method", "dataset", "metric", "task"}

func (k Kind) String() string { return kindNames[k] }

// ParseKind reads a kind's name, in any case, singular or plural.
func ParseKind(s string) (Kind, bool) {
	i := slices.Index(kindNames, strings.TrimSuffix(strings.ToLower(strings.TrimSpace(s)), "s"))
	return Kind(max(i, 0)), i >= 0
}

// MarshalText implements encoding.TextMarshaler.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Kind) UnmarshalText(text []byte) error {
	kind, known := ParseKind(string(text))
	if !known {
		return fmt.Errorf("unknown kind %.40q: use method, dataset, metric or task", text)
	}
	*k = kind
	return nil
}

// Mention is a name in a text, by byte offsets.
type Mention struct {
	Start int  `json:"start"`
	End   int  `json:"end"`
	Kind  Kind `json:"kind"`
}

// Chapter is the part that a section plays in its paper.
type Chapter uint8

// The four chapters in their usual order, and Other for acknowledgements and the like.
const (
	Introduction Chapter = iota
	Methodology
	Experiment
	Conclusion
	Other
	Chapters = 4
)

var chapterNames = []string{"introduction", "methodology", "experiment", "conclusion", "other"}

func (c Chapter) String() string { return chapterNames[c] }

// Where a mention can stand outside a paragraph.
const (
	InTitle     = "title"
	InAbstract  = "abstract"
	InHeading   = "heading"
	InCaption   = "caption"
	InTable     = "table"
	InFootnote  = "footnote"
	InAlgorithm = "algorithm"
	InExample   = "example"
)

// What a paper can do with a name besides using it.
const (
	Proposed = "proposed"
	Compared = "compared"
)

// KindNames returns the name of each kind, in their order.
func KindNames() (all []string) {
	for kind := range Kind(Kinds) {
		all = append(all, kind.String())
	}
	return all
}
