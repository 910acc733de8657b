package markers

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// The first group of each is the name of the family.
var (
	// sized matches a member of a family: ResNet-50, BERT-large, ViT-B/16.
	sized = regexp.MustCompile(`(?i)^(.*?[\pL+]|.*?\d\b)` +
		`(?:[ _/–-]*\d{2,4}|-\d\d?s|[ _(-]*(?:base|x*large|small|tiny|huge|medium)|[ _(-]+(?:big|mini|nano|giant)|` +
		`[ -][BSMLTH](?:[/-]\d+|\d\d)?|[ -]B\d)(?:[ -](?:un)?cased)?\)?$`)
	// described matches a name with a word for what it is. The second group holds the words that can make a new thing
	// of a plain word, as in "memory network". The others cannot, as in "dropout layer".
	described = regexp.MustCompile(`(?i)^(.+?)[ -](?:` +
		`(networks?|nets?|modules?|blocks?|encoders?|decoders?|detectors?|classifiers?|features?|cells?|units?|heads?|` +
		`models?|prompting|reasoning|(?:text|image|vision|visual) encoders?)|` +
		`LLMs?|layers?|functions?|operations?|operators?|mechanisms?|activations?|activation functions?|non-?linearit(?:y|ies)|` +
		`(?:word )?(?:embeddings?|vectors)|regulari[sz]ation|optimi[sz]ation|clustering|interpolation|divergence(?: loss)?)$`)
	// asLoss matches an abbreviation that serves as a loss. A plain word makes a loss of its own, as in "softmax loss".
	asLoss = regexp.MustCompile(`^(\pL+\p{Lu}\pL*)[ -][Ll]oss(?:es| functions?)?$`)
	// mereQualifier matches a name whose first word says nothing without the second: "L2 regularization", "Bayesian optimization".
	mereQualifier = regexp.MustCompile(`^(?:[Llℓ][ -]?\d |\pL+(?:ian|ic|al|ive)[ -](?i:regulari|optimi|cluster|reason|prompt))`)
)

// joinVariants joins each method and dataset with its family (the paper's appendix A.1 and A.2), unless it is cited apart.
// Short names go first, so that a longer one finds its family whole.
func (t *forest) joinVariants() {
	roots, beside := t.roots(), t.neighbours()
	slices.SortStableFunc(roots, func(a, b *form) int { return cmp.Compare(len(a.key), len(b.key)) })
	matched := iter.Map(roots, func(f **form) familyMatches { return matchFamily(*f) }) // on all processors
	for i, f := range roots {
		switch {
		case f.parent != nil:
		case f.kind == marker.Method:
			t.joinMethod(f, matched[i])
		case f.kind == marker.Dataset:
			if whole := cmp.Or(t.wholeOfPortion(f), t.wholeOfEdition(f, beside), t.familyOfVersion(f)); whole != nil {
				f.joinTo(whole)
			}
		}
	}
}

// familyMatches is what the patterns above find in a method's name.
type familyMatches struct {
	sized string // the name of its family, or ""
	description
}

// description is a name without the word for what it is, or "".
type description struct {
	name     string
	mayBeNew bool // that word can make a new thing
}

func matchFamily(f *form) familyMatches {
	if f.kind != marker.Method {
		return familyMatches{}
	}
	return familyMatches{sized: firstGroup(sized, f.text), description: descriptionIn(f.text)}
}

func descriptionIn(text string) description {
	if !strings.ContainsAny(text, " -") { // spares most names the patterns
		return description{}
	}
	if m := described.FindStringSubmatch(text); m != nil {
		return description{name: m[1], mayBeNew: m[2] != ""}
	}
	return description{name: firstGroup(asLoss, text)}
}

func (t *forest) joinMethod(f *form, m familyMatches) {
	family := t.familyOfSize(f, m.sized)
	if family == nil {
		family = cmp.Or(t.familyOfVersion(f), t.familyOfDescribed(f, m.description))
	}
	if family == nil {
		return
	}
	added := family.papers == 0
	f.joinTo(family)
	if added && family.papers > 0 { // it may be a size itself, as WRN-28 of WRN-28-10 is
		t.joinMethod(family, matchFamily(family))
	}
}

// joinDescribed tries the described names again, once abbreviations and long forms share their votes.
func (t *forest) joinDescribed() {
	methods := t.rootsWhere(func(f *form) bool { return f.kind == marker.Method && !strings.Contains(f.key, senseMark) })
	descriptions := iter.Map(methods, func(f **form) description { return descriptionIn((*f).text) })
	for i, f := range methods {
		if family := t.familyOfDescribed(f, descriptions[i]); family != nil {
			f.joinTo(family)
		} else if long := t.spelledOut(f); long != nil && !conflict(f, long) {
			unite(f, long)
		}
	}
}

// spelledOut returns the root for a name with its last word in full, or nil: "bidirectional long short-term memory"
// for "bidirectional LSTM".
func (t *forest) spelledOut(f *form) *form {
	at := strings.LastIndexAny(f.text, " -")
	if at < 0 || !names.Short(f.text[at+1:]) {
		return nil
	}
	last := t.findOfKind(f.kind, f.text[at+1:])
	if last == nil || last.text == "" {
		return nil
	}
	return t.findOfKind(f.kind, f.text[:at]+cmp.Or(last.long, last.text))
}

// findOfKind returns the root for a name, or nil if there is none of that kind.
func (t *forest) findOfKind(kind marker.Kind, name string) *form {
	if f := t.find(kind, names.Fold(name)); f != nil && f.kind == kind {
		return f
	}
	return nil
}

const (
	// The fewest letters of a family's name: if papers use it bare, and if none does. "C100" is no member of a family C.
	minUsedFamily   = 2
	minUnusedFamily = 3
	// ownWorkVotes is the votes that show a work of its own behind a variant. Of a name with one or two papers, one is enough.
	ownWorkVotes = 2
)

// familyOfSize returns the family of a name such as ResNet-50, or nil. It adds the family's form if no paper spells it.
func (t *forest) familyOfSize(f *form, name string) *form {
	if len(name) < minUsedFamily {
		return nil
	}
	if t.find(f.kind, names.Fold(name)) == nil && isWordWithDigits(f.text) {
		return nil
	}
	family := t.findOrAdd(f.kind, names.Fold(name))
	belongs := len(name) >= minUnusedFamily
	if family.papers > 0 {
		belongs = family.kind == f.kind && family.key != f.key && !introducedApart(f, family) && (belongs || family.papers >= f.papers)
	}
	if !belongs {
		return nil
	}
	family.text = cmp.Or(family.text, name)
	return family
}

// isWordWithDigits reports whether a name is such as Zero123, whose number is more likely a part of it than a size.
func isWordWithDigits(name string) bool {
	word := strings.TrimRight(name, "0123456789")
	return word != name && !names.Coined(word) && !strings.ContainsAny(word, " _/–-")
}

// familyOfDescribed returns the family of a name such as "LSTM cell", or nil.
func (t *forest) familyOfDescribed(f *form, d description) *form {
	name, family := d.name, t.findOfKind(f.kind, d.name)
	if name == "" || family == nil || mereQualifier.MatchString(f.text) {
		return nil
	}
	wordForName := !names.Coined(name) && names.Coined(family.text) && name == strings.ToLower(name) && !strings.Contains(name, " ")
	if wordForName && !f.citedAlike(family) { // "soft clustering" has nothing to do with SoFT
		return nil
	}
	onlyDescribes := names.Coined(name) || family.papers >= f.papers && (!d.mayBeNew || family.hasOrigin())
	if f.citedAlike(family) || onlyDescribes && !introducedApart(f, family) {
		return family
	}
	return nil
}

// introducedApart reports whether votes or a claim show that another work than the family's introduced f.
func introducedApart(f, family *form) bool {
	if f.claimed && len(f.votes) == 0 && !family.claimed {
		return true
	}
	return f.citedApartFrom(family, min(ownWorkVotes, (f.papers+1)/2)) && (len(family.votes) > 0 || f.claimed)
}
