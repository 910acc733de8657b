package markers

import (
	"cmp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

// The first group of each is the name of the family.
var (
	// described matches a name with a word for what it is. The second group holds the words that can make a new thing
	// of a plain word, as in "memory network". The others cannot, as in "dropout layer".
	described = pattern.MustCompile(`(?i)^(.+?)[ -](?:` +
		`(networks?|nets?|modules?|blocks?|encoders?|decoders?|detectors?|classifiers?|features?|cells?|units?|heads?|` +
		`models?|prompting|reasoning|(?:text|image|vision|visual) encoders?)|` +
		`LLMs?|layers?|functions?|operations?|operators?|mechanisms?|activations?|activation functions?|non-?linearit(?:y|ies)|` +
		`(?:word )?(?:embeddings?|vectors)|regulari[sz]ation|optimi[sz]ation|clustering|interpolation|divergence(?: loss)?)$`)
	// asLoss matches an abbreviation that serves as a loss. A plain word makes a loss of its own, as in "softmax loss".
	asLoss = pattern.MustCompile(`^(\pL+\p{Lu}\pL*)[ -][Ll]oss(?:es| functions?)?$`)
	// mereQualifier matches a name whose first word says nothing without the second: "L2 regularization", "Bayesian optimization".
	mereQualifier = pattern.MustCompile(`^(?:[Llℓ][ -]?\d |\pL+(?:ian|ic|al|ive)[ -](?i:regulari|optimi|cluster|reason|prompt))`)
)

// sizes offers each method to the family that its name is a size of, as ResNet-50 to ResNet (the paper's appendix A.1).
// It adds the family's form if no paper spells it.
func (t *forest) sizes(try func(f, other *form) bool) {
	t.eachMember(marker.Method, vocab.WithoutSize, func(f *form, name string) {
		for len(name) >= minUsedFamily && (t.find(f.kind, names.Fold(name)) != nil || !isWordWithDigits(f.text)) {
			family := t.findOrAdd(f.kind, names.Fold(name))
			added := family.papers == 0
			if added && len(name) < minUnusedFamily || !try(f, family) {
				return
			}
			if family.text = cmp.Or(family.text, name); !added {
				return
			}
			f, name = family, vocab.WithoutSize(name) // it may be a size itself, as WRN-28 of WRN-28-10 is
		}
	})
}

// notASize objects to a family that papers use, if that is something else or has a short name and fewer papers.
func notASize(f, family *form) bool {
	tooShort := len(vocab.WithoutSize(f.text)) < minUnusedFamily && f.papers > family.papers
	return family.papers > 0 && (family.kind != f.kind || family.key == f.key || tooShort || introducedApart(f, family))
}

// describedName returns a method's name without the word for what it is: LSTM for "LSTM cell".
func describedName(text string) string {
	name := cmp.Or(described.FirstGroup(text), asLoss.FirstGroup(text))
	if name == "" || mereQualifier.MatchString(text) {
		return ""
	}
	return name
}

// notMerelyDescribed objects unless the two are cited alike, or the last word of f's name makes nothing new of the family's.
func notMerelyDescribed(f, family *form) bool {
	name := describedName(f.text)
	wordForName := !names.Coined(name) && names.Coined(family.text) && name == strings.ToLower(name) && !strings.Contains(name, " ")
	if alike := f.citedAlike(family); alike || wordForName { // "soft clustering" has nothing to do with SoFT
		return !alike
	}
	m := described.FindStringSubmatch(f.text)
	mayBeNew := m != nil && m[2] != ""
	onlyDescribes := names.Coined(name) || family.papers >= f.papers && (!mayBeNew || family.hasOrigin())
	return !onlyDescribes || introducedApart(f, family)
}

func isLesserSense(f, _ *form) bool { return f.isLesserSense() }

// spelledOut offers a method to the name with its last word in full: "bidirectional LSTM" to "bidirectional long short-term memory".
func (t *forest) spelledOut(try func(f, other *form) bool) {
	for _, f := range t.rootsOf(marker.Method) {
		at := strings.LastIndexAny(f.text, " -")
		if at < 0 || !names.Short(f.text[at+1:]) || f.isLesserSense() {
			continue
		}
		if last := t.findOfKind(f.kind, f.text[at+1:]); last != nil && last.text != "" {
			try(f, t.findOfKind(f.kind, f.text[:at]+cmp.Or(last.long, last.text)))
		}
	}
}

const (
	// The fewest letters of a family's name: if papers use it bare, and if none does. "C100" is no member of a family C.
	minUsedFamily   = 2
	minUnusedFamily = 3
	// ownWorkVotes is the votes that show a work of its own behind a variant. Of a name with one or two papers, one is enough.
	ownWorkVotes = 2
)

// isWordWithDigits reports whether a name is such as Zero123, whose number is more likely a part of it than a size.
func isWordWithDigits(name string) bool {
	word := strings.TrimRight(name, "0123456789")
	return word != name && !names.Coined(word) && !strings.ContainsAny(word, " _/–-")
}

// introducedApart reports whether votes or a claim show that another work than the family's introduced f.
func introducedApart(f, family *form) bool {
	if f.claimed && len(f.votes) == 0 && !family.claimed {
		return true
	}
	return f.citedApartFrom(family, min(ownWorkVotes, (f.papers+1)/2)) && (len(family.votes) > 0 || f.claimed)
}
