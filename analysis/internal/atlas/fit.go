package atlas

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Use is what some papers show of the sense in which they use a name.
type Use struct {
	Name, Kind string
	LongForms  []string        // what they write it out as
	Cited      bib.Index       // their references
	Company    map[string]bool // the keys of all names that they use
	Year       int             // of the earliest, or 0
}

// Fit is what speaks for a sense being the one that papers mean.
type Fit int

// The fits, from none to the best.
const (
	NoFit      Fit = iota
	WellKnown      // the name is widely used in this sense, and hardly in another
	Subject        // they use names that go with it
	WrittenOut     // they write it out in the same words
	Cited          // they have its origin among their references
)

// Reason says it in words.
func (f Fit) Reason() string {
	return [...]string{
		NoFit:      "nothing shows that this sense is meant",
		WellKnown:  "the name is well known in this sense",
		Subject:    "the subject fits",
		WrittenOut: "it is written out in the same words",
		Cited:      "the work is among the references",
	}[f]
}

const (
	// A name with so many votes is well known: nobody would give it to something new.
	wellKnownVotes = 20
	// Few letters in capitals stand for something else in every field, unless they are as well known as LSTM.
	maxAbbreviation            = 4
	wellKnownAbbreviationVotes = 100
	// rivalShare is how many times the weight of the next a sense must have, for that one to be negligible.
	rivalShare = 5
	// A work may be in use as a preprint for so many years before it appears.
	preprintYears = 2
)

// Choose returns the sense that fits a use best, of some that are in order of their use. The fit is NoFit if none does.
func Choose(senses []Sense, u Use) (best Sense, fit Fit) {
	shared := 0
	for i, s := range senses {
		own, n := s.fit(u), s.shared(u)
		leads := i == 0 && (len(senses) == 1 || s.Weight >= rivalShare*senses[1].Weight)
		if own == WellKnown && !leads {
			own = NoFit
		}
		if own > fit || own == Subject && fit == Subject && n > shared {
			best, fit, shared = s, own, n
		}
	}
	if best.Origin == nil {
		return Sense{}, NoFit
	}
	return best, fit
}

func (s Sense) fit(u Use) Fit {
	if s.contradicts(u) {
		return NoFit
	}
	if s.Origin != nil {
		if _, found := u.Cited.Find(*s.Origin); found {
			return Cited
		}
		if s.Disputed || u.Year != 0 && u.Year < s.Origin.Year-preprintYears {
			return NoFit
		}
	}
	short := isAbbreviation(u.Name)
	switch {
	case slices.ContainsFunc(u.LongForms, s.WritesOutAs):
		return WrittenOut
	case len(u.LongForms) > 0 && (short || s.Votes < wellKnownVotes):
		return NoFit
	case s.shared(u) >= s.companyNeeded(short):
		return Subject
	case s.Votes >= wellKnownAbbreviationVotes || !short && s.Votes >= wellKnownVotes:
		return WellKnown
	}
	return NoFit
}

// contradicts reports whether papers mean another kind of thing, even if the sense's origin is among their references: a paper on
// forecasting may well cite the masked autoencoder, and still measure its error as MAE. Only the same long form shows that the tagger
// has mistaken the kind.
func (s Sense) contradicts(u Use) bool {
	return s.Kind != u.Kind && !slices.ContainsFunc(u.LongForms, s.WritesOutAs)
}

// companyNeeded is how many names that go with the sense must be used. One may be chance, which an abbreviation cannot afford.
func (Sense) companyNeeded(short bool) int {
	if short {
		return 2
	}
	return 1
}

func isAbbreviation(name string) bool {
	name = strings.TrimSuffix(name, "s")
	return len(names.Fold(name)) <= maxAbbreviation && name == strings.ToUpper(name)
}

func (s Sense) shared(u Use) (n int) {
	for key := range strings.FieldsSeq(s.Company) {
		if u.Company[key] && !slices.Contains(s.Keys, key) {
			n++
		}
	}
	return n
}

// WritesOutAs reports whether a long form is one of the sense's spellings, or stands in the title of its origin.
func (s Sense) WritesOutAs(long string) bool {
	key := strings.TrimSuffix(names.Fold(long), "s")
	if s.Origin != nil && strings.Contains(names.Fold(s.Origin.Title), key) {
		return true
	}
	return slices.ContainsFunc(s.Keys, func(own string) bool { return strings.HasPrefix(own, key) })
}
