package markers

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

// spelling is a name of one kind, letter for letter. All papers that spell it so share it.
type spelling struct {
	text, key string
	form      *form  // nil until the forms are counted
	number    int32  // its place among the words of the namings, from 1
	papers    uint16 // that spell it so, counted with the forms, as far as that fits
	kind      marker.Kind
	cutShort  bool // as R50 is, which should not name its marker
}

func (s *spelling) name() Name { return Name{Kind: s.kind, Text: s.text} }

// spell returns the spelling of a mention, or nil if it names no one thing.
func (s *summariser) spell(kind marker.Kind, mention string) *spelling {
	spelled, found := s.spellings[Name{Kind: kind, Text: mention}]
	if found {
		return spelled
	}
	text := names.Trim(kind, mention)
	if first, second, _ := strings.Cut(text, " "); first == second { // two cells of a table's head
		text = first
	}
	if !names.Generic(text) && !vocab.IsVague(text) || authorOf(kind, text) != "" {
		spelled = s.trimmed[Name{Kind: kind, Text: text}]
		if spelled == nil {
			spelled = &spelling{kind: kind, text: text, key: names.Fold(text)}
			s.trimmed[spelled.name()] = spelled
		}
	}
	s.spellings[Name{Kind: kind, Text: mention}] = spelled
	return spelled
}

// minTableHead is the fewest abbreviations in a row that are the head of a table. Fewer may be one name, as MS COCO is.
const minTableHead = 4

var twoNumbers = pattern.MustCompile(`^(\pL+[ -]?)(\d+)/(\d+)$`)

// severalDatasets returns the names in "CIFAR-10/100" or in a table's head such as "STS12 STS13 STS14 STS15", and nil for one name.
func severalDatasets(text string) []string {
	if parts := twoNumbers.FindStringSubmatch(text); parts != nil {
		return []string{parts[1] + parts[2], parts[1] + parts[3]}
	}
	words := strings.Fields(text)
	if len(words) < minTableHead || slices.ContainsFunc(words, func(word string) bool { return !names.Short(word) }) {
		return nil
	}
	return words
}

// oneNameEach returns the mentions, with one for each dataset where a mention names several. The added ones come last.
func oneNameEach(mentions []extract.Mention) []extract.Mention {
	all := mentions
	for i, m := range mentions {
		if m.Kind != marker.Dataset.String() {
			continue
		}
		texts := severalDatasets(m.Text)
		if texts == nil {
			continue
		}
		if len(all) == len(mentions) {
			all = slices.Clone(mentions) // the facts stay as they are
		}
		all[i].Text = texts[0]
		for _, text := range texts[1:] {
			m.Text = text
			all = append(all, m)
		}
	}
	return all
}
